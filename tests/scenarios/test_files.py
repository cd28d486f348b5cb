import io
import zipfile

import pytest
import yaml
from django.core.management import call_command

from simulation.errors import InputError
from simulation.models import ScenarioVersion
from simulation.scenarios import files, shipped, versions, yaml_io
from tests.installation import ROOT
from tests.scenarios.examples import TEXT, changed, read, spec

SAVED = {
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 without a mark": TEXT.encode("utf-16-be"),
    "windows": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "old mac": TEXT.replace("\n", "\r").encode("mac_roman"),
    "document markers": f"---\n{TEXT}---\n".encode(),
    "stray spaces": TEXT.replace("\n", "  \n").rstrip().encode(),
    "no-break spaces": TEXT.replace("\n    ", "\n\xa0\xa0\xa0\xa0").encode(),
    "no-break space after a key": TEXT.replace("title: ", "title:\xa0").encode(),
    "copied from a chat": f"```yaml\n{TEXT}```\n".encode(),
    "letter case": changed("emotion", "Emotion", "benign", "BENIGN").encode(),
    "empty optional fields": changed("reluctant\n", "reluctant\n    valence: null\n").encode(),
    "aliases": changed(
        "  - setting: B", "  - <<: &a {turns: 9}\n    setting: B", "- setting: T", "- <<: *a\n    setting: T"
    ).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(form):
    assert files.read("late.yaml", SAVED[form]).spec == spec()


def test_words_that_yaml_would_convert_stay_as_typed():
    typed = ["No", "007", "null", "1e3", "on", "2024-01-02", "1.10", "0x1F", "~"]
    odd = spec("[Bea]", f"[{', '.join(typed)}]", "key: eager", "key: yes", "Leeds", "12:30")
    assert (odd.cast["lodger"].names, odd.motives[0].key) == (typed, "yes")
    assert odd.variations["town"][0] == "12:30"
    assert yaml.safe_load(yaml_io.write(odd))["cast"]["lodger"]["names"] == typed


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))
REFUSED = {
    "late.yaml:17: 'user' was already given on line 10": changed("  lodger:", "  user:"),
    "starts with a {placeholder} must be put in quotes": changed('"{target} is look', "{target} is look"),
    "holds a colon must be put in quotes": changed("Plans ahead.", "Motto: plan ahead."),
    "Indent with spaces, not tabs": changed("    about: Plans", "\tabout: Plans"),
    "late.yaml:35: '": changed("[lodger, target, user]", "'lodger"),
    "late.yaml:12: This holds the control character U+0007": changed("Plans", "\aPlans"),
    "A second scenario starts here": f"{TEXT}---\n{TEXT}",
    "is not allowed": changed("Plans ahead.", "!!python/name:os.getcwd x"),
    "This is not a scenario": "# only a comment",
    "larger than 1,000,000 bytes": TEXT + "#" * 1_000_000,
    "nested more than 20 deep": "a: " + "[" * 200_000,
    "more than 20 deep": "a: &a [*a]",
    "counting each alias in full": BOMB,
    "1,000,000 characters": f"a: &a {'x' * 500_000}\nb: [*a, *a]",
    "more than 20,000 values": "a: [" + "x," * 400_000 + "]",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(cause):
    [finding] = files.read("late.yaml", REFUSED[cause].encode()).findings
    assert cause in str(finding)


def test_a_file_in_two_encodings_is_refused():
    [finding] = files.read("late.yaml", TEXT.encode() + "# café".encode("cp1252")).findings
    assert "Line 37" in finding.message
    assert finding.message.endswith("Save the file as UTF-8.")


def test_import_is_all_or_nothing(db):
    with pytest.raises(InputError, match="category: 'a mood!'"):
        files.publish([read(), read("late-reply", "other", "emotion", "a mood!")])
    assert not ScenarioVersion.objects.exists()


def test_two_different_files_cannot_share_a_slug(db, tmp_path):
    (tmp_path / "a.yaml").write_text(TEXT, encoding="utf-8")
    (tmp_path / "b.YML").write_text(changed("The late", "A late"), encoding="utf-8")
    messages = io.StringIO()
    with pytest.raises(InputError, match="Nothing was imported"):
        call_command("scenarios", "import", tmp_path, stderr=messages)
    assert f"b.YML: slug: 'late-reply' is also the slug in {tmp_path / 'a.yaml'}" in messages.getvalue()


def test_importing_again_adds_a_version_only_for_a_change(db):
    published = [files.publish([reading])[0] for reading in (read(), read(), read("The late", "A late"))]
    assert [(each.version.number, each.is_new) for each in published] == [(1, True), (1, False), (2, True)]
    assert ScenarioVersion.objects.get(number=1).spec == spec()
    assert list(versions.current()[0].spec.cast) == ["user", "target", "lodger"]


def test_downloads_read_back_unchanged(as_researcher):
    version = versions.publish(spec())
    single = as_researcher.get(f"/scenario-versions/{version.pk}/download/").getvalue()
    assert files.read("x", single).spec == spec()
    assert (
        zipfile.ZipFile(io.BytesIO(as_researcher.get("/scenarios.zip").getvalue())).read("late-reply.yaml")
        == single
    )


def test_the_command_on_an_empty_installation(fuse, tmp_path):
    (tmp_path / "late.yaml").write_text(TEXT, encoding="utf-8")
    assert "Published late-reply v1" in fuse.run("scenarios", "import", "late.yaml").stderr
    listed = fuse.run("scenarios", "list").stdout.splitlines()
    assert len(listed) == 1 + len(shipped.specs())
    assert ["late-reply", "emotion", "v1", "The", "late", "reply"] in [line.split() for line in listed]
    fuse.run("scenarios", "export", "out")
    assert files.read_paths([tmp_path / "out" / "late-reply.yaml"])[0].spec == spec()
    failed = fuse.run("scenarios", "check", "out", "missing.yaml", succeeds=False)
    assert failed.stderr == "missing.yaml: No such file or directory.\nError: 1 of 43 files did not pass.\n"


def test_the_example_in_the_manual_passes():
    example = (
        (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8").split("```")[1].removeprefix("yaml")
    )
    reading = files.read("ladder.yaml", example.encode())
    assert (reading.findings, reading.spec.slug) == ([], "borrowed-ladder")
