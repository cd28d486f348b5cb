from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simulation.cli import FuseCommand, action_adder, atomic_write
from simulation.errors import InputError
from simulation.scenarios import files, versions
from simulation.text import counted


class Command(FuseCommand):
    help = "List, check, import and export scenarios."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_action = action_adder(parser)
        listing = add_action("list", "print slug, category, version and title, one a line")
        listing.add_argument("--retired", action="store_true", help="list the retired scenarios instead")
        for name, purpose in [("check", "find what is wrong with"), ("import", "check and publish")]:
            action = add_action(name, f"{purpose} YAML files")
            action.add_argument(
                "paths", metavar="FILE", nargs="+", type=Path, help="a file, a folder or a zip"
            )
        action.add_argument("--overwrite", action="store_true", help="even if that undoes a later version")
        export = add_action("export", "write the newest version of each scenario to SLUG.yaml")
        export.add_argument("folder", metavar="DIR", type=Path, help="the folder to write to")
        export.add_argument("--retired", action="store_true", help="export the retired scenarios instead")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        match action:
            case "list":
                self._list(options["retired"])
            case "check":
                self._check(options["paths"])
            case "import":
                self._import(options["paths"], options["overwrite"])
            case "export":
                self._export(options["folder"], options["retired"])

    def _list(self, retired: bool) -> None:
        found = versions.search(retired=retired)
        width = max((len(version.spec.slug) for version in found), default=0)
        for version in found:
            spec = version.spec
            self.stdout.write(f"{spec.slug:<{width}}  {spec.category:<9}  v{version.number:<2}  {spec.title}")

    def _check(self, paths: list[Path]) -> None:
        readings = self._read(paths, "")
        self.say(f"No errors in {counted(len(readings), 'file')}.")

    def _import(self, paths: list[Path], overwrite: bool) -> None:
        readings = self._read(paths, " Nothing was imported.")
        for version, is_new, was_retired in files.publish(readings, overwrite=overwrite):
            self.say(f"Published {version}." if is_new else f"Already published: {version}.")
            if was_retired:
                self.say(f"'{version.spec.slug}' was retired, and is restored: new datasets will use it.")

    def _read(self, paths: list[Path], consequence: str) -> list[files.CheckedFile]:
        readings = files.read_paths(paths)
        for finding in (finding for reading in readings for finding in reading.findings):
            self.say(str(finding))
        if failed := sum(reading.spec is None for reading in readings):
            raise InputError(f"{failed} of {counted(len(readings), 'file')} did not pass.{consequence}")
        return readings

    def _export(self, folder: Path, retired: bool) -> None:
        if folder.exists() and not folder.is_dir():
            raise InputError(f"'{folder}' is a file. Name a folder to export into.")
        folder.mkdir(parents=True, exist_ok=True)
        contents = files.export(versions.newest().filter(scenario__retired=retired))
        for name, content in contents.items():
            with atomic_write(folder / name) as file:
                file.write(content)
        self.say(f"Wrote {counted(len(contents), 'scenario')} to {folder}.")
