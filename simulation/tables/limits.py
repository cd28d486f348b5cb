"""What a file may hold. Ten times the paper's design is 216,000 items in about 250 MB."""

from simulation.errors import InputError

GB = 1024**3
FILE_BYTES = 8 * GB
# A JSON document and an unpacked workbook are read into memory whole.
WHOLE_BYTES = 1 * GB
ROWS = 10_000_000
COLUMNS = 2_000
CELL_CHARACTERS = 1_000_000
LINE_CHARACTERS = 20_000_000
WORKBOOK_CELLS = 30_000_000
NESTING = 20
# How far down the header may be, and how many rows are looked at to tell the layout.
SAMPLE_ROWS = 100


def check_size(size: int, limit: int, thing: str) -> None:
    if size > limit:
        raise InputError(
            f"The {thing} holds {size / GB:.1f} GB, and the limit is {limit // GB} GB. Split it."
        )
