from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simulation.cli import FuseCommand, action_adder, format_table
from simulation.prompt_sets import store


class Command(FuseCommand):
    help = "List, export and import prompt sets."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_action = action_adder(parser)
        add_action("list", "list every version of every set")
        export = add_action("export", "write a set as a folder with a text file for each prompt")
        export.add_argument("name", metavar="NAME", help="such as default, or terse@2 for one version")
        publish = add_action("import", "check a folder's prompts and save them as the set's next version")
        publish.add_argument("name", metavar="NAME", help="a new name, or a set of your own")
        for action in (export, publish):
            action.add_argument("folder", metavar="DIR", type=Path)

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "list":
            rows = [
                [each.name, each.version, "built in" if store.is_built_in(each.name) else ""]
                for each in store.every()
            ]
            self.stdout.write(format_table(["NAME", "VERSION", ""], rows))
        elif action == "export":
            prompts = store.named(options["name"])
            store.write_folder(prompts, options["folder"])
            self.say(f"Wrote the {len(prompts.texts)} prompts of {prompts} to {options['folder']}.")
        else:
            prompts, is_new = store.publish(options["name"], store.read_folder(options["folder"]))
            self.say(f"Saved {prompts}." if is_new else f"Nothing has changed since {prompts}.")
