"""A chart as a file, or as SVG for a page."""

import io
import math
import threading
from collections.abc import Callable
from typing import Any
from xml.etree import ElementTree

from evaluation.reports.charts import fonts, palette
from evaluation.reports.charts.canvas import MARGIN, WIDTH, Canvas, Chart, LinkArea, Point

FORMATS = {"svg": "image/svg+xml", "png": "image/png", "pdf": "application/pdf"}
# The size of a pixel in print, at which the smallest text is just over 7 pt.
_PRINT_SCALE = 0.8
# In points. It leaves room for a caption on an A4 or letter page.
_TALLEST = 540
_PNG_DPI = 216
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
# A point of TeX, in which text blocks are measured, is a little smaller than a PDF's.
_TEX_POINT = 72 / 72.27

# Matplotlib shares its fonts between figures, and they are not safe for threads.
_drawing = threading.Lock()

Linker = Callable[[dict[str, str]], str]


def warm_up() -> None:
    """Loads Matplotlib and its fonts, which takes longer than drawing any chart."""
    canvas = Canvas(WIDTH, 1)
    canvas.name(0, 0, "Fuse", WIDTH)
    _saved(canvas, "svg")


def as_file(chart: Chart, extension: str, caption: str, points: float = 0) -> bytes:
    """`points` is a width for print. A PDF that would not fit a page has several."""
    from matplotlib.backends.backend_pdf import PdfPages

    with _drawing:
        pages, scale = _pages(chart, extension, caption, points)
        if extension != "pdf":
            return _saved(pages[0], extension, scale)
        file = io.BytesIO()
        with (
            fonts.embedding("".join(canvas.words for canvas in pages)),
            PdfPages(file, metadata=_UNDATED["pdf"]) as pdf,
        ):
            for canvas in pages:
                pdf.savefig(canvas.figure(scale))
        return file.getvalue()


def as_pages(chart: Chart, points: float) -> list[bytes]:
    """A PDF for each page, for a document that adds captions itself."""
    with _drawing:
        pages, scale = _pages(chart, "pdf", "", points)
        return [_saved(canvas, "pdf", scale) for canvas in pages]


def _pages(chart: Chart, extension: str, caption: str, points: float) -> tuple[list[Canvas], float]:
    width, scale = (points * _TEX_POINT / _PRINT_SCALE, _PRINT_SCALE) if points else (WIDTH, 1)
    pages = list(chart.draw(width, _TALLEST / scale if extension == "pdf" else math.inf))
    for canvas in pages:
        canvas.footnote(caption, color=palette.MUTED)
        # An SVG leaves its letters to the viewer's fonts.
        if extension != "svg" and (letters := fonts.missing(canvas.words)):
            canvas.footnote(_no_font(letters))
        canvas.height += MARGIN / 2
    return pages, scale


def as_letters(words: str) -> bytes | None:
    """A PDF of the words alone, 1.25 em high with its baseline at a fifth. None if no font here has them."""
    with _drawing:
        if fonts.missing(words):
            return None
        canvas = Canvas(max(fonts.width_of(words), 1), 1.25 * fonts.SIZE)
        canvas.text(0, fonts.SIZE, words, va="baseline", color="black")
        return _saved(canvas, "pdf")


def _no_font(letters: str) -> str:
    return (
        f"The server has no font for U+{ord(letters[0]):04X}, so it shows as a box. "
        "For Korean, Chinese or Japanese, install Noto Sans CJK."
    )


def _saved(canvas: Canvas, extension: str, scale: float = 1) -> bytes:
    file = io.BytesIO()
    with fonts.embedding(canvas.words):
        canvas.figure(scale).savefig(file, format=extension, dpi=_PNG_DPI, metadata=_UNDATED.get(extension))
    return file.getvalue()


def inline_svg(chart: Chart, prefix: str, link: Linker | None) -> str:
    """SVG markup that the content security policy accepts. `prefix` keeps its ids apart from others'."""
    with _drawing:
        (canvas,) = chart.draw(WIDTH, math.inf)
        file = io.BytesIO()
        canvas.figure(with_text=False).savefig(file, format="svg", metadata=_UNDATED["svg"])
    drawing = ElementTree.fromstring(file.getvalue())
    for element in drawing.iter():
        element.tag = element.tag.rpartition("}")[2]
        element[:] = [child for child in element if not child.tag.endswith(("}style", "}metadata"))]
        element.attrib = _attributes(element, prefix)
    # The table beside a chart is its form for screen readers and keyboards.
    drawing.attrib = {"viewBox": drawing.attrib["viewBox"], "aria-hidden": "true"}
    drawing.extend(_text(*each) for each in canvas.texts)
    if link:
        drawing.extend(_anchor(area, link) for area in canvas.link_areas if area.link_params)
    return ElementTree.tostring(drawing, encoding="unicode")


def _attributes(element: ElementTree.Element, prefix: str) -> dict[str, str]:
    attributes = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
    for declaration in filter(None, attributes.pop("style", "").split(";")):
        name, _, value = declaration.partition(":")
        attributes[name.strip()] = value.strip()
    if (name := attributes.pop("id", "")) and element.tag != "g":
        attributes["id"] = f"{prefix}-{name}"
        # A shape that is defined once takes its colour from where it is used, which the stylesheet can reach.
        attributes.pop("stroke", None)
    for reference in attributes.keys() & {"href", "clip-path"}:
        attributes[reference] = attributes[reference].replace("#", f"#{prefix}-")
    return attributes


def _text(place: Point, words: str, style: dict[str, Any]) -> ElementTree.Element:
    """The browser sets a page's text in its own font, so having Matplotlib measure it would be wasted."""
    x, y = (f"{value:.1f}" for value in place)
    attributes = {"x": x, "y": y, "dy": ".35em", "font-size": f"{style['size']:g}", "fill": style["color"]}
    optional = {
        "text-anchor": {"center": "middle", "right": "end"}.get(style.get("ha", "")),
        "font-weight": style.get("weight"),
        "font-style": style.get("style"),
        "transform": "rotation" in style and f"rotate({-style['rotation']} {x} {y})",
    }
    element = ElementTree.Element(
        "text", attributes | {name: value for name, value in optional.items() if value}
    )
    element.text = words
    return element


def _anchor(area: LinkArea, link: Linker) -> ElementTree.Element:
    anchor = ElementTree.Element("a", href=link(area.link_params), tabindex="-1")
    place = {"x": area.box.left, "y": area.box.top, "width": area.box.width, "height": area.box.height}
    ElementTree.SubElement(anchor, "rect", {name: f"{value:.1f}" for name, value in place.items()})
    ElementTree.SubElement(anchor, "title").text = area.caption
    return anchor
