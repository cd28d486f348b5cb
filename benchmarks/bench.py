"""What a run of the benchmarks is given, and how it reports."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import processes

DEBRIEFS = 21_600
LABELS = 24_000
TEXT = "Simulated text. " * 75


@dataclass(frozen=True)
class Bench:
    folder: Path
    seconds: int
    with_peers: bool
    # The checkout of Fuse that is measured.
    source: Path = processes.ROOT

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        self.folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="scratch-", dir=self.folder) as name:
            yield Path(name)

    def programs(self, name: str, *requirements: str) -> Path:
        """The bin folder of a peer's own virtual environment, which is made if it is not there."""
        venv = self.folder / "peers" / name
        if not venv.exists():
            print(f"Installing {' '.join(requirements)}…", file=sys.stderr)
            with removed_on_failure(venv):
                processes.run([sys.executable, "-m", "venv", venv])
                processes.run([venv / "bin" / "pip", "install", "--quiet", *requirements])
        return venv / "bin"


@contextmanager
def removed_on_failure(folder: Path) -> Iterator[None]:
    """The next run would take half a folder for a whole one."""
    try:
        yield
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def show(subject: str, *figures: object) -> None:
    print(f"  {subject:<44} {', '.join(map(str, figures))}", flush=True)


def expect(what: str, found: object, wanted: object) -> None:
    """A figure for work that was not done would be worse than none."""
    if found != wanted:
        raise RuntimeError(f"{what}: expected {wanted}, found {found}")
