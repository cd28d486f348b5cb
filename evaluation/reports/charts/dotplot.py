"""A chart with a named row for each thing, and subplots side by side that all show those rows."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from annotation.stats.intervals import DIFFERENCE, PERCENT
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
    legend_places,
    ticks,
)
from evaluation.reports.charts.fonts import SMALL, SMALLEST, names_fit, width_of, wrapped
from evaluation.reports.charts.palette import Marker

_FOOT = 22
_FIGURE_ROOM = 38
_PRINT_ROW = 15
# Of the chart's width, the most that names take before they move to lines of their own.
_NAMES_SHARE = 0.27
_BOLD = 1.15

# The middle of each row that is drawn, by its number.
Middles = dict[int, float]


@dataclass(frozen=True)
class Row:
    caption: str
    link_params: dict[str, str]
    # Such as a rank.
    prefix: str = ""
    faint: bool = False
    # A further row of the thing above, whose name is not written again.
    continued: bool = False


class Subplot(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def least(self) -> float:
        """The width that it needs."""

    @property
    def share(self) -> float:
        """Its part of the width that is left over."""

    @property
    def spare(self) -> int:
        """In a narrow chart the highest is left out first, and 0 never."""

    def caption_lines(self, width: float) -> int:
        """How many it needs above its rows."""

    def draw(self, canvas: Canvas, box: Box, middles: Middles) -> None: ...


@dataclass(frozen=True)
class DotPlot:
    rows: Sequence[Row]
    subplots: Sequence[Subplot]
    row_height: float = 24

    def draw(self, width: float, tallest: float) -> Iterator[Canvas]:
        layout = _Layout(self, width)
        first = 0
        while first < len(self.rows):
            canvas, first = layout.page(first, tallest)
            yield canvas


class _Layout:
    def __init__(self, plot: DotPlot, width: float) -> None:
        self.rows, self.width, narrow = plot.rows, width, width < WIDTH
        self.row_height = _PRINT_ROW if narrow else plot.row_height
        self.indent = MARGIN + (20 if any(row.prefix for row in self.rows) else 0)
        captions, gutter = [row.caption for row in self.rows], 12 if narrow else 20
        self.room, self.size = names_fit(captions, _NAMES_SHARE * width, SMALL if narrow else 12)
        left = self.indent + self.room + gutter
        needed = sum(each.least + gutter for each in plot.subplots if not each.spare)
        too_long = max(width_of(caption, SMALLEST) for caption in captions) > self.room + 1
        self.names_above = narrow and (too_long or left + needed > width)
        if self.names_above:
            left = MARGIN + 4
            self.room, self.size = names_fit(captions, width - self.indent - MARGIN, SMALLEST + 0.5)
        self.spans = _share_out(plot.subplots, left, width - MARGIN, gutter)
        self.titles = [
            wrapped(each.title, (room + gutter / 2) / _BOLD, SMALLEST + 0.5) for each, _, room in self.spans
        ]
        captioned = max(each.caption_lines(room) for each, _, room in self.spans)
        self.top = SHORT_LINE * (max(map(len, self.titles)) + captioned) + MARGIN

    def page(self, first: int, tallest: float) -> tuple[Canvas, int]:
        """Draws the rows from `first` on, as far as they fit. Also gives the first that did not."""
        canvas, y = Canvas(self.width), float(self.top)
        middles: Middles = {}
        for number, row in enumerate(self.rows[first:], first):
            if not row.continued and middles and y + self._group_height(number) > tallest - 4 * LINE:
                break
            top = y
            if not row.continued or not middles:
                y = self._draw_name(canvas, row, y, ruled=bool(middles))
            middles[number], y = y + self.row_height / 2, y + self.row_height
            canvas.link_areas.append(LinkArea(Box(0, top, self.width, y - top), row.caption, row.link_params))
        canvas.height = y + _FOOT
        for (subplot, left, room), title in zip(self.spans, self.titles, strict=True):
            for line, words in enumerate(title):
                canvas.text(left, SHORT_LINE * (line + 0.6), words, size=SMALLEST + 0.5, weight="bold")
            subplot.draw(canvas, Box(left, self.top, room, y - self.top), middles)
        return canvas, max(middles) + 1

    def _group_height(self, first: int) -> float:
        further = next(
            (n for n, row in enumerate(self.rows[first + 1 :]) if not row.continued),
            len(self.rows) - first - 1,
        )
        return self.row_height * (1 + further) + (SHORT_LINE if self.names_above else 0)

    def _draw_name(self, canvas: Canvas, row: Row, top: float, ruled: bool) -> float:
        """Gives the top of the row's marks."""
        y = top + (SHORT_LINE * 0.6 if self.names_above else self.row_height / 2)
        colour = palette.MUTED if row.faint else palette.TEXT
        # Above its marks, a name lies across the grid.
        backing = {"bbox": {"facecolor": palette.PAPER, "linewidth": 0, "pad": 0}} if self.names_above else {}
        canvas.name(self.indent, y, row.caption, self.room, size=self.size, color=colour, **backing)
        if row.prefix:
            canvas.text(self.indent - 7, y, row.prefix, size=SMALLEST, color=palette.MUTED, ha="right")
        if ruled and (self.names_above or any(each.continued for each in self.rows)):
            canvas.line([(MARGIN, top), (self.width - MARGIN, top)])
        return top + SHORT_LINE if self.names_above else top


def _share_out(
    subplots: Sequence[Subplot], left: float, right: float, gutter: float
) -> list[tuple[Subplot, float, float]]:
    """The subplots that fit, each with its left edge and width."""
    kept = list(subplots)

    def left_over() -> float:
        return right - left - sum(each.least + gutter for each in kept) + gutter

    while left_over() < 0 and any(each.spare for each in kept):
        kept.remove(max(reversed(kept), key=lambda each: each.spare))
    unit, spans = left_over() / sum(each.share for each in kept), []
    for subplot in kept:
        spans.append((subplot, left, subplot.least + subplot.share * unit))
        left += spans[-1][2] + gutter
    return spans


@dataclass(frozen=True)
class Dot:
    value: float | None
    ci: Sequence[float] | None
    marker: Marker


@dataclass(frozen=True)
class Dots:
    """Estimates with their intervals."""

    title: str
    dots: Sequence[Dot | None]
    share: float = 1
    guides: Sequence[Guide] = ()
    # The paper's figures, which are named apart from ours.
    paper: Sequence[Guide] = ()
    # Differences, which get a line at zero and a sign.
    signed: bool = False
    spare: int = 0
    least = 96.0

    def caption_lines(self, width: float) -> int:
        return max((line + 1 for _, line in self._caption_places(width).values()), default=0)

    def draw(self, canvas: Canvas, box: Box, middles: Middles) -> None:
        def x(value: float) -> float:
            return box.left + self._offset(value, box.width)

        self._draw_scale(canvas, box, x)
        for number, y in middles.items():
            if dot := self.dots[number]:
                canvas.text(box.right, y, self._figure(dot), size=SMALL, ha="right")
                if self._is_informative(dot):
                    canvas.line([(x(end), y) for end in dot.ci or ()], dot.marker.colour, 1.6)
                if dot.value is not None:
                    canvas.mark(x(dot.value), y, dot.marker)

    def _draw_scale(self, canvas: Canvas, box: Box, x: Callable[[float], float]) -> None:
        for value in ticks(*self._span, most=max(2, int((box.width - _FIGURE_ROOM) / 34))):
            canvas.upright(x(value), box)
            figure = f"{value:zg}".replace("-", "−")
            canvas.text(x(value), box.bottom + 10, figure, size=SMALLEST, color=palette.MUTED, ha="center")
        if self.signed:
            canvas.upright(x(0), box, palette.MUTED, 0.9)
        for guide in self.guides:
            canvas.upright(x(guide.value), box, palette.MUTED, 0.9, "--")
        for caption, (left, line) in self._caption_places(box.width).items():
            y = box.top - SHORT_LINE * (line + 0.6)
            canvas.name(box.left + left, y, caption, box.width + 8, size=SMALLEST, color=palette.MUTED)
        for guide in self.paper:
            canvas.upright(x(guide.value), box, palette.TEXT, 1, ":")
        if self.paper:
            figures = ", ".join(f"{guide.caption} {guide.value:.1f}" for guide in self.paper)
            canvas.footnote(f"Dotted, from the paper: {figures}".replace("-", "−"), style="italic")

    def _offset(self, value: float, width: float) -> float:
        low, high = self._span
        return (width - _FIGURE_ROOM) * (min(max(value, low), high) - low) / (high - low)

    def _caption_places(self, width: float) -> dict[str, tuple[float, int]]:
        """Each guide's caption takes the lowest line on which it meets no other."""
        places: dict[str, tuple[float, int]] = {}
        ends = [-math.inf] * len(self.guides)
        for guide in sorted(self.guides, key=lambda guide: guide.value):
            room = width_of(guide.caption, SMALLEST)
            left = max(min(self._offset(guide.value, width) - room / 2, width - room), -4)
            line = next(line for line, end in enumerate(ends) if end + 10 <= left)
            places[guide.caption], ends[line] = (left, line), left + room
        return places

    def _figure(self, dot: Dot) -> str:
        if dot.value is None:
            return "–"
        return f"{dot.value:{'+' if self.signed else ''}z.1f}".replace("-", "−")

    def _is_informative(self, dot: Dot) -> bool:
        return bool(dot.ci) and not (DIFFERENCE if self.signed else PERCENT).is_covered_by(dot.ci or ())

    @cached_property
    def _span(self) -> tuple[float, float]:
        dots = [dot for dot in self.dots if dot]
        values = [dot.value for dot in dots if dot.value is not None]
        values += [end for dot in dots if self._is_informative(dot) for end in dot.ci or ()]
        values += [guide.value for guide in (*self.guides, *self.paper)] + ([0] if self.signed else [])
        low, high = min(values, default=0), max(values, default=100)
        low, high = 5 * math.floor(low / 5 - 0.2), 5 * math.ceil(high / 5 + 0.2)
        # An interval from few clusters can reach beyond what a score can be.
        return max(low, -100 if self.signed else 0), min(high, 100)


@dataclass(frozen=True)
class Bars:
    """Percentages that add up to 100. A row without any has None."""

    title: str
    parts: Sequence[Sequence[float] | None]
    # By the caption of the part.
    colours: Mapping[str, str]
    share: float = 1
    spare: int = 1
    least = 84.0

    def caption_lines(self, width: float) -> int:
        return 1 + max(line for _, line in legend_places(self.colours, width).values())

    def draw(self, canvas: Canvas, box: Box, middles: Middles) -> None:
        canvas.legend(box.left, box.top - SHORT_LINE * self.caption_lines(box.width), box.width, self.colours)
        height = 12 if canvas.width < WIDTH else 14
        for number, y in middles.items():
            left = box.left
            for part, colour in zip(self.parts[number] or (), self.colours.values(), strict=False):
                width = box.width * part / 100
                canvas.shape(Box(left, y - height / 2, width, height).corners, colour)
                if width > 15:
                    ink = palette.ON_DARK if colour == palette.CORRECT else palette.ON_LIGHT
                    canvas.text(left + width / 2, y, f"{part:.0f}", size=SMALLEST, color=ink, ha="center")
                left += width


@dataclass(frozen=True)
class Words:
    title: str
    words: Sequence[str]
    spare: int = 0
    share = 0.05

    @property
    def least(self) -> float:
        heading = max(_BOLD * width_of(word, SMALLEST) for word in self.title.split())
        return max(heading, names_fit(self.words, 100, SMALLEST + 0.5)[0])

    def caption_lines(self, width: float) -> int:
        return 0

    def draw(self, canvas: Canvas, box: Box, middles: Middles) -> None:
        for number, y in middles.items():
            canvas.name(
                box.left, y, self.words[number], box.width + 4, size=SMALLEST + 0.5, color=palette.MUTED
            )
