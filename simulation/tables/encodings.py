"""Finds out how a text file is encoded, and asks when it cannot tell."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import IO

from simulation.errors import InputError
from simulation.tables import limits

# UTF-32's mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_WESTERN = ("cp1252", "mac_roman")
_OTHERS = ("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "cp950")
_LOWER, _UPPER = "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿßœ", "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜŒ"
# What other encodings turn into when they are taken for a Western one.
_GARBLED = re.compile(
    rf"[^\x00-\x7f{_LOWER}{_UPPER}‘’‚“”„«»–—…•·€£¥¢°©®™§×½¼ºªµ¡¿\xa0]"
    rf"|[a-z{_LOWER}][{_UPPER}]|[{_LOWER}{_UPPER}]{{3}}|\w[‚„¡¿£¥¢©§ºªµ½¼]+[^\W\d]"
    rf"|[^\x00-\x7f]{{4}}|[ÃÂ][^\x00-\x7f{_UPPER}]|â€"
)
_SAMPLE_BYTES = 50_000
_TABLE_ADVICE = (
    "Save it as UTF-8 (in Excel, 'CSV UTF-8'), or name its encoding, such as cp1250, shift_jis or gbk."
)


def decode(data: bytes) -> str:
    """The text of a small file, without its byte-order mark."""
    return data.decode(detect(io.BytesIO(data), advice="Save the file as UTF-8.")).removeprefix("\ufeff")


def detect(file: IO[bytes], stated: str = "", advice: str = _TABLE_ADVICE) -> str:
    """An encoding in which the whole file can be read."""
    encoding = _unicode_form(file) or (_known(stated) if stated else "")
    line = _first_bad_line(file, encoding or "utf-8")
    if line is None:
        return encoding or "utf-8"
    if encoding:
        raise InputError(f"Line {line} is not valid in the encoding '{encoding}'. Save the file as UTF-8.")
    sample = _beyond_ascii(file)
    guess = _western(sample) or _confident_guess(sample)
    if guess and _first_bad_line(file, guess) is None:
        return guess
    raise InputError(f"Line {line} is not UTF-8, and the file's encoding cannot be told for sure. {advice}")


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


def _unicode_form(file: IO[bytes]) -> str:
    file.seek(0)
    start = file.read(40)
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 still shows in the zero byte beside each Latin letter.
    for encoding, zeros in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    return ""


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


def _beyond_ascii(file: IO[bytes]) -> bytes:
    """The lines that say something about the encoding."""
    file.seek(0)
    sample = b""
    while len(sample) < _SAMPLE_BYTES and (line := file.readline(1 << 20)):
        if not line.isascii():
            sample += line
    return sample


def _western(sample: bytes) -> str:
    # A file that is partly UTF-8 is damaged, and would pass for Mac Roman.
    if re.search(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]", sample):
        return ""
    for encoding in _WESTERN:
        with suppress(UnicodeDecodeError):
            if not _GARBLED.search(sample.decode(encoding)):
                return encoding
    return ""


def _confident_guess(sample: bytes) -> str:
    """Letter frequencies tell encodings apart, but only given a few sentences and a clear winner."""
    from charset_normalizer import from_bytes

    words = b" ".join(word for word in re.split(rb"[\s,;\"]+", sample) if not word.isascii())
    mostly_utf8 = len(words.decode("utf-8", "ignore").encode()) > 0.9 * len(words)
    if mostly_utf8 or sum(byte > 127 for byte in words) < 100:
        return ""
    matches = sorted(from_bytes(words, cp_isolation=list(_OTHERS), threshold=0.1), key=lambda m: -m.coherence)
    coherence = [match.coherence for match in matches] + [0.0, 0.0]
    return matches[0].encoding if coherence[0] >= coherence[1] + 0.2 else ""
