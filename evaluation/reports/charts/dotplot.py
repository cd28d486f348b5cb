"""A chart with a named row for each thing, and subplots side by side that all show those rows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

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
    width_of,
)
from evaluation.reports.charts.palette import Marker

_GUTTER = 20
_LONGEST_NAME = 260
_FOOT = 24

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FIGURE_ROOM = 38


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
    def share(self) -> float:
        """Its width in proportion to the other subplots'."""

    @property
    def captioned(self) -> tuple[bool, bool]:
        """Whether it needs a line for captions above its rows, and below its axis."""

    def draw(self, canvas: Canvas, box: Box) -> None: ...


@dataclass(frozen=True)
class DotPlot:
    rows: Sequence[Row]
    subplots: Sequence[Subplot]
    row_height: float = 24

    def draw(self) -> Canvas:
        above = LINE if any(subplot.captioned[0] for subplot in self.subplots) else 0
        below = LINE if any(subplot.captioned[1] for subplot in self.subplots) else 0
        titles = LINE / 2
        top, height = titles + LINE * 0.7 + above * 0.8, len(self.rows) * self.row_height
        canvas = Canvas(top + height + _FOOT + below)
        left = self._draw_names(canvas, top)
        unit = (WIDTH - left - _GUTTER * len(self.subplots)) / sum(subplot.share for subplot in self.subplots)
        for subplot in self.subplots:
            box = Box(left + _GUTTER - MARGIN, top, subplot.share * unit, height)
            canvas.name(box.left, titles, subplot.title, box.width + _GUTTER / 2, size=SMALL, weight="bold")
            subplot.draw(canvas, box)
            left += box.width + _GUTTER
        return canvas

    def _draw_names(self, canvas: Canvas, top: float) -> float:
        left = MARGIN + (20 if any(row.prefix for row in self.rows) else 0)
        room, size = names_fit([row.caption for row in self.rows], _LONGEST_NAME)
        grouped = any(row.continued for row in self.rows)
        for number, row in enumerate(self.rows):
            band = Box(0, top + number * self.row_height, WIDTH, self.row_height)
            middle = band.top + band.height / 2
            if not row.continued:
                colour = palette.MUTED if row.faint else palette.TEXT
                canvas.name(left, middle, row.caption, room, size=size, color=colour)
            if grouped and number and not row.continued:
                canvas.rule(band.top)
            if row.prefix:
                canvas.text(left - 7, middle, row.prefix, size=SMALL, color=palette.MUTED, ha="right")
            canvas.link_areas.append(LinkArea(band, row.caption, row.link_params))
        return left + room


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

    @property
    def captioned(self) -> tuple[bool, bool]:
        return bool(self.guides), bool(self.paper)

    def draw(self, canvas: Canvas, box: Box) -> None:
        plot = Box(box.left, box.top, box.width - _FIGURE_ROOM, box.height)
        axes = canvas.axes(plot)
        low, high = self._span()
        axes.set(xlim=(low, high), ylim=(box.height, 0), yticks=[])
        axes.locator_params(axis="x", nbins=max(2, int(plot.width / 28)), steps=[1, 2, 5, 10])
        axes.grid(axis="x")
        if self.signed:
            axes.axvline(0, color=palette.MUTED, linewidth=0.9)
        _draw_guides(canvas, axes, plot, self.guides)
        if self.paper:
            _draw_paper(canvas, axes, box, self.paper)
        for row, dot in enumerate(self.dots):
            y = box.height * (row + 0.5) / len(self.dots)
            if dot:
                _draw_dot(axes, dot, y)
                canvas.text(box.left + box.width, box.top + y, self._figure(dot), size=SMALL, ha="right")

    def _figure(self, dot: Dot) -> str:
        if dot.value is None:
            return "–"
        return f"{dot.value:{'+' if self.signed else ''}z.1f}".replace("-", "−")

    def _span(self) -> tuple[float, float]:
        dots = [dot for dot in self.dots if dot]
        values = [value for dot in dots for value in (dot.value, *(dot.ci or ())) if value is not None]
        values += [guide.value for guide in (*self.guides, *self.paper)] + ([0] if self.signed else [])
        low, high = min(values, default=0), max(values, default=100)
        low, high = 5 * math.floor(low / 5 - 0.2), 5 * math.ceil(high / 5 + 0.2)
        # An interval from few clusters can reach beyond what a score can be.
        return max(low, -100 if self.signed else 0), min(high, 100)


def _draw_dot(axes: "Axes", dot: Dot, y: float) -> None:
    if dot.value is None:
        return
    if dot.ci:
        axes.plot(dot.ci, (y, y), color=dot.marker.colour, scalex=False, scaley=False)
    axes.plot(
        dot.value, y, dot.marker.shape, color=dot.marker.colour, clip_on=False, scalex=False, scaley=False
    )


def _draw_guides(canvas: Canvas, axes: "Axes", box: Box, guides: Sequence[Guide]) -> None:
    (low, high), taken = axes.get_xlim(), -math.inf
    for guide in sorted(guides, key=lambda guide: guide.value):
        axes.axvline(guide.value, color=palette.MUTED, linewidth=0.9, linestyle="--")
        half = width_of(guide.caption, SMALL - 1) / 2
        middle = max(box.left + box.width * (guide.value - low) / (high - low), taken + half)
        canvas.text(
            middle, box.top - LINE * 0.45, guide.caption, size=SMALL - 1, color=palette.MUTED, ha="center"
        )
        taken = middle + half + 4


def _draw_paper(canvas: Canvas, axes: "Axes", box: Box, guides: Sequence[Guide]) -> None:
    for guide in guides:
        axes.axvline(guide.value, color=palette.TEXT, linewidth=1, linestyle=":")
    figures = ", ".join(f"{guide.caption} {guide.value:.1f}".replace("-", "−") for guide in guides)
    place = box.left + box.width, box.top + box.height + LINE * 1.6
    canvas.text(*place, f"Dotted, from the paper: {figures}", size=SMALL - 1, ha="right", style="italic")


@dataclass(frozen=True)
class Bars:
    """Percentages that add up to 100. A row without any has None."""

    title: str
    parts: Sequence[Sequence[float] | None]
    # By the caption of the part.
    colours: Mapping[str, str]
    share: float = 1
    captioned = (True, False)

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.legend(box.left, box.top - LINE * 0.45, self.colours)
        colours = list(self.colours.values())
        axes = canvas.axes(box)
        axes.set(xlim=(0, 100), ylim=(len(self.parts), 0), xticks=[0, 50, 100], yticks=[])
        for row, parts in enumerate(self.parts):
            if parts is None:
                continue
            spans = [(sum(parts[:number]), part) for number, part in enumerate(parts)]
            axes.broken_barh(spans, (row + 0.16, 0.68), facecolors=colours, linewidth=0)
            for (start, part), colour in zip(spans, colours, strict=True):
                if part * box.width / 100 > 15:
                    marker = palette.ON_DARK if colour == palette.CORRECT else palette.ON_LIGHT
                    place = {"ha": "center", "va": "center_baseline"}
                    axes.text(start + part / 2, row + 0.5, f"{part:.0f}", place, size=SMALL - 1, color=marker)


@dataclass(frozen=True)
class Words:
    title: str
    words: Sequence[str]
    share: float
    captioned = (False, False)

    def draw(self, canvas: Canvas, box: Box) -> None:
        for row, words in enumerate(self.words):
            y = box.top + box.height * (row + 0.5) / len(self.words)
            canvas.name(box.left, y, words, box.width + LINE, size=SMALL, color=palette.MUTED)
