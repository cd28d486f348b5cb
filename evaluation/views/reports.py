import json
from urllib.parse import parse_qsl, urlencode

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django_htmx.http import push_url

from evaluation.reports import downloads, latex, panels, raters, rendering, report
from evaluation.reports.drilldown import Drilldown
from evaluation.reports.filters import ReportFilters
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from simulation.enums import TASK_CHOICES, Task
from simulation.http import file_response
from simulation.models import Dataset


@never_cache
def dashboard(request: HttpRequest, dataset_id: int) -> HttpResponse:
    scope = _scope(request, dataset_id)
    context = _context(scope) | {
        "headline": rendering.render_section(report.HEADLINE, scope),
        "questions": report.QUESTIONS,
        "tasks": TASK_CHOICES,
        "run_names": scope.run_names,
        "filter_fields": [
            (name, getattr(scope.filters, name), known) for name, known in scope.options.items() if known
        ],
    }
    response = render(request, "evaluation/reports/dashboard.html", context)
    # The form sends its empty fields too, which a link that people share can do without.
    return push_url(response, request.path + _query(scope))


@never_cache
def section(request: HttpRequest, dataset_id: int, key: str) -> HttpResponse:
    scope = _scope(request, dataset_id)
    only, folding = request.GET.get("panel", ""), "HX-Request" in request.headers
    shown = rendering.render_section(_section(key), scope, folding=folding, only=only)
    return render(
        request, "evaluation/reports/section.html", _context(scope) | {"shown": shown, "only": only}
    )


@never_cache
def items(request: HttpRequest, dataset_id: int) -> HttpResponse:
    scope = _scope(request, dataset_id)
    listing = Drilldown(scope, request.GET.dict())
    page = Paginator(listing.rows.tolist(), 50).get_page(request.GET.get("page"))
    context = {"listing": listing, "page": page, "lines": listing.lines(list(page))}
    query, _, anchor = request.GET.get("back", "").partition("#")
    back = f"?{urlencode(parse_qsl(query))}".rstrip("?") + (f"#{anchor}" if anchor in report.SECTIONS else "")
    about = {"who": raters.caption(listing.rater.identity), "back": back}
    return render(request, "evaluation/reports/items.html", _context(scope) | context | about)


def summary(request: HttpRequest, dataset_id: int) -> HttpResponse:
    """The leading figures, for a list of datasets to load once it is on the screen."""
    scope = _scope(request, dataset_id)
    figures = report.HEADLINE.measure(scope)
    leaders = [row for row in figures["scores"] if raters.is_majority(row) or row["rank"] == 1][:2]
    context = {
        "leaders": [panels.score(row) for row in leaders],
        "validation": scope.labels.majority.tally(scope.rows(Task.TRANSCRIPT)),
    }
    return render(request, "evaluation/reports/_summary.html", context)


@never_cache
def panel_file(
    request: HttpRequest, dataset_id: int, key: str, name: str, form: str
) -> StreamingHttpResponse:
    scope = _scope(request, dataset_id)
    panel = _panel(scope, key, name)
    if form not in downloads.formats(panel):
        raise Http404
    content = downloads.content(panel, scope, form, request.GET.get("width", ""))
    return file_response(downloads.stem(panel, scope), form, [content], downloads.formats(panel)[form])


@never_cache
def html_file(request: HttpRequest, dataset_id: int) -> StreamingHttpResponse:
    scope = _scope(request, dataset_id)
    return file_response(
        f"{scope.dataset.name}-report", "html", rendering.standalone_html(scope), "text/html; charset=utf-8"
    )


@never_cache
def json_file(request: HttpRequest, dataset_id: int) -> StreamingHttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    figures = json.dumps(report.build(dataset, ReportFilters.parse(request.GET)), indent=2)
    return file_response(f"{dataset.name}-report", "json", figures, "application/json")


def _scope(request: HttpRequest, dataset_id: int) -> Scope:
    return Scope(get_object_or_404(Dataset, pk=dataset_id), ReportFilters.parse(request.GET))


def _context(scope: Scope) -> dict[str, object]:
    return {
        "dataset": scope.dataset,
        "filters": scope.filters,
        "query": _query(scope),
        "widths": latex.WIDTHS,
    }


def _query(scope: Scope) -> str:
    return f"?{urlencode(scope.filters.query, doseq=True)}" if scope.filters.query else ""


def _section(key: str) -> Section:
    if key not in report.SECTIONS:
        raise Http404
    return report.SECTIONS[key]


def _panel(scope: Scope, key: str, name: str) -> Panel:
    for panel in report.panels_of(_section(key), scope):
        if panel.key == name:
            return panel
    raise Http404
