"""A grid of scores from 0 to 100, in which the low ones stand out."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from statistics import fmean
from typing import Any

from more_itertools import constrained_batches, divide

from evaluation.reports.charts import palette
from evaluation.reports.charts.canvas import LINE, MARGIN, SHORT_LINE, WIDTH, Box, Canvas, LinkArea
from evaluation.reports.charts.dotplot import Row
from evaluation.reports.charts.fonts import SMALL, SMALLEST, names_fit, width_of

MOST_COLUMNS = 32
_LONGEST_NAME, _LONGEST_HEADING = 260, 130
_NARROWEST_CELL, _WIDEST_CELL = 19, 140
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

    def draw(self, width: float, tallest: float) -> Iterator[Canvas]:
        """A narrow chart has its columns in several bands, one below the other."""
        layout, canvas = _Layout(self, width), None
        for columns in layout.bands:
            room = min(tallest, 1e9) - layout.heading - 5 * LINE
            for names in constrained_batches(self.parts, int(room), get_len=layout.height_of, strict=False):
                height = layout.heading + sum(map(layout.height_of, names))
                if canvas and canvas.height + height > tallest - 3 * LINE:
                    yield canvas
                    canvas = None
                canvas = canvas or self._begin(width)
                layout.draw(canvas, columns, names)
        yield canvas or self._begin(width)

    @cached_property
    def parts(self) -> dict[str, dict[str, dict[str, Cell]]]:
        """The cells by the caption of their row, their part and the caption of their column."""
        found: dict[str, dict[str, dict[str, Cell]]] = {}
        for cell in self.cells:
            found.setdefault(cell.row.caption, {}).setdefault(cell.part, {})[cell.column.caption] = cell
        return found

    def _begin(self, width: float) -> Canvas:
        canvas, left = Canvas(width, LINE), 2 * MARGIN + 1.15 * width_of(self.measure, SMALL)
        canvas.text(MARGIN, LINE / 2, self.measure, size=SMALL, weight="bold")
        canvas.legend(left, 2.5, width, {str(value): colour for value, colour in _SCALE.items()})
        return canvas


class _Layout:
    def __init__(self, grid: Heatmap, width: float) -> None:
        self.parts, narrow = grid.parts, width < WIDTH
        self.row = 15 if narrow else 21
        self.names_above = narrow and max(width_of(name, SMALLEST) for name in self.parts) > width / 4
        most = width - 2 * MARGIN if self.names_above else min(_LONGEST_NAME, width / 3.6)
        self.room, self.size = names_fit(self.parts, most, SMALLEST + 0.5 if narrow else 12)
        self.part_left = MARGIN if self.names_above else self.room + 2 * MARGIN
        self.left = self.part_left + (44 if any(cell.part for cell in grid.cells) else 0)
        across = width - self.left - MARGIN
        count = math.ceil(len(grid.columns) / (across // _NARROWEST_CELL))
        self.bands = [list(band) for band in divide(count, grid.columns)]
        self.cell = min(across / len(self.bands[0]), _WIDEST_CELL)
        self.caption_room, self.caption_size = names_fit(
            grid.columns, _LONGEST_HEADING, SMALLEST if narrow else SMALL
        )
        self.upright = self.caption_room > self.cell - MARGIN
        self.heading = self.caption_room + 2 * MARGIN if self.upright else LINE

    def height_of(self, name: str) -> int:
        return self.row * len(self.parts[name]) + (SHORT_LINE if self.names_above else 0)

    def draw(self, canvas: Canvas, columns: list[str], names: Sequence[str]) -> None:
        """Adds a block at the foot of the canvas."""
        top = canvas.height + self.heading
        style = {"rotation": 90, "rotation_mode": "anchor"} if self.upright else {"ha": "center"}
        for number, caption in enumerate(columns):
            x, y = self.left + self.cell * (number + 0.5), top - (MARGIN if self.upright else LINE / 2)
            canvas.name(x, y, caption, self.caption_room, size=self.caption_size, **style)
        for name in names:
            canvas.name(
                MARGIN,
                top + (SHORT_LINE if self.names_above else self.row) / 2,
                name,
                self.room,
                size=self.size,
            )
            top += SHORT_LINE if self.names_above else 0
            for part, cells in self.parts[name].items():
                if part:
                    canvas.text(self.part_left, top + self.row / 2, part, size=SMALLEST, color=palette.MUTED)
                for number, caption in enumerate(columns):
                    if caption in cells:
                        _draw_cell(
                            canvas,
                            Box(self.left + self.cell * number, top, self.cell, self.row),
                            cells[caption],
                        )
                top += self.row
        canvas.height = top + MARGIN


def lowest_first(cells: Iterable[Cell]) -> list[str]:
    """The captions of the columns, by their mean."""
    values: dict[str, list[float]] = {}
    for cell in cells:
        values.setdefault(cell.column.caption, []).append(cell.value)
    return sorted(values, key=lambda caption: fmean(values[caption]))


@cache
def _colours() -> Any:
    from matplotlib.colors import LinearSegmentedColormap

    return LinearSegmentedColormap.from_list("", [(value / 100, colour) for value, colour in _SCALE.items()])


def _draw_cell(canvas: Canvas, box: Box, cell: Cell) -> None:
    figure, size = (f"{cell.value:.1f}", SMALL) if box.width > 40 else (f"{cell.value:.0f}", SMALLEST)
    inside = Box(box.left + 0.7, box.top + 0.7, box.width - 1.4, box.height - 1.4)
    canvas.shape(inside.corners, _colours()(cell.value / 100))
    colour = palette.ON_DARK if cell.value >= _DARK_FROM else palette.ON_LIGHT
    canvas.text(
        box.left + box.width / 2, box.top + box.height / 2, figure, size=size, color=colour, ha="center"
    )
    caption = ", ".join(filter(None, (cell.row.caption, cell.column.caption, cell.part)))
    canvas.link_areas.append(
        LinkArea(box, f"{caption}: {cell.value:.1f}", cell.row.link_params | cell.column.link_params)
    )
