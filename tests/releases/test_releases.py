"""What an earlier release stored still opens. Each folder here holds one's files, all of simulated data."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.installation import ROOT, Installation
from tests.releases import under_way

pytestmark = pytest.mark.slow

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/backup.zip"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=[path.name for path in RELEASES])


def as_far_as(found, promised):
    """Later reports may hold more fields, and word their sentences otherwise."""
    if isinstance(promised, dict):
        return {
            name: value if name in ("sentence", "caveats", "unranked") else as_far_as(found[name], value)
            for name, value in promised.items()
        }
    if isinstance(promised, list):
        return [as_far_as(*pair) for pair in zip(found, promised, strict=True)]
    return promised if isinstance(promised, float) and found == pytest.approx(promised) else found


def assert_gives_the_report(fuse, release):
    promised = json.loads((release / "report.json").read_text())
    assert as_far_as(fuse.report("simulated"), promised) == promised


@each_release
def test_its_exports_give_its_report(fuse, release):
    for kind in ("items", "labels", "responses"):
        fuse.run("import", kind, "simulated", release / f"{kind}.xlsx")
    assert_gives_the_report(fuse, release)


@each_release
def test_its_backup_gives_its_report(fuse, release):
    fuse.run("restore", release / "backup.zip")
    assert_gives_the_report(fuse, release)


def test_a_backup_restores_into_a_version_with_a_further_migration(tmp_path):
    later = tmp_path / "later"
    for package in ("fuse_site", "simulation", "annotation", "evaluation"):
        shutil.copytree(ROOT / package, later / package)
    shutil.copy(ROOT / "manage.py", later)
    models = later / "simulation/models/datasets.py"
    field = "    description = models.TextField(blank=True)\n"
    models.write_text(
        models.read_text().replace(field, field + '    licence = models.TextField(default="none")\n')
    )
    fuse = Installation(tmp_path)
    fuse.command = [sys.executable, str(later / "manage.py")]
    fuse.run("makemigrations", "simulation")

    fuse.run("restore", RELEASES[0] / "backup.zip")

    assert_gives_the_report(fuse, RELEASES[0])
    script = "from simulation.models import Dataset; print(Dataset.objects.get(name='simulated').licence)"
    assert fuse.run("shell", "-v", "0", "-c", script).stdout == "none\n"


# Builds the release's own database from its backup, as that release left it.
_AS_RELEASED = """
import sys, django
from pathlib import Path
django.setup()
from fuse_site.backups import upgrade
upgrade.load_as_released(Path(sys.argv[1]))
"""


@each_release
def test_its_database_is_upgraded_in_place_with_every_option_and_order(fuse, release):
    build = [sys.executable, "-c", _AS_RELEASED, release / "backup.zip"]
    subprocess.run(build, env=fuse.env, cwd=ROOT, check=True)

    assert_gives_the_report(fuse, release)
    for kind in ("items", "labels", "responses"):
        fuse.run("export", kind, "simulated", "-o", f"{kind}.xlsx")
        promised, found = records(release / f"{kind}.xlsx"), records(fuse.folder / f"{kind}.xlsx")
        assert as_far_as(found, promised) == promised


def test_what_was_under_way_carries_on_as_it_would_have_in_the_first_release(fuse, model_server):
    """People stand on every kind of page, and a generation and a judged run each have calls in flight."""
    recorded = json.loads((under_way.FOLDER / "carried-on.json").read_text())
    backup = under_way.copy_backup(fuse.folder / "stopped.zip", model_server)
    subprocess.run([sys.executable, "-c", _AS_RELEASED, backup], env=fuse.env, cwd=ROOT, check=True)

    seen = under_way.comparable(under_way.carry_on(fuse, model_server, recorded["screens"]))

    assert seen["reloaded"] == under_way.comparable(recorded["screens"])
    for name, promised in under_way.comparable(recorded["seen"]).items():
        assert as_far_as(seen[name], promised) == promised, name
    assert all(state == "finished" and calls == jobs for state, _, jobs, calls in seen["bills"])


def records(path):
    header, *rows = openpyxl.load_workbook(path).active.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_both_orders_of_options_survive_the_upgrade(fuse):
    """The starter's responses and places hold both, where the simulated dataset's show option a first."""
    with zipfile.ZipFile(RELEASES[0] / "backup.zip") as archive:
        columns = json.loads(archive.read("fuse-backup.json"))["columns"]
        promised = []
        for member in ("annotation.place.jsonl", "evaluation.response.jsonl"):
            swapped = [json.loads(line)[columns[member].index("swapped")] for line in archive.open(member)]
            promised.append([{True: "ba", False: "ab", None: ""}[each] for each in swapped])
    fuse.run("restore", RELEASES[0] / "backup.zip")

    script = "print(json.dumps([list(m.objects.order_by('pk').values_list('option_order', flat=True)) "
    script = f"import json; {script} for m in (Place, Response)]))"
    assert json.loads(fuse.run("shell", "-v", "0", "-c", script).stdout) == promised
    assert all({"ab", "ba"} <= set(orders) for orders in promised)


_REBUILD_PROMPTS = """
from evaluation.runs import steps as run_steps
from simulation.generation import steps
same = []
for job in Job.objects.exclude(kind="turn"):
    what = job.subject
    if "run" in what:
        response = Response.objects.get(**what)
        if job.kind == "response":
            again = run_steps.response_job(response.run, response, [])
        else:
            again = run_steps.verdict_job(response.run, response, job.model_id)
        same.append(again.messages == job.messages)
        continue
    played = Interaction.objects.get(key=what["interaction"])
    staging, turns = steps.staging_of(played), played.texts()
    if job.kind == "recall":
        messages = staging.recall_prompt(turns, what["detail"], 1)
    else:
        told = played.debriefs.get(call__job=job)
        messages = staging.debrief_prompt(turns, what["detail"], 1, told.belief, told.recall.events)
    same.append(messages == job.messages)
print(len(same), sum(same))
"""


def test_what_the_first_release_made_keeps_its_wording(fuse):
    """Its starter's prompts are built again. The turns are left out, since they predate that wording."""
    fuse.run("restore", RELEASES[0] / "backup.zip")
    total, same = map(int, fuse.run("shell", "-v", "0", "-c", _REBUILD_PROMPTS).stdout.split())
    assert same == total == 660
