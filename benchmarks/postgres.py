"""A throw-away PostgreSQL server on loopback, with its default settings: commits wait for the disk."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.processes import HOST, free_port


def program(name: str) -> str:
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    found = shutil.which(name, path=os.pathsep.join([*debian, os.environ["PATH"]]))
    if not found:
        raise RuntimeError(f"PostgreSQL's {name} is not installed.")
    return found


@contextmanager
def serving(kept: Path) -> Iterator[str]:
    """Yields a database's URL. The server starts from a copy of `kept`, or else makes it when it stops."""
    # PostgreSQL refuses to run as root, and another user may not reach the benchmarks' folder.
    user = "nobody" if os.geteuid() == 0 else None
    with TemporaryDirectory(prefix="fuse-benchmark-") as name:
        folder, port = Path(name), free_port()

        def run(tool: str, *arguments: str) -> None:
            command = [program(tool), "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        if kept.exists():
            shutil.copytree(kept, folder / "data")
        for path in [folder, *folder.rglob("*")] if user else []:
            shutil.chown(path, user)
        if not kept.exists():
            run("initdb", "-U", "fuse", "-A", "trust", "-E", "UTF8", "--no-locale")
        os.sync()
        run("pg_ctl", "start", "-w", "-l", "log", "-o", f"-p {port} -h {HOST} -k {folder}")
        try:
            yield f"postgresql://fuse@{HOST}:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "-w", "-m", "fast")
        if not kept.exists():
            shutil.copytree(folder / "data", kept)
