"""A folder that compiles to a paper's methods and results, with the data from which its report rebuilds."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.template.loader import render_to_string
from django.utils import timezone

from evaluation import provenance
from evaluation.importexport import exporter, folders, importer
from evaluation.reports import downloads, latex, report
from evaluation.reports.charts import output
from evaluation.reports.filters import ReportFilters
from evaluation.reports.panels import Panel
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from simulation.errors import InputError
from simulation.http import safe_filename
from simulation.models import Dataset, Generation
from simulation.prompt_sets import store
from simulation.scenarios import files as scenario_files
from simulation.tables import writing
from simulation.text import first_few

MANIFEST = "manifest.json"
_DATA = {kind: f"data/{kind}.jsonl" for kind in ("items", "labels", "responses")}
_REPORT = "report.json"
_WIDTH = "page"
# A longer table is in the folder, but would bury the paper.
_MOST_ROWS_PRINTED = 80


def write(dataset: Dataset, folder: Path, filters: ReportFilters) -> None:
    if not dataset.items.included().exists():
        raise InputError(f"The dataset '{dataset}' has no items to report on. Generate or import some first.")
    figures = report.build(dataset, filters)
    with _all_or_nothing(folder):
        for name, chunks in _files(dataset, filters, figures):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("wb") as file:
                file.writelines(chunks)
        _write_sources(dataset, folder)
        if report.build(dataset, filters) != figures:
            raise InputError(
                "Labels or answers came in meanwhile. Pause the studies and runs, and try again."
            )
        _write_manifest(dataset, folder, filters)


@contextmanager
def _all_or_nothing(folder: Path) -> Iterator[None]:
    folders.make_empty(folder)
    before = set(folder.iterdir())
    try:
        yield
    except BaseException:
        for path in set(folder.iterdir()) - before:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        raise


def _files(dataset: Dataset, filters: ReportFilters, figures: Figures) -> Iterator[tuple[str, Any]]:
    """Each file's name, and its bytes in pieces."""
    yield _REPORT, [json.dumps(figures, indent=2).encode()]
    for kind, name in _DATA.items():
        yield name, writing.chunks(*exporter.table(kind, dataset), "jsonl")
    scope, sections, sources = Scope(dataset, filters), [], []
    for section in report.SECTIONS.values():
        found, printed = report.measured(section, scope), []
        for panel in report.panels_of(section, scope, found):
            sources.append(downloads.content(panel, scope, "tex", _WIDTH))
            yield f"tables/{panel.key}.tex", sources[-1:]
            yield f"tables/{panel.key}.csv", [downloads.content(panel, scope, "csv")]
            pages = output.as_pages(panel.chart, latex.WIDTHS[_WIDTH]) if panel.chart else []
            names = [
                f"figures/{panel.key}{f'-{number}' if number > 1 else ''}.pdf"
                for number in range(1, len(pages) + 1)
            ]
            yield from ((name, [page]) for name, page in zip(names, pages, strict=True))
            printed.append(_printed(panel, names))
        sentences = [found["sentence"], *found.get("caveats", []), *found.get("warnings", [])]
        if printed:
            sections.append(
                {
                    "question": latex.prose(section.question),
                    "finding": latex.prose(" ".join(sentences)),
                    "panels": printed,
                }
            )
    sources.append(_paper(scope, sections).encode())
    yield "paper.tex", sources[-1:]
    for name, letters in latex.nonlatin_runs(b"".join(sources).decode()).items():
        if picture := output.as_letters(letters):
            yield f"letters/{name}.pdf", [picture]
    yield "README.md", [render_to_string("evaluation/files/paper.md").encode()]


def _printed(panel: Panel, figures: list[str]) -> dict[str, object]:
    title = panel.title if panel.title.endswith("?") else f"{panel.title}."
    return {
        "key": panel.key,
        "title": latex.prose(title),
        "note": latex.prose(panel.note),
        "selection": latex.prose(f"{panel.selection[0].upper()}{panel.selection[1:]}."),
        "figures": figures,
        "rows": len(panel.table.rows),
        "is_printed": len(panel.table.rows) <= _MOST_ROWS_PRINTED,
    }


def _paper(scope: Scope, sections: list[dict[str, Any]]) -> str:
    methods = {
        heading: [
            rf"\gap{{{latex.prose(text)}}}" if isinstance(text, provenance.Gap) else latex.prose(text)
            for text in paragraphs
        ]
        for heading, paragraphs in provenance.describe(scope.dataset, scope.filters).items()
    }
    context = {
        "name": latex.prose(scope.dataset.name),
        "description": latex.prose(scope.dataset.description),
        "width": latex.WIDTHS[_WIDTH],
        "limits": methods.pop("Limits"),
        "methods": methods,
        "sections": sections,
    }
    return render_to_string("evaluation/files/paper.tex", context)


def _write_sources(dataset: Dataset, folder: Path) -> None:
    """The scenarios and the prompts, in the forms that Fuse imports."""
    runs = dataset.runs.shown().exclude(work=None)
    references = {run.prompts for run in runs}
    texts = {
        f"prompts/system-{number}-{safe_filename(run.name)}.txt": run.system_prompt.encode()
        for number, run in enumerate(runs.exclude(system_prompt="").order_by("pk"), 1)
    }
    if generation := Generation.objects.filter(dataset=dataset).first():
        references.add(generation.prompts)
        texts |= {
            f"scenarios/{name}": text
            for name, text in scenario_files.export(generation.scenario_versions()).items()
        }
    for wording in map(store.recorded, references):
        texts |= {
            f"prompts/{wording}/{slot}.txt": f"{text}\n".encode() for slot, text in wording.texts.items()
        }
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text)


def _write_manifest(dataset: Dataset, folder: Path, filters: ReportFilters) -> None:
    paths = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    manifest = {
        "fuse_version": provenance.fuse_version(),
        "written_at": timezone.now().isoformat(timespec="seconds"),
        "dataset": dataset.name,
        "filters": filters.query,
        "sha256": {
            path.as_posix(): _digest(folder / path) for path in paths if not path.parts[0].startswith(".")
        },
    }
    (folder / MANIFEST).write_text(
        json.dumps(manifest, indent=2, ensure_ascii=False) + "\n", encoding="utf-8"
    )


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def rebuild(folder: Path, name: str, *, dry_run: bool = False) -> Iterator[str]:
    """Imports the folder's data, and compares the report of that with the folder's. Says what it does."""
    filters = _checked(folder)
    yield "The data and the report match the manifest's checksums."
    if dry_run:
        return
    for kind, file_name in _DATA.items():
        if (folder / file_name).stat().st_size:
            with (folder / file_name).open("rb") as file:
                yield importer.summary(kind, name, importer.run(kind, name, file, file_name=file_name))
    theirs = json.loads((folder / _REPORT).read_bytes())
    ours = json.loads(json.dumps(report.build(Dataset.objects.named(name), filters)))
    # A later release may add fields, which is no difference.
    if differing := [key for key in theirs if key != "dataset" and not _holds(ours.get(key), theirs[key])]:
        raise InputError(f"The rebuilt report differs from {_REPORT} in: {first_few(differing, 20)}.")
    yield f"The rebuilt report equals {_REPORT}. See it with `fuse report` or on the dashboard."


def _checked(folder: Path) -> ReportFilters:
    """The authors are meant to edit the paper, so only what the report rests on is checked."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        changed = [
            name for name in (*_DATA.values(), _REPORT) if _digest(folder / name) != manifest["sha256"][name]
        ]
        filters = ReportFilters.parse(dict(manifest["filters"]))
    except OSError as error:
        raise InputError(
            f"Cannot read '{error.filename}': {error.strerror}. Name an "
            "unzipped folder from `fuse export paper`."
        ) from None
    except (ValueError, LookupError, TypeError):
        raise InputError(f"'{folder / MANIFEST}' is damaged, or not from `fuse export paper`.") from None
    if changed:
        raise InputError(f"These files have changed since the folder was written: {', '.join(changed)}.")
    return filters


def _holds(ours: Any, theirs: Any) -> bool:
    if isinstance(theirs, dict):
        return isinstance(ours, dict) and all(_holds(ours.get(key), value) for key, value in theirs.items())
    if isinstance(theirs, list):
        return isinstance(ours, list) and len(ours) == len(theirs) and all(map(_holds, ours, theirs))
    if isinstance(theirs, float) and isinstance(ours, int | float):
        # Sums in another order differ in their last digits.
        return abs(ours - theirs) < 1e-7
    return bool(ours == theirs)
