"""Notices a scenario file that was edited from an older version, and would undo what was published since."""

import hashlib
import re
from dataclasses import dataclass

from simulation.models import ScenarioVersion
from simulation.scenario_spec import ScenarioSpec
from simulation.scenarios import diff, form_data

_MARK = re.compile(r"^# Based on ([0-9a-f]{12})\b", re.MULTILINE)


@dataclass(frozen=True)
class StaleFile:
    spec: ScenarioSpec
    base: ScenarioVersion
    latest: ScenarioVersion

    def describe(self) -> str:
        base = form_data.from_spec(self.base.spec)
        mine, theirs = (form_data.from_spec(spec, like=base) for spec in (self.spec, self.latest.spec))
        merged, clashes = diff.merge(base, mine, theirs)
        by = f" by {self.latest.author}" if self.latest.author else ""
        lines = [f"The file comes from {self.base}, and would undo these changes of {self.latest}{by}:"]
        lines += [f"  {change.caption}: {change.as_text()}" for change in diff.compare(base, theirs)]
        lines += [
            f"  Clash: the file also changes {form_data.field_caption(merged, field)}." for field in clashes
        ]
        return "\n".join(lines)


def mark(spec: ScenarioSpec) -> str:
    """An exported file's first line. It names the content, and so holds in any installation."""
    return f"# Based on {_digest(spec)}. Keep this line, so that an import undoes nobody's later changes.\n"


def marked_base(text: str) -> str:
    return found[1] if (found := _MARK.search(text)) else ""


def find(spec: ScenarioSpec, based_on: str) -> StaleFile | None:
    """A file without a mark is taken to come from the version that it is most like."""
    newest_first = list(ScenarioVersion.objects.published().filter(scenario__slug=spec.slug).reverse())
    if len(newest_first) < 2 or newest_first[0].spec == spec:
        return None
    marked = (version for version in newest_first if _digest(version.spec) == based_on)
    base = next(marked, None) or min(
        newest_first, key=lambda version: len(diff.compare_specs(version.spec, spec))
    )
    return None if base == newest_first[0] else StaleFile(spec, base, newest_first[0])


def _digest(spec: ScenarioSpec) -> str:
    # Without the defaults, so that a field that a later release adds changes no digest.
    return hashlib.sha256(spec.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]
