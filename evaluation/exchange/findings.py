"""What the check of a file found."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from simulation.errors import InputError
from simulation.text import counted

# A file that is wrong throughout is refused without reading the rest.
MOST_PROBLEMS = 1000
_LISTED = 100


class Problem(NamedTuple):
    row: int
    column: str
    reason: str

    def __str__(self) -> str:
        return f"row {self.row}" + (f", column {self.column}" if self.column else "") + f": {self.reason}"


@dataclass
class Findings:
    new: int = 0
    # Rows that are stored already, or that the file has twice.
    present: int = 0
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Remarks on some of the rows, with how many each applies to.
    remarks: Counter[str] = field(default_factory=Counter)
    # By column, the values that mean nothing to Fuse and could be mapped.
    unknown: dict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))
    # The first rows, as Fuse reads them.
    sample: list[tuple[int, dict[str, object]]] = field(default_factory=list)

    def refuse(self, row: int, column: str, reason: str) -> None:
        self.problems.append(Problem(row, column, reason))

    @property
    def gave_up(self) -> bool:
        return len(self.problems) >= MOST_PROBLEMS

    @property
    def messages(self) -> list[str]:
        return self.notes + [f"{counted(rows, 'row')}: {text}" for text, rows in self.remarks.items() if rows]


class FileError(InputError):
    """A file with problems in its rows. Nothing was stored."""

    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        total = len(findings.problems)
        amount = ("at least " if findings.gave_up else "") + counted(total, "problem")
        lines = [f"Nothing was stored, because the file has {amount}."]
        lines += [f"  {problem}" for problem in findings.problems[:_LISTED]]
        lines += [f"  and {total - _LISTED:,} more."] if total > _LISTED else []
        super().__init__("\n".join(lines))
