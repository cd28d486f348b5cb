"""What every app's views share: downloads, absolute URLs and error messages."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header

from simulation.errors import InputError
from simulation.tables import writing


def table_response(
    stem: str, columns: Sequence[str], rows: writing.Rows, form: str = "csv"
) -> StreamingHttpResponse:
    chunks = writing.chunks(columns, rows, form)
    return file_response(stem, form, chunks, writing.CONTENT_TYPES[form])


def file_response(
    stem: str, extension: str, content: str | Iterable[bytes], content_type: str
) -> StreamingHttpResponse:
    """`stem` may be any text, such as a dataset's name."""
    response = StreamingHttpResponse([content] if isinstance(content, str) else content, content_type)
    name = f"{safe_filename(stem)}.{extension}"
    response["Content-Disposition"] = str(content_disposition_header(as_attachment=True, filename=name))
    return response


def safe_filename(text: str) -> str:
    """A name that every file system takes, and that leads to no other folder."""
    return re.sub(r"[^\w.]+", "-", text)[:120].encode()[:200].decode(errors="ignore").strip("-.") or "fuse"


def absolute_url(path: str) -> str:
    return (settings.FUSE_PUBLIC_URL or _remembered_server()) + path


def remember_server(port: int) -> None:
    """Lets commands in another terminal, which may lack FUSE_PUBLIC_URL, print links to this server."""
    (settings.FUSE_HOME / "address").write_text(settings.FUSE_PUBLIC_URL or f"http://127.0.0.1:{port}")


def _remembered_server() -> str:
    path = settings.FUSE_HOME / "address"
    return path.read_text() if path.exists() else "http://127.0.0.1:8000"


def username_of(request: HttpRequest) -> str:
    return request.user.get_username()


@contextmanager
def errors_as_messages(request: HttpRequest) -> Iterator[None]:
    """Shows bad input at the top of the next page, where the researcher can try again."""
    try:
        yield
    except InputError as error:
        messages.error(request, str(error))


def confirmation(
    request: HttpRequest,
    question: str,
    *consequences: str,
    action: str,
    back: str,
    obstacles: Sequence[str] = (),
    confirmed: str = "",
) -> HttpResponse:
    """What a view that destroys something answers to GET. The form sends `confirmed` back."""
    context = {"question": question, "consequences": consequences, "obstacles": obstacles}
    return render(request, "confirm.html", context | {"action": action, "back": back, "confirmed": confirmed})
