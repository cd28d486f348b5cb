"""What a file may hold. Ten times the paper's design is 216,000 items in about 250 MB."""

import lzma
import zipfile
import zlib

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
# A sheet takes memory for every cell up to its last. Beyond the first figure, one in so many must be filled.
SPARSE_CELLS, SPARSEST = 2_000_000, 50
# As in Excel.
HEADER_COLUMNS = 16_384
# How many times its own size a zip archive may unpack to, once that is more than the second figure.
PACKING, SMALL_BYTES = 500, 20_000_000
NESTING = 20
# How far down the header may be, and how many rows are looked at to tell the layout.
SAMPLE_ROWS = 100
# What reading a damaged, encrypted or oddly compressed zip archive can raise.
ZIP_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    RuntimeError,
    LookupError,
    ValueError,
    OSError,
)


def check_size(size: int, limit: int, thing: str) -> None:
    if size > limit:
        raise InputError(
            f"The {thing} holds {size / GB:.1f} GB, and the limit is {limit // GB} GB. Split it."
        )


def check_unpacked(unpacked: int, packed: int, limit: int, thing: str) -> None:
    check_size(unpacked, limit, f"unpacked {thing}")
    if unpacked > max(SMALL_BYTES, PACKING * packed):
        raise InputError(f"The {thing} unpacks to over {PACKING} times its size. Save the table as CSV.")
