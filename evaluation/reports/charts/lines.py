"""Lines that are named at their right ends."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from evaluation.reports.charts import palette
from evaluation.reports.charts.canvas import (
    LINE,
    MARGIN,
    SMALL,
    WIDTH,
    Box,
    Canvas,
    Guide,
    LinkArea,
    names_fit,
)
from evaluation.reports.charts.palette import Marker

if TYPE_CHECKING:
    from matplotlib.axes import Axes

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

    def draw(self) -> Canvas:
        room, size = names_fit([line.caption for line in self.lines], _LONGEST_NAME)
        box = Box(_LEFT, _TOP, WIDTH - _LEFT - room - _LEADER - 24, max(260, (LINE + 4) * len(self.lines)))
        canvas = Canvas(_TOP + box.height + _FOOT)
        canvas.text(MARGIN, LINE / 2, self.y_title, size=SMALL, weight="bold")
        canvas.text(box.left + box.width / 2, canvas.height - 10, self.x_title, size=SMALL, ha="center")
        axes = canvas.axes(box)
        self._draw_lines(axes)
        self._draw_names(canvas, axes, box, room, size)
        return canvas

    def _draw_lines(self, axes: "Axes") -> None:
        values = [y for line in self.lines for _, *ends in (*line.points, *line.band) for y in ends]
        low, high = (
            max(0, 5 * math.floor(min(values) / 5 - 0.1)),
            min(100, 5 * math.ceil(max(values) / 5 + 0.1)),
        )
        axes.set(xlim=(self.x_ticks[0], self.x_ticks[-1]), ylim=(low, high), xticks=self.x_ticks)
        axes.locator_params(axis="y", nbins=7, steps=[1, 2, 5, 10])
        axes.tick_params(pad=8)
        axes.grid(axis="y")
        for guide in self.guides:
            axes.axvline(guide.value, color=palette.MUTED, linewidth=0.9, linestyle="--", clip_on=False)
            above = axes.get_xaxis_transform()
            axes.text(guide.value, 1.02, guide.caption, transform=above, size=SMALL, ha="center")
        for line in self.lines:
            if line.band:
                x, lower, upper = zip(*line.band, strict=True)
                axes.fill_between(x, lower, upper, color=line.marker.colour, alpha=0.12, lw=0)
            style = line.marker.shape + ("--" if line.marker.dashed else "-")
            axes.plot(*zip(*line.points, strict=True), style, color=line.marker.colour, clip_on=False)
        if self.rings:
            axes.plot(*zip(*self.rings, strict=True), "o", color=palette.TEXT, fillstyle="none", mew=0.9)

    def _draw_names(self, canvas: Canvas, axes: "Axes", box: Box, room: float, size: float) -> None:
        (low, high), (first, last) = axes.get_ylim(), axes.get_xlim()
        scale = box.height / (high - low)
        lines = sorted(self.lines, key=lambda line: -line.points[-1][1])
        places = _spread([(high - line.points[-1][1]) * scale for line in lines], box.height)
        left = box.left + box.width + _LEADER
        for line, place in zip(lines, places, strict=True):
            leader = (last, last + (last - first) * (_LEADER - 8) / box.width)
            if line.points[-1][0] == last:
                ends = (line.points[-1][1], high - place / scale)
                axes.plot(leader, ends, color=line.marker.colour, linewidth=0.5, clip_on=False)
            canvas.mark(left, box.top + place, line.marker)
            canvas.name(left + 2 * MARGIN, box.top + place, line.caption, room, size=size)
            strip = Box(left - MARGIN, box.top + place - LINE / 2, WIDTH - left, LINE)
            canvas.link_areas.append(LinkArea(strip, line.caption, line.link_params))


def _spread(wanted: list[float], lowest: float) -> list[float]:
    """Moves rising places apart until each has a line of its own."""
    places: list[float] = []
    for place in wanted:
        places.append(max(place, places[-1] + LINE) if places else place)
    return [min(place, lowest - LINE * (len(places) - 1 - number)) for number, place in enumerate(places)]
