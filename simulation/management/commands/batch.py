import codecs
import gzip
import io
import zlib
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from simulation.cli import FuseCommand, action_adder, atomic_write, whole_number
from simulation.errors import InputError
from simulation.jobs import batch_files, cli
from simulation.models import LanguageModel, Work
from simulation.text import counted

SKIPPED_SHOWN = 5


class Command(FuseCommand):
    help = "Write an offline model's waiting requests as an OpenAI batch file, or take in the results."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_action = action_adder(parser)
        export = add_action("export", "write the waiting requests as JSONL")
        export.add_argument("--model", metavar="NAME", help="needed if several models have requests")
        export.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: standard output")
        export.add_argument(
            "--new", action="store_true", help="leave out requests that are already in a file"
        )
        export.add_argument(
            "--limit",
            type=whole_number(1),
            default=batch_files.MAX_REQUESTS,
            metavar="N",
            help="default: 50000",
        )
        export.add_argument(
            "--max-bytes",
            type=whole_number(1),
            default=batch_files.MAX_BYTES,
            metavar="N",
            help="default: 200 MB",
        )
        results = add_action("import", "take in results and error files, and go on with the work")
        results.add_argument("files", nargs="+", type=Path, metavar="FILE", help="JSONL from the provider")
        cli.add_detach(results)

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "export":
            export = batch_files.BatchExport(
                _model(options["model"]),
                only_new=options["new"],
                limit=options["limit"],
                max_bytes=options["max_bytes"],
            )
            self.write(export, options["output"])
            self.report(export)
        else:
            self.take_in(options["files"], options["detach"])

    def write(self, export: batch_files.BatchExport, path: Path | None) -> None:
        if path:
            with atomic_write(path) as file:
                file.writelines(line.encode() for line in export)
        else:
            for line in export:
                self.stdout.write(line)
            self.stdout.flush()
        export.mark()

    def report(self, export: batch_files.BatchExport) -> None:
        self.say(f"Wrote {counted(len(export.requests), 'request')} for '{export.model}'.")
        if export.repeated:
            self.say(f"{export.repeated:,} were in an earlier file. If that is still running, use --new.")
        for work in export.over_budget:
            self.say(
                f"The budget of '{work}' covers no more. Raise it: `fuse work resume {work.pk} --budget USD`."
            )
        if export.is_full:
            self.say("The file is full. Export with --new for any more.")
        for work in export.model.works.filter(state=Work.State.PAUSED):
            self.say(f"'{work}' is paused and left out. {cli.way_on(work)}")

    def take_in(self, paths: list[Path], detach: bool) -> None:
        work_ids: set[int] = set()
        skipped: list[str] = []
        for path in paths:
            imported = batch_files.import_results(_lines(path))
            self.say(f"{path}: {imported.describe()}")
            work_ids |= imported.work_ids
            skipped += [f"{path}: {problem}" for problem in imported.skipped]
        for work in Work.objects.filter(pk__in=work_ids).order_by("pk"):
            if not detach:
                cli.wait(work, self.say)
            self.say(f"{cli.summary(work)}\nWork {work.pk} is {work.state}. {work.notice}".strip())
        if skipped:
            raise InputError(
                "\n".join([f"Skipped {counted(len(skipped), 'line')}.", *skipped[:SKIPPED_SHOWN]])
            )


def _model(name: str | None) -> LanguageModel:
    if name is not None:
        return LanguageModel.objects.without_baselines().named(name)
    offline = list(LanguageModel.objects.filter(offline=True))
    in_use = [model for model in offline if not model.retired]
    wanted = [model for model in offline if batch_files.waiting_jobs(model).exists()] or in_use
    if len(wanted) != 1:
        raise InputError(f"Name the model to export (offline: {', '.join(map(str, wanted)) or 'none'}).")
    return wanted[0]


def _lines(path: Path) -> Iterator[str]:
    with path.open("rb") as raw:
        start = raw.peek(2)[:2]
        # PowerShell's `>` writes UTF-16.
        encoding = "utf-16" if start in {codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE} else "utf-8"
        try:
            # A byte that is not UTF-8 spoils its own line only, which the import then skips.
            source = gzip.GzipFile(fileobj=raw) if start == b"\x1f\x8b" else raw
            yield from io.TextIOWrapper(source, encoding, errors="surrogateescape")
        except (UnicodeError, EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError(
                f"'{path}' is damaged: {error}. The lines before that point are imported."
            ) from None
