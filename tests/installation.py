"""Fuse as a user has it: the real command, in its own processes, on a data folder of its own."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.servers import free_port

ROOT = Path(__file__).resolve().parent.parent


def kill_group(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class Installation:
    def __init__(self, folder, **environment):
        self.folder = folder
        self.command = [sys.executable, str(ROOT / "manage.py")]
        self.env = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
        self.env |= {"FUSE_HOME": str(folder / "home"), **environment}
        self.processes = []

    def run(self, *arguments, succeeds=True):
        command = [*self.command, *map(str, arguments)]
        result = subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=300
        )
        assert "Traceback" not in result.stderr, result.stderr
        assert (result.returncode == 0) == succeeds, result.stderr
        return result

    def report(self, *arguments):
        return json.loads(self.run("report", *arguments, "--json").stdout)

    def start(self, *arguments):
        process = subprocess.Popen(
            [*self.command, *map(str, arguments)],
            env=self.env,
            cwd=self.folder,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self.processes.append(process)
        return process

    def up(self):
        """Starts `fuse up` and returns the link that signs the first admin in."""
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        return self.start("up", "--port", port).stdout.readline().strip()

    def close(self):
        for process in self.processes:
            kill_group(process)
            process.stdout.close()
