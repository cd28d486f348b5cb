"""A grid of scores from 0 to 100, in which the low ones stand out."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from evaluation.reports.charts import palette
from evaluation.reports.charts.canvas import LINE, MARGIN, SMALL, WIDTH, Box, Canvas, LinkArea, names_fit
from evaluation.reports.charts.dotplot import Row

MOST_COLUMNS = 32
_ROW = 21
_LONGEST_NAME, _LONGEST_HEADING, _WIDEST_CELL = 260, 130, 140
_SCALE = {0: palette.WORST, 50: palette.INCORRECT, 75: palette.MIDDLING, 100: palette.CORRECT}
_DARK_FROM = 96


@dataclass(frozen=True)
class Cell:
    row: Row
    # What a row is about, if its rater has several.
    part: str
    column: Row
    value: float


@dataclass(frozen=True)
class Heatmap:
    measure: str
    cells: Sequence[Cell]
    # The captions of the columns to draw, in order.
    columns: Sequence[str]

    def draw(self) -> Canvas:
        rows = list(dict.fromkeys((cell.row.caption, cell.part) for cell in self.cells))
        room, size = names_fit([caption for caption, _ in rows], _LONGEST_NAME)
        left = room + 3 * MARGIN + (44 if any(part for _, part in rows) else 0)
        width = min((WIDTH - left - MARGIN) / len(self.columns), _WIDEST_CELL)
        heading, heading_size = names_fit(self.columns, _LONGEST_HEADING, SMALL)
        upright = heading > width - MARGIN
        box = Box(
            left, LINE + (heading + MARGIN if upright else LINE), width * len(self.columns), _ROW * len(rows)
        )
        canvas = Canvas(box.top + box.height + MARGIN)
        canvas.legend(
            MARGIN, LINE / 2, {f"{value}": colour for value, colour in _SCALE.items()}, self.measure
        )
        for number, (caption, part) in enumerate(rows):
            y = box.top + _ROW * (number + 0.5)
            if not number or caption != rows[number - 1][0]:
                canvas.name(MARGIN, y, caption, room, size=size)
            canvas.text(room + 2 * MARGIN, y, part, size=SMALL, color=palette.MUTED)
        style = {"rotation": 90, "rotation_mode": "anchor"} if upright else {"ha": "center"}
        for number, caption in enumerate(self.columns):
            x, y = box.left + width * (number + 0.5), box.top - (MARGIN if upright else LINE / 2)
            canvas.name(x, y, caption, heading, size=heading_size, **style)
        self._draw_cells(canvas, box, rows)
        return canvas

    def _draw_cells(self, canvas: Canvas, box: Box, rows: list[tuple[str, str]]) -> None:
        from matplotlib.colors import LinearSegmentedColormap

        grid, width = [[math.nan] * len(self.columns) for _ in rows], box.width / len(self.columns)
        for cell in self.cells:
            if cell.column.caption in self.columns:
                down, across = (
                    rows.index((cell.row.caption, cell.part)),
                    self.columns.index(cell.column.caption),
                )
                grid[down][across] = cell.value
                _draw_figure(canvas, Box(box.left + width * across, box.top + _ROW * down, width, _ROW), cell)
        colours = LinearSegmentedColormap.from_list(
            "", [(value / 100, marker) for value, marker in _SCALE.items()]
        )
        axes = canvas.axes(box)
        axes.pcolormesh(grid, cmap=colours, vmin=0, vmax=100, edgecolors=palette.PAPER, linewidth=1.5)
        axes.set(ylim=(len(rows), 0), xticks=[], yticks=[])


def lowest_first(cells: Iterable[Cell]) -> list[str]:
    """The captions of the columns, by their mean."""
    values: dict[str, list[float]] = {}
    for cell in cells:
        values.setdefault(cell.column.caption, []).append(cell.value)
    return sorted(values, key=lambda caption: fmean(values[caption]))


def _draw_figure(canvas: Canvas, box: Box, cell: Cell) -> None:
    figure, size = (f"{cell.value:.1f}", SMALL) if box.width > 40 else (f"{cell.value:.0f}", SMALL - 1.5)
    colour = palette.ON_DARK if cell.value >= _DARK_FROM else palette.ON_LIGHT
    canvas.text(
        box.left + box.width / 2, box.top + box.height / 2, figure, size=size, color=colour, ha="center"
    )
    caption = ", ".join(filter(None, (cell.row.caption, cell.column.caption, cell.part)))
    canvas.link_areas.append(
        LinkArea(box, f"{caption}: {cell.value:.1f}", cell.row.link_params | cell.column.link_params)
    )
