"""A checkout finds the files that are not Python even if the package leaves them out."""

import zipfile

import pytest

from tests.deployment.team_server import install_as_the_image_does
from tests.installation import ROOT

pytestmark = pytest.mark.slow

SHIPPED = [
    "annotation/locale/*/LC_MESSAGES/django.mo",
    "fuse_site/starter/*.xz",
    "simulation/prompt_sets/builtin/*/*",
    "simulation/scenarios/library/*.txt",
    "simulation/scenarios/library/*.yaml",
    "simulation/scenarios/library/extra/*.yaml",
    "static/**/*.*",
    "templates/**/*.html",
    "templates/evaluation/files/paper.*",
    "templates/evaluation/files/card.md",
]


def test_the_wheel_that_the_image_builds_holds_every_file_that_fuse_reads(tmp_path):
    install_as_the_image_does(tmp_path)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        held = set(wheel.namelist())

    for pattern in SHIPPED:
        moved_to = "fuse_site/" if pattern.startswith(("static", "templates")) else ""
        wanted = {f"{moved_to}{path.relative_to(ROOT)}" for path in ROOT.glob(pattern)}
        assert wanted, pattern
        assert wanted - held == set()
