"""A panel's chart or table as a file that says what it covers."""

from evaluation.reports import latex, tables
from evaluation.reports.charts import output
from evaluation.reports.filters import one_of
from evaluation.reports.panels import Panel
from evaluation.reports.scope import Scope
from simulation.tables import writing

_OF_TABLES = {
    "csv": writing.CONTENT_TYPES["csv"],
    "md": "text/markdown; charset=utf-8",
    "tex": "text/x-tex; charset=utf-8",
}


def formats(panel: Panel) -> dict[str, str]:
    """With the content type of each."""
    return _OF_TABLES | (output.FORMATS if panel.chart else {})


def caption(panel: Panel, scope: Scope) -> str:
    return f"{panel.title.removesuffix('?')}: {scope.dataset.name}, {panel.selection}"


def stem(panel: Panel, scope: Scope) -> str:
    selection = panel.selection.replace(" task,", ",", 1).replace("d = ", "d", 1)
    return f"{scope.dataset.name[:30]} {panel.key} {selection}"


def content(panel: Panel, scope: Scope, form: str, width: str = "") -> bytes:
    """Without a width, SVG and PNG are as on the screen."""
    if width or form in ("pdf", "tex"):
        points = latex.WIDTHS[one_of("width", width or latex.USUAL_WIDTH, latex.WIDTHS)]
    else:
        points = 0
    if panel.chart and form in output.FORMATS:
        return output.as_file(panel.chart, form, caption(panel, scope), points)
    if form == "tex":
        return latex.as_table(panel.table, caption(panel, scope), points).encode()
    if form == "md":
        return tables.as_markdown(panel.table, caption(panel, scope)).encode()
    rows = ([*row, scope.credit, panel.selection] for row in panel.table.values())
    return b"".join(writing.chunks([*panel.table.fields(), "d", "selection"], rows, "csv"))
