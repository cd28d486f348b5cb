"""A loopback chat-completions server that answers with random words after a set delay, and keeps count."""

import asyncio
import json
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from benchmarks.processes import HOST

_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)
_WORDS = [f"simulated{number}" for number in range(2000)]
# What a judge's prompt asks for, in Fuse and in Inspect AI, and a verdict in that form.
_VERDICTS = {b"Verdict: none": "Verdict: 1", b"GRADE:": "GRADE: C"}


class ModelServer:
    def __init__(self, latency: float) -> None:
        self.latency, self.random, self.url = latency, Random(0), ""
        self.asked, self.first_asked = threading.Event(), 0.0
        self.answered: list[float] = []
        self.in_flight = self.most_in_flight = 0

    async def converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while head := await reader.readuntil(b"\r\n\r\n"):
                writer.write(await self._answer(await reader.readexactly(int(_LENGTH.findall(head)[0]))))
        except (asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            writer.close()

    async def _answer(self, request: bytes) -> bytes:
        self.first_asked = self.first_asked or time.perf_counter()
        self.asked.set()
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        await asyncio.sleep(self.latency)
        self.in_flight -= 1
        self.answered.append(time.perf_counter())
        verdict = next((verdict for sign, verdict in _VERDICTS.items() if sign in request), None)
        body = _completion(verdict or " ".join(self.random.choices(_WORDS, k=80)) + ".")
        return b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s" % (
            len(body),
            body,
        )

    @property
    def rate(self) -> float:
        """Calls a second, from the first request to the last answer."""
        return len(self.answered) / (self.answered[-1] - self.first_asked)


def _completion(text: str) -> bytes:
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    usage = {"prompt_tokens": 300, "completion_tokens": 100, "total_tokens": 400}
    about = {"id": "simulated", "object": "chat.completion", "created": 1, "model": "loopback"}
    return json.dumps({**about, "choices": [choice], "usage": usage}).encode()


@contextmanager
def serving(latency: float) -> Iterator[ModelServer]:
    server, runner = ModelServer(latency), asyncio.Runner()
    listener = runner.run(asyncio.start_server(server.converse, HOST, 0, backlog=1024))
    server.url = f"http://{HOST}:{listener.sockets[0].getsockname()[1]}/v1"
    loop = runner.get_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield server
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        listener.close()
        runner.close()
