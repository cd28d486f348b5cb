"""A grid of scores, coloured by how far each lies above or below guessing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from evaluation.reports.charts import inks
from evaluation.reports.charts.canvas import (
    LINE,
    MARGIN,
    SMALL,
    WIDTH,
    Box,
    Canvas,
    Spot,
    legend_height,
    width_of,
)
from evaluation.reports.charts.inks import Ink
from evaluation.reports.charts.rows import Row

_ROW = 24
_LONGEST_NAME, _LONGEST_HEADING, _WIDEST_CELL = 230, 140, 130
_SCALE = (inks.INCORRECT, inks.GUESSING, inks.CORRECT)
_LEGEND = [
    ("MSR 0", Ink(inks.INCORRECT, "s")),
    ("50, as by guessing", Ink(inks.GUESSING, "s")),
    ("100", Ink(inks.CORRECT, "s")),
]
_DARK_FROM = 90


@dataclass(frozen=True)
class Heatmap:
    rows: Sequence[Row]
    columns: Sequence[Row]
    values: Sequence[Sequence[float | None]]

    def draw(self) -> Canvas:
        room = min(max(width_of(row.caption) for row in self.rows), _LONGEST_NAME)
        cell = min((WIDTH - room - 4 * MARGIN) / len(self.columns), _WIDEST_CELL)
        heading = min(max(width_of(column.caption, SMALL) for column in self.columns), _LONGEST_HEADING)
        upright = heading > cell - MARGIN
        top = legend_height(_LEGEND) + (heading + MARGIN if upright else LINE)
        box = Box(room + 3 * MARGIN, top, cell * len(self.columns), _ROW * len(self.rows))
        canvas = Canvas(top + box.height + MARGIN)
        canvas.legend(_LEGEND)
        for number, row in enumerate(self.rows):
            canvas.name(MARGIN, top + _ROW * (number + 0.5), row.caption, room)
        style = {"rotation": 90, "rotation_mode": "anchor"} if upright else {"ha": "center"}
        for number, column in enumerate(self.columns):
            x, y = box.left + cell * (number + 0.5), top - (MARGIN if upright else LINE / 2)
            canvas.name(x, y, column.caption, heading, size=SMALL, **style)
        self._draw_cells(canvas, box, cell)
        return canvas

    def _draw_cells(self, canvas: Canvas, box: Box, cell: float) -> None:
        from matplotlib.colors import LinearSegmentedColormap

        axes = canvas.axes(box)
        grid = [[math.nan if value is None else value for value in values] for values in self.values]
        colours = LinearSegmentedColormap.from_list("msr", _SCALE)
        axes.pcolormesh(grid, cmap=colours, vmin=0, vmax=100, edgecolors=inks.PAPER, linewidth=1.5)
        axes.set(ylim=(len(self.rows), 0), xticks=[], yticks=[])
        for down, (row, values) in enumerate(zip(self.rows, self.values, strict=True)):
            for across, (column, value) in enumerate(zip(self.columns, values, strict=True)):
                if value is not None:
                    place = Box(box.left + cell * across, box.top + _ROW * down, cell, _ROW)
                    _draw_figure(canvas, place, value)
                    caption = f"{row.caption}, {column.caption}: {value:.1f}"
                    canvas.spots.append(Spot(place, caption, row.behind | column.behind))


def _draw_figure(canvas: Canvas, cell: Box, value: float) -> None:
    figure, size = (f"{value:.1f}", SMALL) if cell.width > 40 else (f"{value:.0f}", SMALL - 1)
    colour = inks.ON_DARK if value >= _DARK_FROM else inks.ON_LIGHT
    x, y = cell.left + cell.width / 2, cell.top + cell.height / 2
    canvas.text(x, y, figure, size=size, color=colour, ha="center")
