"""Label Studio on SQLite, where it imports fastest, without analytics, error reports or update checks."""

import json
import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from benchmarks import processes
from benchmarks.bench import DEBRIEFS, Bench, expect
from benchmarks.client import Client
from benchmarks.processes import HOST, Process

REQUIREMENT = "label-studio==1.23.2"
_QUIET = {
    "LABEL_STUDIO_COLLECT_ANALYTICS": "false",
    "LABEL_STUDIO_LATEST_VERSION_CHECK": "false",
    "LABEL_STUDIO_SENTRY_DSN": "",
    "LABEL_STUDIO_FRONTEND_SENTRY_DSN": "",
}
_VIEW = """<View><Text name="text" value="$text"/><Choices name="motive" toName="text">
<Choice value="a"/><Choice value="b"/><Choice value="unsure"/></Choices></View>"""


@contextmanager
def serving(bench: Bench) -> Iterator[tuple[Process, Client]]:
    program = bench.programs("label-studio", REQUIREMENT) / "label-studio"
    port, token = processes.free_port(), secrets.token_hex(20)
    command = [program, "start", "--no-browser", "--internal-host", HOST, "--port", port]
    command += ["--username", "benchmark@example.org", "--password", secrets.token_hex()]
    command += ["--user-token", token, "--enable-legacy-api-token"]
    with bench.scratch() as folder:
        homes = dict.fromkeys(("HOME", "LABEL_STUDIO_BASE_DATA_DIR"), str(folder))
        with processes.running(command, folder, **homes, **_QUIET) as process:
            process.await_port(port)
            yield process, Client(port, headers={"Authorization": f"Token {token}"})


def time_import(client: Client, items: Iterable[dict[str, object]]) -> float:
    """One request to a server that is already running, into a new project."""
    project = json.loads(client.post_json("/api/projects/", {"title": "Simulated", "label_config": _VIEW}))
    body, start = json.dumps(list(items)).encode(), time.perf_counter()
    answer = client.post_json(f"/api/projects/{project['id']}/import", body)
    seconds = time.perf_counter() - start
    expect("Items stored", json.loads(answer)["task_count"], DEBRIEFS)
    return seconds
