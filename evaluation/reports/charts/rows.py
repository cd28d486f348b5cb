"""A chart with a named row for each thing, and panes side by side that all show those rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from evaluation.reports.charts import inks
from evaluation.reports.charts.canvas import LINE, MARGIN, SMALL, WIDTH, Box, Canvas, Spot, names_fit

_GUTTER = 20
_LONGEST_NAME = 260
_FOOT = 24


@dataclass(frozen=True)
class Row:
    caption: str
    behind: dict[str, str]
    # Such as a rank.
    prefix: str = ""
    faint: bool = False
    # A further row of the thing above, whose name is not written again.
    continued: bool = False


class Pane(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def share(self) -> float:
        """Its width in proportion to the other panes'."""

    @property
    def captioned(self) -> tuple[bool, bool]:
        """Whether it needs a line for captions above its rows, and below its axis."""

    def draw(self, canvas: Canvas, box: Box) -> None: ...


@dataclass(frozen=True)
class Rows:
    rows: Sequence[Row]
    panes: Sequence[Pane]
    row_height: float = 24

    def draw(self) -> Canvas:
        above, below = (LINE * any(pane.captioned[side] for pane in self.panes) for side in (0, 1))
        titles = LINE / 2
        top, height = titles + LINE * 0.7 + above * 0.8, len(self.rows) * self.row_height
        canvas = Canvas(top + height + _FOOT + below)
        left = self._draw_names(canvas, top)
        unit = (WIDTH - left - _GUTTER * len(self.panes)) / sum(pane.share for pane in self.panes)
        for pane in self.panes:
            box = Box(left + _GUTTER - MARGIN, top, pane.share * unit, height)
            canvas.name(box.left, titles, pane.title, box.width + _GUTTER / 2, size=SMALL, weight="bold")
            pane.draw(canvas, box)
            left += box.width + _GUTTER
        return canvas

    def _draw_names(self, canvas: Canvas, top: float) -> float:
        left = MARGIN + 20 * any(row.prefix for row in self.rows)
        room, size = names_fit([row.caption for row in self.rows], _LONGEST_NAME)
        grouped = any(row.continued for row in self.rows)
        for number, row in enumerate(self.rows):
            band = Box(0, top + number * self.row_height, WIDTH, self.row_height)
            middle = band.top + band.height / 2
            if not row.continued:
                colour = inks.MUTED if row.faint else inks.TEXT
                canvas.name(left, middle, row.caption, room, size=size, color=colour)
            if grouped and number and not row.continued:
                canvas.rule(band.top)
            if row.prefix:
                canvas.text(left - 7, middle, row.prefix, size=SMALL, color=inks.MUTED, ha="right")
            canvas.spots.append(Spot(band, row.caption, row.behind))
        return left + room
