"""Runs the web server and a worker together, and stops them together."""

import signal
import socket
import sys
import threading
from collections.abc import Callable
from http.client import HTTPConnection
from subprocess import Popen

from simulation import processes
from simulation.errors import InputError

HOST = "127.0.0.1"


def check_free(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise InputError(
            f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
        ) from None


def run(port: int, on_ready: Callable[[], None]) -> None:
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stopping.set())
    commands = [("web", "--port", str(port)), ("worker",)]
    children = {command: processes.start(*command) for command in commands}
    try:
        if _await_health(port, children[commands[0]], stopping):
            on_ready()
        while not stopping.wait(2):
            _restart_dead(children)
    finally:
        print("Stopping…", file=sys.stderr)
        processes.stop(*children.values())


def _await_health(port: int, web: Popen, stopping: threading.Event) -> bool:
    while not stopping.wait(0.1):
        if web.poll() is not None:
            raise InputError("The web server did not start. Its message is above.")
        if _answers(port):
            return True
    return False


def _answers(port: int) -> bool:
    client = HTTPConnection(HOST, port, timeout=5)
    try:
        client.request("GET", "/healthz")
        return client.getresponse().status == 200
    except OSError:
        return False
    finally:
        client.close()


def _restart_dead(children: dict[tuple[str, ...], Popen]) -> None:
    for command, child in children.items():
        if child.poll() is not None:
            print(
                f"`fuse {command[0]}` ended with status {child.returncode}. Starting it again.",
                file=sys.stderr,
            )
            children[command] = processes.start(*command)
