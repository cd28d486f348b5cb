"""Starts `fuse` commands as child processes that never outlive their parent."""

import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

# Long enough for most calls in flight to finish and be saved.
STOP_SECONDS = 10
_PARENT = "FUSE_PARENT_PID"
ROOT = str(Path(__file__).resolve().parent.parent)
# Ctrl-C reaches the children too. They leave it to the parent, which lets them finish what they are doing.
_CHILD = (
    "import signal, sys; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]); "
    f"sys.path.append({ROOT!r}); from fuse_site.cli import main; main()"
)


def start(*arguments: str) -> subprocess.Popen:
    # -P keeps the working folder off sys.path, where a user's own `evaluation/` would shadow ours.
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _CHILD, *arguments],
        env={**os.environ, _PARENT: str(os.getpid())},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
    )


def stop(*children: subprocess.Popen) -> None:
    for child in children:
        child.terminate()
    deadline = time.monotonic() + STOP_SECONDS
    for child in children:
        try:
            child.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            child.kill()
            child.wait()


def has_parent() -> bool:
    """Whether `start` made this process."""
    return _PARENT in os.environ


def end_with_parent() -> None:
    """If `start` made this process, stop it when the parent is gone, even by `kill -9`."""
    if parent := os.environ.get(_PARENT):
        threading.Thread(target=_watch, args=[int(parent)], daemon=True).start()


def _watch(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os.kill(os.getpid(), signal.SIGTERM)
