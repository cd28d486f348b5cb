import json
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from typing import Any

from django.forms import model_to_dict

from simulation.cli import FuseCommand, action_adder, format_table
from simulation.errors import InputError
from simulation.forms.language_models import EXAMPLES, LanguageModelForm
from simulation.models import LanguageModel

# The form's field, with its flag, placeholder and help.
FLAGS = {
    "identifier": ("--id", "PROVIDER:MODEL", f"such as {EXAMPLES}"),
    "base_url": ("--base-url", "URL", "such as http://localhost:11434/v1"),
    "api_key_env": ("--api-key-env", "VAR", "the environment variable that holds the key"),
    "family": ("--family", "NAME", "such as gpt or llama"),
    "concurrency": ("--concurrency", "N", "calls at once, across all workers (default: 8; local: 1)"),
    "requests_per_minute": ("--requests-per-minute", "N", "across all workers (default: no limit)"),
    "timeout": ("--timeout", "SECONDS", "for one call (default: 300)"),
    "input_price": ("--input-price", "USD", "per million tokens, in place of the list price"),
    "output_price": ("--output-price", "USD", "per million tokens, in place of the list price"),
}


class Command(FuseCommand):
    help = "Add, list, change, test, retire or remove models."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_action = action_adder(parser)
        add_action("list", "list the models")
        add = add_action("add", "add a model", argument_default=SUPPRESS)
        change = add_action("set", "change a model; '' clears a setting", argument_default=SUPPRESS)
        test = add_action("test", "make one small call")
        remove = add_action("remove", "remove a model that nothing rests on")
        retire = add_action("retire", "stop offering a model, and keep what it made")
        restore = add_action("restore", "offer a retired model again")
        for action in (add, change, test, remove, retire, restore):
            action.add_argument("model", metavar="NAME", help="from `fuse model list`")
        _add_settings(add, required="identifier")
        _add_settings(change)

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "list":
            self.stdout.write(_table())
        elif action == "add":
            self.add(options)
        else:
            self.act(action, LanguageModel.objects.without_baselines().named(options["model"]), options)

    def add(self, options: dict[str, Any]) -> None:
        model = LanguageModel(name=options["model"])
        if options["identifier"].startswith("local:"):
            model.concurrency = 1
        form = _form(model, options)
        # A script that sets up its models can be run twice.
        existing = LanguageModel.objects.filter(name=model.name).first() if "name" in form.errors else None
        if existing and _is_unchanged(existing, options):
            self.say(f"'{existing}' is already there with these settings.")
            return
        model = _save(form)
        self.say(f"Added '{model}'. Price per million tokens: {model.price_text}.")
        if note := model.provider_note:
            self.say(note)

    def act(self, action: str, model: LanguageModel, options: dict[str, Any]) -> None:
        if action == "set":
            self.say(f"Saved '{_save(_form(model, options))}'.")
        elif action == "test":
            outcome = model.test_connection()
            self.say(outcome.result)
            if outcome.warning:
                self.say(f"Warning: {outcome.warning}")
        elif action in {"retire", "restore"}:
            self.say(model.set_retired(action == "retire"))
        else:
            model.remove()
            self.say(f"Removed '{model}'.")


def _add_settings(parser: ArgumentParser, required: str = "") -> None:
    for name, (flag, placeholder, text) in FLAGS.items():
        parser.add_argument(flag, dest=name, metavar=placeholder, help=text, required=name == required)
    parser.add_argument(
        "--parameter",
        action="append",
        type=_parameter,
        metavar="NAME=VALUE",
        help="send this with every call, such as max_tokens=800; NAME= removes it",
    )
    parser.add_argument(
        "--header",
        action="append",
        type=_header,
        metavar="NAME=VAR",
        help="send this header, with the value of an environment variable; NAME= removes it",
    )
    parser.add_argument("--offline", action=BooleanOptionalAction, help="make its calls through batch files")


def _parameter(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"'{text}' is not NAME=VALUE, such as temperature=0.7")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def _header(text: str) -> tuple[str, str]:
    name, equals, variable = text.partition("=")
    if not equals:
        raise ArgumentTypeError("give NAME=VAR, such as X-Team=TEAM_ID")
    return name, variable


def _form(model: LanguageModel, options: dict[str, Any]) -> LanguageModelForm:
    data = model_to_dict(model) | {name: options[name] for name in [*FLAGS, "offline"] if name in options}
    parameters = model.parameters | dict(options.get("parameter", []))
    data["parameters"] = json.dumps({name: value for name, value in parameters.items() if value != ""})
    headers = model.headers | dict(options.get("header", []))
    data["headers"] = "\n".join(f"{name}={variable}" for name, variable in headers.items() if variable)
    return LanguageModelForm(data, instance=model)


def _is_unchanged(model: LanguageModel, options: dict[str, Any]) -> bool:
    before = model_to_dict(model)
    return _form(model, options).is_valid() and model_to_dict(model) == before


def _save(form: LanguageModelForm) -> LanguageModel:
    if form.is_valid():
        return form.save()
    name, problems = next(iter(form.errors.items()))
    flag = FLAGS[name][0] if name in FLAGS else name
    # A key may have been pasted in place of its variable or into the address.
    value = "" if name in {"api_key_env", "base_url", "headers"} else f" {form.data.get(name)!r}"
    raise InputError(f"{flag}{value}: {problems[0]}" if name in form.fields else problems[0])


def _places(model: LanguageModel) -> int | str:
    if model.retired or model.offline:
        return "retired" if model.retired else "offline"
    return "" if model.is_baseline else model.concurrency


def _table() -> str:
    rows = [
        [
            model.name,
            model.identifier,
            model.base_url,
            _places(model),
            model.requests_per_minute or "",
            "" if model.is_baseline else model.price_text,
            json.dumps(model.parameters) if model.parameters else "",
        ]
        for model in LanguageModel.objects.all()
    ]
    return format_table(
        ["NAME", "ID", "BASE URL", "AT ONCE", "A MINUTE", "PER MILLION TOKENS", "PARAMETERS"], rows
    )
