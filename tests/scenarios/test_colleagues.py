"""Nobody's change to a scenario is undone, doubled or brought back unseen."""

import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from simulation.errors import InputError
from simulation.scenarios import drafts, files, versions
from simulation.scenarios.form_data import ScenarioData


def revise(version, author="kofi", **changes):
    return versions.publish(version.spec.model_copy(update=changes), author)


def take_in(tmp_path, content, *flags):
    (tmp_path / "in").write_bytes(content.encode() if isinstance(content, str) else content)
    said = io.StringIO()
    call_command("scenarios", "import", tmp_path / "in", *flags, stderr=said)
    return said.getvalue()


@pytest.mark.parametrize("keeps_mark", [True, False])
def test_a_file_from_an_older_version_shows_what_it_would_undo(version, tmp_path, keeps_mark):
    text = files.as_text(version.spec).replace(version.spec.title, "My title")
    text = text if keeps_mark else text.partition("\n")[2]
    theirs = revise(version, title="Their title", premise=f"{version.spec.premise} It rains.")
    with pytest.raises(
        InputError, match=r"(?s)v2 by kofi.*\[\+ It rains\.\+\].*Clash: the file also changes Title"
    ):
        take_in(tmp_path, text)
    assert versions.newest().get() == theirs
    assert "v3" in take_in(tmp_path, text, "--overwrite")


def test_the_page_merges_such_a_file_into_a_draft(version, as_admin):
    text = files.as_text(version.spec).replace(version.spec.title, "My title")
    revise(version, premise=f"{version.spec.premise} It rains.")
    page = as_admin.post(reverse("curate:import"), {"files": SimpleUploadedFile("mine.yaml", text.encode())})
    assert "<ins> It rains.</ins>" in page.text
    merged = drafts.publish(drafts.in_progress()[0], "ines").spec
    assert (merged.title, merged.premise.endswith("It rains.")) == ("My title", True)


def test_an_archive_of_all_scenarios_imports_and_says_what_it_restores(version, tmp_path):
    versions.set_retired(version.scenario, True)
    assert "was retired, and is restored" in take_in(tmp_path, files.archive([version]))


def test_an_old_tab_does_not_restore_a_retired_scenario(version, open_tab):
    tab = open_tab(drafts.edit(version, "admin"))
    versions.set_retired(version.scenario, True)
    assert "retired while you were editing" in tab.press("publish", {"title": "New"}).text
    assert versions.current() == []
    tab.press("publish", {"saw_retired": ""})
    assert [each.spec.title for each in versions.current()] == ["New"]


def test_a_scene_that_two_admins_rewrote_clashes_and_is_not_doubled(version):
    mine, theirs = (drafts.edit(version, name) for name in ("ines", "kofi"))
    for draft, setting in ((theirs, "Waiting for a late train together."), (mine, "Painting the old shed.")):
        seen = ScenarioData(draft.data)
        drafts.save(draft, seen, ScenarioData(seen | {f"{seen.rows('scenes')[0]}.setting": setting}))
    drafts.publish(theirs, "kofi")
    with pytest.raises(InputError, match="published while you were editing"):
        drafts.publish(mine, "ines")
    assert (len(mine.data["scenes"].split()), len(mine.clashes)) == (len(version.spec.scenes), 1)


def test_people_who_go_on_typing_leave_one_clash_each(version):
    draft = drafts.edit(version, "ines")
    seen = dict.fromkeys(["ines", "kofi", "sam"], ScenarioData(draft.data))
    for number in range(3):
        for writer in seen:
            typed = ScenarioData(seen[writer] | {"title": f"{writer} {number}"})
            drafts.save(draft, seen[writer], typed, writer)
            seen[writer] = typed
    assert [draft.data["title"], *(clash["text"] for clash in draft.clashes)] == ["sam 2", "ines 2", "kofi 2"]


def test_names_on_one_line_are_several_people(version, open_tab):
    tab = open_tab(drafts.edit(version, "admin"))
    field = f"{tab.data.rows('cast')[0]}.names"
    tab.press("save", {field: "Ines, Kofi"})
    assert tab.data.entries(field) == ["Ines", "Kofi"]
