import os
import signal
import subprocess
from http.client import HTTPConnection

import pytest

from tests.installation import Installation
from tests.servers import free_port

pytestmark = pytest.mark.slow

TUNNEL = "https://lab.example.org"


def test_behind_a_tunnel_from_an_awkward_folder_until_ctrl_c(tmp_path):
    fuse = Installation(tmp_path, FUSE_HOME=str(tmp_path / "données de l’étude 100% #1?"))
    port = free_port()
    up = subprocess.Popen(
        [*fuse.command, "up", "--port", str(port)],
        env=fuse.env | {"FUSE_PUBLIC_URL": TUNNEL},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    fuse.processes.append(up)
    try:
        assert up.stdout.readline().startswith(f"{TUNNEL}/account/")
        # In another terminal, where the variable is not set.
        (tmp_path / "items.csv").write_text("item,text,option_a,option_b,truth\n1,Simulated.,Stay,Go,a\n")
        fuse.run("import", "items", "pilot", "items.csv")
        link = fuse.run("study", "create", "lab", "--dataset", "pilot", "--bare").stdout.strip()
        assert link.startswith(f"{TUNNEL}/join/")

        # Tunnels differ in what they pass on.
        for headers in (
            {"Host": "lab.example.org", "X-Forwarded-Proto": "https"},
            {"Host": "lab.example.org"},
            {},
        ):
            client = HTTPConnection("127.0.0.1", port)
            client.request("GET", link.removeprefix(TUNNEL) + "?PROLIFIC_PID=simulated", headers=headers)
            assert client.getresponse().getheader("Location").startswith("/label/")
            client.close()

        os.killpg(up.pid, signal.SIGINT)
        _, said = up.communicate(timeout=60)
    finally:
        fuse.close()

    assert up.returncode == 0
    assert [line.split()[0] for line in said.splitlines()] == ["Setting", "Fuse", "This", "Stopping…"], said
