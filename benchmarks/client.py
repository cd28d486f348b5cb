"""One person's HTTP connection to a loopback port. It is kept small, since it shares the cores."""

import json
import time
from collections.abc import Mapping
from http.client import HTTPConnection, RemoteDisconnected
from urllib.parse import urlencode, urlsplit

from benchmarks.processes import HOST

Headers = Mapping[str, str]


class Client:
    def __init__(self, port: int, seconds: float = 120, headers: Headers | None = None) -> None:
        self.connection = HTTPConnection(HOST, port, timeout=seconds)
        self.headers = dict(headers or {})
        self.cookies: dict[str, str] = {}

    def get(self, path: str, follow: bool = True) -> str:
        return self._ask("GET", path, None, {}, follow)

    def time(self, path: str) -> float:
        return self.timed(path)[0]

    def timed(self, path: str, headers: Headers | None = None) -> tuple[float, str]:
        start = time.perf_counter()
        text = self._ask("GET", path, None, headers or {}, follow=False)
        return time.perf_counter() - start, text

    def post_form(self, path: str, fields: Mapping[str, str], headers: Headers) -> str:
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return self._ask("POST", path, urlencode(fields).encode(), {**kind, **headers})

    def post_json(self, path: str, value: object, headers: Headers | None = None) -> str:
        body = value if isinstance(value, bytes) else json.dumps(value).encode()
        return self._ask("POST", path, body, {"Content-Type": "application/json", **(headers or {})})

    def _ask(self, method: str, path: str, body: bytes | None, headers: Headers, follow: bool = True) -> str:
        headers = {**self.headers, **headers, "Cookie": "; ".join(self.cookies.values())}
        try:
            self.connection.request(method, path, body, headers)
            response = self.connection.getresponse()
        except (RemoteDisconnected, ConnectionResetError, BrokenPipeError):
            # The server closed an idle connection. A browser also asks again.
            self.connection.close()
            self.connection.request(method, path, body, headers)
            response = self.connection.getresponse()
        text = response.read().decode()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies[cookie.partition("=")[0]] = cookie.partition(";")[0]
        location = response.headers.get("Location")
        if response.status >= 400 or (location and not follow and "sign-in" in location):
            raise RuntimeError(f"{method} {path} was answered with {response.status}: {text[:300]}")
        if location and follow:
            return self.get(urlsplit(location)._replace(scheme="", netloc="").geturl())
        return text
