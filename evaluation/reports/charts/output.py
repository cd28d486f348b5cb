"""A chart as a file, or as part of a page."""

import io
import threading
from collections.abc import Callable
from typing import Protocol
from xml.etree import ElementTree

from evaluation.reports.charts.canvas import Canvas, Spot

FORMATS = {"svg": "image/svg+xml", "png": "image/png"}
_PNG_DPI = 216

# Matplotlib shares its fonts between figures, and they are not safe for threads.
_drawing = threading.Lock()

Linker = Callable[[dict[str, str]], str]


class Chart(Protocol):
    def draw(self) -> Canvas: ...


def warm_up() -> None:
    """Loads Matplotlib and its fonts, which takes longer than drawing any chart."""
    canvas = Canvas(height=1)
    canvas.text(0, 0, "Fuse")
    canvas.figure.savefig(io.BytesIO(), format="svg")


def as_file(chart: Chart, extension: str) -> bytes:
    return _render(chart, extension)[0]


def inline(chart: Chart, prefix: str, link: Linker | None) -> str:
    """SVG markup that the content security policy accepts. `prefix` keeps its ids apart from others'."""
    document, spots = _render(chart, "svg")
    drawing = ElementTree.fromstring(document)
    for element in drawing.iter():
        element.tag = element.tag.rpartition("}")[2]
        element[:] = [child for child in element if not child.tag.endswith(("}style", "}metadata"))]
        element.attrib = _attributes(element, prefix)
    # The table beside a chart is its form for screen readers and keyboards.
    drawing.attrib = {"viewBox": drawing.attrib["viewBox"], "aria-hidden": "true"}
    if link:
        drawing.extend(_anchor(spot, link) for spot in spots)
    return ElementTree.tostring(drawing, encoding="unicode")


def _render(chart: Chart, extension: str) -> tuple[bytes, list[Spot]]:
    file = io.BytesIO()
    with _drawing:
        canvas = chart.draw()
        undated = {"Date": None} if extension == "svg" else None
        canvas.figure.savefig(file, format=extension, dpi=_PNG_DPI, metadata=undated)
    return file.getvalue(), canvas.spots


def _attributes(element: ElementTree.Element, prefix: str) -> dict[str, str]:
    attributes = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
    for declaration in filter(None, attributes.pop("style", "").split(";")):
        name, _, value = declaration.partition(":")
        attributes[name.strip()] = value.strip()
    attributes.pop("font-family", None)
    if (name := attributes.pop("id", "")) and element.tag != "g":
        attributes["id"] = f"{prefix}-{name}"
        # A shape that is defined once takes its colour from where it is used, which the stylesheet can reach.
        attributes.pop("stroke", None)
    for reference in attributes.keys() & {"href", "clip-path"}:
        attributes[reference] = attributes[reference].replace("#", f"#{prefix}-")
    return attributes


def _anchor(spot: Spot, link: Linker) -> ElementTree.Element:
    anchor = ElementTree.Element("a", href=link(spot.behind), tabindex="-1")
    place = {"x": spot.box.left, "y": spot.box.top, "width": spot.box.width, "height": spot.box.height}
    ElementTree.SubElement(anchor, "rect", {name: f"{value:.1f}" for name, value in place.items()})
    ElementTree.SubElement(anchor, "title").text = spot.caption
    return anchor
