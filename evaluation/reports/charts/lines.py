"""Lines that are named at their right ends or, in a narrow chart, below."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from evaluation.reports.charts import palette
from evaluation.reports.charts.canvas import (
    LINE,
    MARGIN,
    SHORT_LINE,
    WIDTH,
    Box,
    Canvas,
    Guide,
    LinkArea,
    Point,
    ticks,
)
from evaluation.reports.charts.fonts import SMALL, SMALLEST, names_fit
from evaluation.reports.charts.palette import Marker

_RING = Marker(palette.TEXT, hollow=True)
# In hexadecimal, after a colour.
_BAND_OPACITY = "1f"
_LONGEST_NAME = 280
_LEFT, _TOP, _FOOT, _LEADER = 40, 32, 44, 30


@dataclass(frozen=True)
class Line:
    caption: str
    marker: Marker
    points: Sequence[tuple[float, float]]
    link_params: dict[str, str]
    # The interval at each point that has one: x, low and high.
    band: Sequence[tuple[float, float, float]] = ()


@dataclass(frozen=True)
class Lines:
    lines: Sequence[Line]
    x_title: str
    x_ticks: Sequence[float]
    # Upright, at a value of x.
    guides: Sequence[Guide] = ()
    rings: Sequence[tuple[float, float]] = ()
    y_title: str = "MSR"

    def draw(self, width: float, tallest: float) -> Iterator[Canvas]:
        room, size = names_fit([line.caption for line in self.lines], _LONGEST_NAME)
        if width < WIDTH:
            box = Box(_LEFT, _TOP, width - _LEFT - LINE, 200)
        else:
            box = Box(
                _LEFT, _TOP, width - _LEFT - room - _LEADER - 24, max(260, (LINE + 4) * len(self.lines))
            )
        canvas = Canvas(width, box.bottom + _FOOT)
        self._draw_axes(canvas, box)
        self._draw_lines(canvas, box)
        if width < WIDTH:
            self._draw_legend(canvas)
        else:
            self._draw_names(canvas, box, room, size)
        yield canvas

    @cached_property
    def _span(self) -> tuple[float, float]:
        values = [y for line in self.lines for _, *ends in (*line.points, *line.band) for y in ends]
        low, high = 5 * math.floor(min(values) / 5 - 0.1), 5 * math.ceil(max(values) / 5 + 0.1)
        return max(0, low), min(100, high)

    def _place(self, box: Box, x: float, y: float) -> Point:
        (low, high), first, last = self._span, self.x_ticks[0], self.x_ticks[-1]
        across, up = (x - first) / (last - first or 1), (min(max(y, low), high) - low) / (high - low)
        return box.left + box.width * across, box.bottom - box.height * up

    def _draw_axes(self, canvas: Canvas, box: Box) -> None:
        faint = {"size": SMALL, "color": palette.MUTED}
        canvas.text(MARGIN, LINE / 2, self.y_title, size=SMALL, weight="bold")
        canvas.text(box.left + box.width / 2, canvas.height - 12, self.x_title, size=SMALL, ha="center")
        for value in ticks(*self._span, most=7):
            y = self._place(box, 0, value)[1]
            canvas.line([(box.left, y), (box.right, y)])
            canvas.text(box.left - 8, y, f"{value:g}", ha="right", **faint)
        for value in self.x_ticks[:: math.ceil(len(self.x_ticks) * 24 / box.width)]:
            canvas.text(self._place(box, value, 0)[0], box.bottom + 14, f"{value:g}", ha="center", **faint)
        for guide in self.guides:
            x = self._place(box, guide.value, 0)[0]
            canvas.upright(x, box, palette.MUTED, 0.9, "--")
            canvas.text(x, box.top - 9, guide.caption, size=SMALL, ha="center")

    def _draw_lines(self, canvas: Canvas, box: Box) -> None:
        for line in self.lines:
            if line.band:
                edges = [(x, low) for x, low, _ in line.band] + [(x, high) for x, _, high in line.band[::-1]]
                canvas.shape([self._place(box, *edge) for edge in edges], line.marker.colour + _BAND_OPACITY)
            points = [self._place(box, *point) for point in line.points]
            canvas.line(points, line.marker.colour, 1.6, "--" if line.marker.dashed else "-")
            for point in points:
                canvas.mark(*point, line.marker)
        for ring in self.rings:
            canvas.mark(*self._place(box, *ring), _RING)

    def _draw_legend(self, canvas: Canvas) -> None:
        for line in self.lines:
            y = canvas.height + SHORT_LINE / 2
            canvas.line(
                [(MARGIN, y), (MARGIN + 20, y)], line.marker.colour, 1.6, "--" if line.marker.dashed else "-"
            )
            canvas.mark(MARGIN + 10, y, line.marker)
            canvas.name(MARGIN + 26, y, line.caption, canvas.width - 2 * MARGIN - 26, size=SMALLEST + 0.5)
            canvas.height += SHORT_LINE
        canvas.height += MARGIN

    def _draw_names(self, canvas: Canvas, box: Box, room: float, size: float) -> None:
        lines = sorted(self.lines, key=lambda line: -line.points[-1][1])
        ends = [self._place(box, *line.points[-1]) for line in lines]
        left = box.right + _LEADER
        for line, end, y in zip(lines, ends, _spread([y for _, y in ends], box.bottom), strict=True):
            if line.points[-1][0] == self.x_ticks[-1]:
                canvas.line([end, (left - 8, y)], line.marker.colour, 0.5)
            canvas.mark(left, y, line.marker)
            canvas.name(left + 2 * MARGIN, y, line.caption, room, size=size)
            strip = Box(left - MARGIN, y - LINE / 2, canvas.width - left, LINE)
            canvas.link_areas.append(LinkArea(strip, line.caption, line.link_params))


def _spread(wanted: list[float], lowest: float) -> list[float]:
    """Moves rising places apart until each has a line of its own."""
    places: list[float] = []
    for place in wanted:
        places.append(max(place, places[-1] + LINE) if places else place)
    return [min(place, lowest - LINE * (len(places) - 1 - number)) for number, place in enumerate(places)]
