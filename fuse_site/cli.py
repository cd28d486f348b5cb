"""The `fuse` command: Django's management commands, with set-up before and plain errors after."""

import atexit
import gc
import io
import os
import sys

import django
from django.core import management
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError

from simulation.errors import InputError

OUR_APPS = ("fuse_site", "simulation", "annotation", "evaluation")
# These must see the database as they find it.
WITHOUT_SET_UP = {"check", "collectstatic", "makemigrations", "migrate", "showmigrations", "sqlmigrate"}
WITHOUT_SET_UP |= {"compilemessages", "makemessages"}
HELP = {"help", "-h", "--help"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "fuse_site.settings"
    # A terminal that cannot show someone's name is no reason to fail.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    _collect_less()
    try:
        _run(sys.argv[1:])
    except (InputError, ImproperlyConfigured) as error:
        sys.exit(f"Error: {error}")
    except OperationalError as error:
        sys.exit(f"Error: cannot use the database. Check DATABASE_URL and FUSE_HOME. {error}")
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again on its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _collect_less() -> None:
    """Looking through Django's own objects for garbage, on the way in and out, takes a third of a start."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)


def _run(arguments: list[str]) -> None:
    django.setup()
    if set(arguments) <= HELP:
        print(_overview())
        return
    if arguments == ["--version"]:
        from importlib.metadata import version

        print(version("fuse-eval"))
        return
    if _needs_set_up(arguments):
        from fuse_site import installation

        installation.prepare()
    management.execute_from_command_line(["fuse", *arguments])


def _needs_set_up(arguments: list[str]) -> bool:
    asks_for_help = arguments[0] == "help" or {"-h", "--help"} & set(arguments)
    return arguments[0] in management.get_commands().keys() - WITHOUT_SET_UP and not asks_for_help


def _overview() -> str:
    lines = [
        f"  {name:<11} {management.load_command_class(app, name).help.splitlines()[0]}"
        for name, app in sorted(management.get_commands().items())
        if app in OUR_APPS
    ]
    ending = "Start with `fuse up`. `fuse COMMAND --help` says more. Django's own commands work too."
    return "\n".join(["usage: fuse COMMAND [options]", "", *lines, "", ending])
