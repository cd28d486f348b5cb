"""A Matplotlib figure laid out in pixels from its top left corner.

It has no `Axes`, since making one takes longer than drawing all that a subplot holds.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from evaluation.reports.charts import fonts, palette
from evaluation.reports.charts.fonts import SIZE, SMALLEST, width_of
from evaluation.reports.charts.palette import Marker

if TYPE_CHECKING:
    from matplotlib.figure import Figure

WIDTH = 960
MARGIN = 6
LINE = 18
SHORT_LINE = 13
_MARKER = 6.5

Point = tuple[float, float]


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def corners(self) -> list[Point]:
        return [
            (self.left, self.top),
            (self.right, self.top),
            (self.right, self.bottom),
            (self.left, self.bottom),
        ]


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
    def __init__(self, width: float, height: float = 0) -> None:
        self.width, self.height = width, height
        self.link_areas: list[LinkArea] = []
        self.texts: list[tuple[Point, str, dict[str, Any]]] = []
        self._lines: list[tuple[Sequence[Point], str, float, str]] = []
        self._shapes: list[tuple[Sequence[Point], Any]] = []
        self._marks: dict[Marker, list[Point]] = defaultdict(list)

    @property
    def words(self) -> str:
        return "".join(words for _, words, _ in self.texts)

    def text(self, x: float, y: float, words: str, **style: Any) -> None:
        usual = {"va": "center_baseline", "size": SIZE, "color": palette.TEXT}
        self.texts.append(((x, y), fonts.printable(words), usual | style))

    def name(self, x: float, y: float, words: str, room: float, **style: Any) -> None:
        """Writes users' text, which can be of any length."""
        words, size = fonts.fit(words, room, style.pop("size", SIZE))
        self.text(x, y, words, size=size, **style)

    def footnote(self, words: str, **style: Any) -> None:
        room = self.width - 2 * MARGIN
        for line in fonts.wrapped(words, room, SMALLEST):
            self.name(MARGIN, self.height + SHORT_LINE / 2, line, room, size=SMALLEST, **style)
            self.height += SHORT_LINE

    def mark(self, x: float, y: float, marker: Marker) -> None:
        self._marks[marker].append((x, y))

    def line(
        self, points: Sequence[Point], colour: str = palette.GRID, width: float = 0.6, dashes: str = "-"
    ) -> None:
        self._lines.append((points, colour, width, dashes))

    def upright(
        self, x: float, box: Box, colour: str = palette.GRID, width: float = 0.6, dashes: str = "-"
    ) -> None:
        self.line([(x, box.top), (x, box.bottom)], colour, width, dashes)

    def shape(self, corners: Sequence[Point], colour: Any) -> None:
        self._shapes.append((corners, colour))

    def legend(self, left: float, top: float, room: float, colours: Mapping[str, str]) -> None:
        for caption, (x, line) in legend_places(colours, room).items():
            y = top + SHORT_LINE * (line + 0.5)
            self.mark(left + x + 3, y, Marker(colours[caption], "s"))
            self.text(left + x + 9, y, caption, size=SMALLEST, color=palette.MUTED)

    def figure(self, scale: float = 1, *, with_text: bool = True) -> "Figure":
        """`scale` is the size of a pixel, in points."""
        fonts.set_up()
        from matplotlib.collections import LineCollection, PolyCollection
        from matplotlib.figure import Figure
        from matplotlib.lines import Line2D
        from matplotlib.transforms import Affine2D

        size = (self.width * scale / 72, self.height * scale / 72)
        figure = Figure(figsize=size, dpi=72, facecolor=palette.PAPER)
        place = Affine2D().scale(1 / self.width, -1 / self.height).translate(0, 1) + figure.transFigure
        if self._shapes:
            corners, fills = zip(*self._shapes, strict=True)
            figure.add_artist(PolyCollection(corners, facecolors=fills, linewidths=0, transform=place))
        if self._lines:
            points, colours, widths, dashes = zip(*self._lines, strict=True)
            style: dict[str, Any] = {"colors": colours, "linestyles": list(dashes), "transform": place}
            figure.add_artist(LineCollection(points, linewidths=[each * scale for each in widths], **style))
        for marker, spots in self._marks.items():
            style = {"marker": marker.shape, "color": marker.colour, "linestyle": "", "transform": place}
            style |= {"fillstyle": "none", "mew": 0.9 * scale} if marker.hollow else {"mew": 0}
            xs, ys = zip(*spots, strict=True)
            figure.add_artist(Line2D(xs, ys, markersize=_MARKER * scale, zorder=2.5, **style))
        for (x, y), words, style in self.texts if with_text else []:
            font = {"size": style["size"] * scale, "family": fonts.families(words)}
            figure.text(x / self.width, 1 - y / self.height, words, **style | font)
        return figure


class Chart(Protocol):
    def draw(self, width: float, tallest: float) -> Iterator[Canvas]:
        """More than one, if one would be taller than that."""


def legend_places(captions: Mapping[str, str], room: float) -> dict[str, tuple[float, int]]:
    """How far from the left each caption stands, and on which line."""
    places, x, line = {}, 0.0, 0
    for caption in captions:
        width = width_of(caption, SMALLEST) + 9
        if x and x + width > room:
            x, line = 0, line + 1
        places[caption] = x, line
        x += width + 7
    return places


def ticks(low: float, high: float, most: int) -> list[float]:
    from matplotlib.ticker import MaxNLocator

    found = MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(low, high)
    return [float(value) for value in found if low <= value <= high]
