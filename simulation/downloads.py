"""Responses that the browser saves as a file."""

import re
from collections.abc import Iterable, Sequence

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from simulation.tables import writing


def table(stem: str, columns: Sequence[str], rows: writing.Rows, form: str = "csv") -> StreamingHttpResponse:
    chunks = writing.chunks(columns, rows, form)
    return file(stem, form, chunks, writing.CONTENT_TYPES[form])


def file(
    stem: str, extension: str, content: str | Iterable[bytes], content_type: str
) -> StreamingHttpResponse:
    """`stem` may be any text, such as a dataset's name."""
    response = StreamingHttpResponse([content] if isinstance(content, str) else content, content_type)
    name = f"{safe_name(stem)}.{extension}"
    response["Content-Disposition"] = str(content_disposition_header(as_attachment=True, filename=name))
    return response


def safe_name(text: str) -> str:
    """A name that every file system takes, and that leads to no other folder."""
    return re.sub(r"[^\w.]+", "-", text)[:80].strip("-.") or "fuse"
