"""Turns a file's bytes into text."""

import codecs
import io
from collections.abc import Iterator
from typing import IO

from simulation.errors import InputError
from simulation.tables import limits

# What Excel and text editors save in when they do not use Unicode, with the names that the import page shows.
CODE_PAGES = {
    "cp1252": "Western European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
}
# A file with a byte-order mark says what it is, whatever encoding the user has named.
_MARKED = ("utf-8-sig", "utf-16", "utf-32")
_CANDIDATES = ["ascii", "utf-8", "utf-16-le", "utf-16-be", *_MARKED, *CODE_PAGES]
_SAMPLE_BYTES = 20_000_000
_TABLE_ADVICE = (
    "Save it as UTF-8 (in Excel, 'CSV UTF-8'), or name its encoding, such as cp1250, shift_jis or gbk."
)


class EncodingError(InputError):
    """The file cannot be read in the encoding that was found or named."""


def decode(data: bytes) -> str:
    """The text of a small file, without its byte-order mark."""
    return data.decode(detect(io.BytesIO(data), advice="Save the file as UTF-8.")).removeprefix("\ufeff")


def detect(file: IO[bytes], stated: str = "", advice: str = _TABLE_ADVICE) -> str:
    """An encoding in which the whole file can be read."""
    import chardet

    file.seek(0)
    sample = file.read(_SAMPLE_BYTES)
    found = chardet.detect(sample, max_bytes=_SAMPLE_BYTES, include_encodings=_CANDIDATES, compat_names=False)
    encoding = found["encoding"]
    if stated and encoding not in _MARKED:
        encoding = _known(stated)
    elif encoding is None or encoding == "ascii":
        encoding = "utf-8"
    if line := _first_bad_line(file, encoding):
        raise EncodingError(f"Line {line} is not valid in the encoding '{encoding}'. {advice}")
    return encoding


def lines(file: IO[bytes], encoding: str) -> Iterator[str]:
    """The file's lines with their ends, from the start. The file stays open."""
    file.seek(0)
    text = io.TextIOWrapper(file, encoding, newline="")
    try:
        line = text.readline(limits.LINE_CHARACTERS).lstrip("\ufeff")
        while line:
            yield line
            line = text.readline(limits.LINE_CHARACTERS)
    finally:
        if not file.closed:
            text.detach()


def _known(name: str) -> str:
    try:
        b"\0\0\0\0".decode(name)
    except (LookupError, ValueError):
        raise InputError(f"{name!r} is not an encoding. Try utf-8, cp1252, shift_jis or gbk.") from None
    return codecs.lookup(name).name


def _first_bad_line(file: IO[bytes], encoding: str) -> int | None:
    file.seek(0)
    decoder, line = codecs.getincrementaldecoder(encoding)(), 1
    try:
        while block := file.read(1 << 20):
            line += decoder.decode(block).count("\n")
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        return line + error.object[: error.start].count(b"\n")
    except UnicodeError:
        return line
    return None
