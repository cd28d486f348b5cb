"""A Matplotlib figure laid out in pixels from its top left corner, and its output as a file or as SVG."""

import io
import threading
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, Protocol
from xml.etree import ElementTree

from evaluation.reports.charts import palette
from evaluation.reports.charts.palette import Marker

if TYPE_CHECKING:
    from matplotlib.axes import Axes

WIDTH = 960
MARGIN = 6
SIZE = 12.0
SMALL = 10.5
LINE = 18
_SMALLEST = 9.0
# Fonts that systems commonly have, for names that Matplotlib's own cannot write.
_OTHER_SCRIPTS = {"Arial Unicode MS", "Noto Sans CJK JP", "Noto Sans Devanagari", "Noto Sans Thai"}

FORMATS = {"svg": "image/svg+xml", "png": "image/png"}
_PNG_DPI = 216

# Matplotlib shares its fonts between figures, and they are not safe for threads.
_drawing = threading.Lock()

Linker = Callable[[dict[str, str]], str]


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class LinkArea:
    """A part of a chart that leads to the items behind it."""

    box: Box
    caption: str
    link_params: dict[str, str]


@dataclass(frozen=True)
class Guide:
    """A reference line."""

    value: float
    caption: str


class Canvas:
    def __init__(self, height: float) -> None:
        _set_up()
        from matplotlib.figure import Figure

        self.height = height
        self.figure = Figure(figsize=(WIDTH / 72, height / 72), dpi=72, facecolor=palette.PAPER)
        self.link_areas: list[LinkArea] = []

    def text(self, x: float, y: float, words: str, **style: Any) -> None:
        self.figure.text(x / WIDTH, 1 - y / self.height, words, **{"va": "center_baseline", **style})

    def name(self, x: float, y: float, words: str, room: float, **style: Any) -> None:
        """Writes users' text, smaller if it must be, and without its middle if that is not enough."""
        words, size = _fit(words, room, style.pop("size", SIZE))
        self.text(x, y, words, size=size, **style)

    def mark(self, x: float, y: float, marker: Marker) -> None:
        from matplotlib.lines import Line2D

        place = [x / WIDTH], [1 - y / self.height]
        self.figure.add_artist(Line2D(*place, marker=marker.shape, color=marker.colour, linestyle=""))

    def rule(self, y: float) -> None:
        from matplotlib.lines import Line2D

        ends = [MARGIN / WIDTH, 1 - MARGIN / WIDTH], [1 - y / self.height] * 2
        self.figure.add_artist(Line2D(*ends, color=palette.GRID, linewidth=0.6))

    def axes(self, box: Box) -> "Axes":
        bottom = 1 - (box.top + box.height) / self.height
        axes = self.figure.add_axes((box.left / WIDTH, bottom, box.width / WIDTH, box.height / self.height))
        axes.xaxis.set_major_formatter("{x:g}")
        # Otherwise Matplotlib measures every tick in search of a place for titles that are not there.
        axes.xaxis.set_label_coords(0, 0)
        axes.yaxis.set_label_coords(0, 0)
        return axes

    def legend(self, x: float, y: float, colours: Mapping[str, str], title: str = "") -> None:
        if title:
            self.text(x, y, title, size=SMALL, weight="bold")
            x += width_of(title, SMALL) * 1.15 + 10
        for caption, colour in colours.items():
            self.mark(x + 3, y, Marker(colour, "s"))
            self.text(x + 9, y, caption, size=_SMALLEST, color=palette.MUTED)
            x += width_of(caption, _SMALLEST) + 16


def names_fit(names: Iterable[str], most: float, size: float = SIZE) -> tuple[float, float]:
    """The room that the names take, and one size for them all."""
    widest = max(1, *(width_of(name, size) for name in names))
    return min(widest, most), max(_SMALLEST, min(size, size * most / widest))


def _fit(words: str, room: float, size: float) -> tuple[str, float]:
    words = _printable(words)
    size = max(_SMALLEST, min(size, size * room / max(width_of(words, size), 1)))
    kept, shown = len(words), words
    while kept > 2 and width_of(shown, size) > room + 1:
        kept = min(kept - 1, int(kept * room / width_of(shown, size)))
        shown = words[: kept - kept // 2] + "…" + words[len(words) - kept // 2 :]
    return shown, round(size, 1)


def _printable(words: str) -> str:
    # XML has no way to write most control characters.
    return "".join(letter if letter.isprintable() else " " for letter in words)


@lru_cache(maxsize=2048)
def width_of(words: str, size: float = SIZE) -> float:
    _set_up()
    from matplotlib.font_manager import FontProperties
    from matplotlib.textpath import text_to_path

    return text_to_path.get_text_width_height_descent(_printable(words), FontProperties(size=size), False)[0]


@cache
def _set_up() -> None:
    import matplotlib
    from matplotlib.font_manager import get_font_names

    # Only a PNG suffers from a letter that no font here has. An SVG leaves it to the viewer's fonts.
    warnings.filterwarnings("ignore", "Glyph .* missing from font")
    matplotlib.rcdefaults()
    matplotlib.rc("font", size=SIZE, family=["sans-serif", *sorted(_OTHER_SCRIPTS & set(get_font_names()))])
    matplotlib.rc("text", color=palette.TEXT, parse_math=False, hinting="none")
    matplotlib.rc("svg", fonttype="none", hashsalt="fuse")
    matplotlib.rc("axes", facecolor="none", edgecolor=palette.GRID, axisbelow=True, titley=1.0)
    matplotlib.rc("axes.spines", left=False, right=False, top=False, bottom=False)
    matplotlib.rc("grid", color=palette.GRID, linewidth=0.6)
    matplotlib.rc("lines", markersize=6.5, markeredgewidth=0, linewidth=1.6, solid_capstyle="round")
    for axis in ("xtick", "ytick"):
        matplotlib.rc(axis, labelsize=SMALL, color=palette.MUTED, **{"major.size": 0, "major.pad": 5})


class Chart(Protocol):
    def draw(self) -> Canvas: ...


def warm_up() -> None:
    """Loads Matplotlib and its fonts, which takes longer than drawing any chart."""
    canvas = Canvas(height=1)
    canvas.text(0, 0, "Fuse")
    canvas.figure.savefig(io.BytesIO(), format="svg")


def as_file(chart: Chart, extension: str) -> bytes:
    return _render(chart, extension)[0]


def inline_svg(chart: Chart, prefix: str, link: Linker | None) -> str:
    """SVG markup that the content security policy accepts. `prefix` keeps its ids apart from others'."""
    document, link_areas = _render(chart, "svg")
    drawing = ElementTree.fromstring(document)
    for element in drawing.iter():
        element.tag = element.tag.rpartition("}")[2]
        element[:] = [child for child in element if not child.tag.endswith(("}style", "}metadata"))]
        element.attrib = _attributes(element, prefix)
    # The table beside a chart is its form for screen readers and keyboards.
    drawing.attrib = {"viewBox": drawing.attrib["viewBox"], "aria-hidden": "true"}
    if link:
        drawing.extend(_anchor(area, link) for area in link_areas)
    return ElementTree.tostring(drawing, encoding="unicode")


def _render(chart: Chart, extension: str) -> tuple[bytes, list[LinkArea]]:
    file = io.BytesIO()
    with _drawing:
        canvas = chart.draw()
        undated = {"Date": None} if extension == "svg" else None
        canvas.figure.savefig(file, format=extension, dpi=_PNG_DPI, metadata=undated)
    return file.getvalue(), canvas.link_areas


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


def _anchor(area: LinkArea, link: Linker) -> ElementTree.Element:
    anchor = ElementTree.Element("a", href=link(area.link_params), tabindex="-1")
    place = {"x": area.box.left, "y": area.box.top, "width": area.box.width, "height": area.box.height}
    ElementTree.SubElement(anchor, "rect", {name: f"{value:.1f}" for name, value in place.items()})
    ElementTree.SubElement(anchor, "title").text = area.caption
    return anchor
