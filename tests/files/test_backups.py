import json
import signal
import threading
import zipfile
from contextlib import suppress
from decimal import Decimal

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection

from annotation import participants
from annotation.models import Annotator
from evaluation.reports import report
from evaluation.reports.filters import ReportFilters
from evaluation.reports.scope import Scope
from fuse_site.backups import archive, restore
from fuse_site.models import User
from simulation.cli import atomic_write
from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.models import Dataset, Item, LanguageModel, Work
from tests.files.examples import ITEMS, dump, load, make_project
from tests.installation import Installation
from tests.servers import wait_until

pytestmark = pytest.mark.django_db(transaction=True)


def everything():
    return {model: list(model._base_manager.order_by("pk").values()) for model in archive.saved_models()}


@pytest.fixture
def backup(tmp_path):
    make_project()
    User.objects.create_user("sam")
    work = Work.objects.create(title="Simulated 👩‍👩‍👧", spent=Decimal("0.000000123"))
    job = work.jobs.create(
        key="k", kind="k", model=LanguageModel.objects.first(), messages=[{"content": "é\n"}]
    )
    job.calls.create(identifier="simulated", parameters={"temperature": 0.1}, cost=Decimal("1.5"))
    call_command("backup", tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def rewritten(path, name, change):
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(path.with_name("changed.zip"), "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return path.with_name("changed.zip")


def test_a_restore_brings_back_every_row_and_never_overwrites_work_unasked(backup):
    before = everything()
    load("items", ITEMS, dataset="later")
    with pytest.raises(InputError, match=r"holds work \(datasets: 2, .*--replace"):
        call_command("restore", backup)
    earlier = restore.restore(backup, replace=True)
    assert everything() == before
    assert load("items", ITEMS, dataset="afterwards").new == 2
    restore.restore(earlier, replace=True)
    assert list(Dataset.objects.values_list("name", flat=True)) == ["later", "pilot"]
    assert backup.stat().st_mode & 0o077 == 0


def test_a_running_server_reports_what_was_imported_after_a_restore(tmp_path):
    load("items", ITEMS)
    load("responses", "item,model,choice\n007,m,a\n")
    archive.save(tmp_path / "backup.zip")

    def correct_after_importing(truth, choice):
        load("items", f"item,text,option_a,option_b,truth\ni3,Simulated,Stays,Goes,{truth}\n")
        load("responses", f"item,model,choice\ni2,m,{choice}\ni3,m,a\n")
        return report.scores(Scope(Dataset.objects.get(), ReportFilters()))[-1]["correct"]

    assert correct_after_importing("b", "a") == 1
    restore.restore(tmp_path / "backup.zip", replace=True)
    assert correct_after_importing("a", "b") == 3


@pytest.mark.parametrize(
    ("member", "change", "message"),
    [
        ("annotation.label.jsonl", lambda data: data.partition(b"\n")[2], "damaged"),
        ("simulation.work.jsonl", lambda data: data[:-20], "damaged"),
        (
            "simulation.dataset.jsonl",
            lambda data: data.replace(b'"",', b"null,").replace(b"false", b"null"),
            "refuses",
        ),
        (archive.MANIFEST, lambda data: data.replace(b"0001_", b"0002_"), "a later version"),
    ],
)
def test_a_backup_that_does_not_fit_changes_nothing(backup, member, change, message):
    before = everything()
    with pytest.raises(InputError, match=message):
        restore.restore(rewritten(backup, member, change), replace=True)
    assert everything() == before


def test_a_backup_is_of_one_moment_and_keeps_no_writer_waiting(tmp_path, monkeypatch):
    load("items", ITEMS)
    save_table = archive._save_table

    def write_elsewhere():
        load("items", ITEMS, dataset="meanwhile")
        connection.close()

    def save_then_write(archive, model):
        count = save_table(archive, model)
        if model is Dataset:
            writer = threading.Thread(target=write_elsewhere)
            writer.start()
            writer.join()
        return count

    monkeypatch.setattr(archive, "_save_table", save_then_write)
    archive.save(tmp_path / "backup.zip")
    rows = json.loads(zipfile.ZipFile(tmp_path / "backup.zip").read(archive.MANIFEST))["rows"]
    assert (rows["simulation.dataset.jsonl"], rows["simulation.item.jsonl"], Item.objects.count()) == (
        1,
        2,
        4,
    )


@pytest.mark.slow
def test_a_project_moves_to_a_new_installation_and_back(backup, tmp_path):
    """The new one is on SQLite, so a run of the suite on PostgreSQL crosses databases both ways."""
    before, labels, elsewhere = everything(), dump("labels"), Installation(tmp_path)
    elsewhere.run("restore", backup)
    elsewhere.run("export", "labels", "pilot", "-o", "labels.csv")
    assert (tmp_path / "labels.csv").read_bytes() == labels
    elsewhere.run("backup", "-o", "back.zip")
    restore.restore(tmp_path / "back.zip", replace=True)
    after = everything()
    assert {model: after[model][: len(rows)] for model, rows in before.items()} == before


def test_someone_who_withdrew_after_the_backup_stays_erased(backup):
    participants.erase(participants.named("prolific-0"))
    restore.restore(backup, replace=True)
    assert sorted(Annotator.objects.values_list("external_id", flat=True)) == [
        f"prolific-{n}" for n in (1, 2, 3)
    ]
    assert participants.erased(["prolific-0"])


def test_someone_who_withdrew_under_a_new_id_stays_erased(backup):
    participants.rename("prolific-0", "renamed")
    participants.erase(participants.named("renamed"))
    restore.restore(backup, replace=True)
    assert not participants.known(["prolific-0", "renamed"])


def test_a_restore_beside_writers_loses_nothing_that_was_acknowledged(backup):
    acknowledged, stop = [], threading.Event()

    def write():
        while not stop.is_set():
            with suppress(OperationalError), write_transaction():
                name = Annotator.objects.create(external_id=f"late-{len(acknowledged)}").external_id
            acknowledged.append(name)
        connection.close()

    writer = threading.Thread(target=write)
    writer.start()
    wait_until(lambda: acknowledged)
    earlier = restore.restore(backup, replace=True)
    stop.set()
    writer.join()
    with zipfile.ZipFile(earlier) as copy:
        saved = {json.loads(line)[0] for line in copy.open("annotation.annotator.jsonl")}
    assert set(acknowledged) <= saved | set(Annotator.objects.values_list("external_id", flat=True))


def test_a_restore_that_is_cut_off_after_loading_brings_nobody_back(backup, monkeypatch):
    person = Annotator.objects.first()
    name = person.external_id
    participants.erase(person)
    monkeypatch.setattr(participants, "erase", lambda person: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        restore.restore(backup, replace=True)
    assert (participants.known([name]), participants.erased([name])) == ({}, {name})


@pytest.mark.parametrize("name", ["fuse.sqlite3", "fuse.sqlite3-wal", "secret-key"])
def test_no_command_writes_over_fuse_s_own_files(tmp_path, settings, name):
    (tmp_path / "link").symlink_to(settings.FUSE_HOME / name)
    for path in (settings.FUSE_HOME / name, tmp_path / "link"):
        with pytest.raises(InputError, match="one of Fuse's own files"):
            call_command("backup", path)


def test_a_file_that_is_being_written_has_no_name_to_leave_behind(tmp_path):
    with atomic_write(tmp_path / "out") as file:
        file.write(b"half")
        assert list(tmp_path.iterdir()) == []
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"half"]
