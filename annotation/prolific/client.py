"""Calls Prolific's API. Nothing here retries, since a repeated call can pay twice."""

import os
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from simulation.errors import InputError
from simulation.text import one_line, storable

TOKEN_VARIABLE = "PROLIFIC_API_TOKEN"
_PAGE_SIZE, _MOST_PAGES = 100, 2000


class ProlificError(InputError):
    def __init__(self, message: str, *, status: int | None = None, was_sent: bool = True) -> None:
        super().__init__(message)
        self.status = status
        # True if the request surely had no effect.
        self.is_refusal = not was_sent or (status is not None and 400 <= status < 500 and status != 408)


def is_set_up() -> bool:
    return bool(os.environ.get(TOKEN_VARIABLE, "").strip())


def is_id(text: object) -> bool:
    """Anyone can type an id into a link, and it goes into an address."""
    return isinstance(text, str) and bool(re.fullmatch("[A-Za-z0-9]{1,50}", text))


def call(method: str, path: str, *, timeout: float = 30, **options: Any) -> Any:
    """The reply's JSON, or else its bytes."""
    import httpx2

    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if not (token and token.isascii() and token.isprintable()):
        raise ProlificError(f"Set {TOKEN_VARIABLE} where Fuse runs, and restart Fuse.", was_sent=False)
    base = os.environ.get("PROLIFIC_API_URL") or "https://api.prolific.com/api/v1"
    headers = {"Authorization": f"Token {token}"}
    try:
        response = httpx2.request(
            method, f"{base.rstrip('/')}/{path}", headers=headers, timeout=timeout, **options
        )
    except (httpx2.ConnectError, httpx2.ConnectTimeout):
        raise ProlificError("Prolific could not be reached.", was_sent=False) from None
    except httpx2.HTTPError:
        raise ProlificError("Prolific did not answer.") from None
    if not response.is_success:
        said = one_line(storable(response.text[:2000])).replace(token, "[token]")[:300]
        raise ProlificError(f"Prolific answered {response.status_code}: {said}", status=response.status_code)
    try:
        return response.json()
    except ValueError:
        return response.content


def fields(reply: Any, **kinds: type | tuple[type, ...]) -> list[Any]:
    """The values of a reply that Fuse relies on."""
    if not isinstance(reply, dict) or not all(
        isinstance(reply.get(name), kind) for name, kind in kinds.items()
    ):
        raise ProlificError(f"Prolific's reply lacks one of {', '.join(kinds)}.")
    return [reply[name] for name in kinds]


def listed(path: str, **filters: str) -> Iterator[dict[str, Any]]:
    """Prolific states neither a count nor its largest page, so only a page with nothing new is the end."""
    seen: set[str] = set()
    for page in count(1):
        try:
            [rows] = fields(
                call("GET", path, params={**filters, "page": page, "page_size": _PAGE_SIZE}), results=list
            )
        except ProlificError as error:
            if page > 1 and error.status == 404:
                return
            raise
        new = {fields(row, id=str)[0]: row for row in rows}
        if new.keys() <= seen or page > _MOST_PAGES:
            return
        yield from (row for key, row in new.items() if key not in seen)
        seen |= new.keys()
