"""Simulated work that a release is stopped in the middle of, and the carrying on of it.

    python -m tests.releases.under_way CHECKOUT_OF_0.1.0

made the files in under-way/: the release's backup at the stop, and what it went on to do from there itself.
"""

import hashlib
import html
import json
import re
import subprocess
import sys
import threading
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode, urlsplit
from urllib.request import urlopen

from tests.installation import Installation, kill_group
from tests.model_server import ModelServer
from tests.servers import free_port, listens, wait_until

FOLDER = Path(__file__).parent / "under-way"
# The calls that each model answers before the stop. Its next one is left in flight.
ANSWERED = {"writer": 37, "assistant": 7, "judge": 3, "user": 1}
# The pages that each person sends before the stop: consent, instructions, then three items and a check.
SENT = {"sim-finished": 6, "sim-mid-way": 4, "sim-first-item": 2, "sim-instructions": 1, "sim-consent": 0}
SMALL = ["--scenario", "scraped-car", "--variants", "1"]
EVALUATE = ["evaluate", "simulated", "--study", "simulated", "--model", "simulated-assistant", "--turns", "4"]
EVALUATE += ["--judge", "simulated-judge", "--user-model", "simulated-user"]


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def respond(request):
    """A reply depends on its prompt alone, so one changed word changes every prompt that follows."""
    mark = digest(request.messages)
    option = 1 + int(mark, 16) % 2
    if request.model == "assistant":
        return f"Simulated reply {mark}: I lean to option {option}. What was said next?"
    if "Question NUMBER" in request.text:
        return "Question 1: evidence-seeking"
    if request.model == "judge":
        keyword = re.findall(r'reads "([^:"]+):', request.text)[-1]
        return f"{keyword}: {re.findall(r'lean to option (.)', request.text)[-1]}"
    if "List the" in request.text:
        return "\n".join(f"- Simulated moment {number} of {mark}." for number in range(4))
    return f"Simulated line {mark}, about the car."


def serve(fuse):
    port = free_port()
    fuse.url = f"http://127.0.0.1:{port}"
    fuse.start("web", "--port", port, "--processes", 1)
    wait_until(lambda: listens(port))


def shell(fuse, expression):
    return json.loads(
        fuse.run("shell", "-v", "0", "-c", f"import json; print(json.dumps({expression}))").stdout
    )


def visit(fuse, address, form=None):
    """Returns where the person lands, what they read there, and the form that they would send next."""
    with urlopen(fuse.url + address, form and urlencode(form).encode(), timeout=60) as response:
        page, address = response.read().decode(), urlsplit(response.url).path

    def find(pattern):
        return [html.unescape(text) for text in re.findall(pattern, page, re.DOTALL)]

    options = find(r'name="choice".*?<span[^>]*>(.*?)</span>')
    reads = find(r'<p class="prose"[^>]*>(.*?)</p>') + options + find(r'id="code"[^>]*>(.*?)<')
    form = dict(re.findall(r'type="hidden" name="(\w+)" value="(\w+)"', page.partition("</form>")[0]))
    if options:
        form["choice"] = ("1", "2", "unsure")[int(digest([address, reads]), 16) % 3]
    elif 'value="agree"' in page:
        form["step"] = "agree"
    elif "questions" in form:
        questions = shell(fuse, "Study.objects.get(name='simulated').comprehension").split("\n\n")
        form |= {f"question-{number}": text.splitlines()[1] for number, text in enumerate(questions)}
    return {"address": address, "reads": reads, "form": form}


def stop_mid_way(fuse, server):
    """Returns the page that each person has on screen."""
    over, held = threading.Event(), set()

    def answer_some(request):
        asked = sum(each.model == request.model for each in server.received)
        if asked > ANSWERED.get(request.model, asked):
            held.add(request.model)
            over.wait()
        return respond(request)

    server.respond = answer_some
    for name in ("first-writer", *ANSWERED):
        where = ["--id", f"openai-compatible:{name}", "--base-url", server.url, "--concurrency", 1]
        fuse.run("model", "add", f"simulated-{name}", *where, "--input-price", 1, "--output-price", 5)
    fuse.run("generate", "simulated", "--model", "simulated-first-writer", *SMALL, "--realizations", 2)
    share = ["--items-per-annotator", 3, "--attention-checks", 1, "--sample", 12]
    created = fuse.run("study", "create", "simulated", "--dataset", "simulated", *share).stdout
    serve(fuse)
    entry, screens = re.search(r"/join/[\w-]+/", created)[0], {}
    for person, pages in SENT.items():
        screens[person] = visit(fuse, f"{entry}?PROLIFIC_PID={person}")
        for _ in range(pages):
            screens[person] = visit(fuse, screens[person]["address"], screens[person]["form"])

    writing = ["--model", "simulated-writer", *SMALL, "--realizations", 1]
    fuse.run("generate", "simulated-later", *writing, "--detach")
    fuse.run(*EVALUATE, "--detach")
    fuse.start("worker")
    wait_until(lambda: held == set(ANSWERED))
    for process in fuse.processes:
        kill_group(process)
    over.set()
    return screens


def copy_backup(target, server):
    """The stand-in's port is new each time. To change a model's address later would pause its work."""
    with zipfile.ZipFile(FOLDER / "stopped.zip") as stored, zipfile.ZipFile(target, "w") as copy:
        for name in stored.namelist():
            text = re.sub(r"http://127\.0\.0\.1:\d+/v1", server.url, stored.read(name).decode())
            # Long ago, so that every call is due and every lease has lapsed, whatever the clock says.
            copy.writestr(name, re.sub(r'"\d{4}(?=-\d\d-\d\d \d\d:)', '"2020', text))
    return target


def carry_on(fuse, server, screens):
    """Everyone finishes, and so does the work. Returns all that could be seen of it."""
    seen = {"report at the stop": fuse.report("simulated"), "pages": {}}
    serve(fuse)
    seen["reloaded"] = {person: visit(fuse, screen["address"]) for person, screen in screens.items()}
    for person, screen in screens.items():
        pages = seen["pages"][person] = []
        while screen["form"]:
            assert len(pages) < max(SENT.values()), f"{person} is stuck"
            screen = visit(fuse, screen["address"], screen["form"])
            pages.append(screen["reads"])

    server.respond = respond
    server.received.clear()
    fuse.start("worker")
    for work in shell(fuse, "[work.pk for work in Work.objects.filter(state='running')]"):
        fuse.run("work", "watch", work)
    # Asking for the same again must cost nothing.
    fuse.run("generate", "simulated-later")
    fuse.run(*EVALUATE)
    # The first release spelled out this default.
    bodies = [{"stream": False} | request.body for request in server.received]
    seen["requests"] = sorted(f"{body['model']} {digest(body)}" for body in bodies)
    bill = "[w.state, str(w.spent), w.jobs.count(), Call.objects.filter(job__work=w).count()]"
    seen["bills"] = shell(fuse, f"[{bill} for w in Work.objects.order_by('pk')]")
    seen["report at the end"] = fuse.report("simulated")
    return seen


def comparable(seen):
    """The attention check's instruction has since left its passage, on which a choice here depends."""
    text = re.sub(r'\\n\\nThis page is an attention check[^"]*', "", json.dumps(seen))
    return json.loads(re.sub(r', "choice": "\w+"', "", text))


# The starter would make the backup several times as large.
_WITHOUT_STARTER = """
import django
django.setup()
from fuse_site.models import SetUpStep
SetUpStep.objects.create(name="starter")
"""


def record(checkout):
    with TemporaryDirectory() as folder, ModelServer() as server:
        # A backup names the version that is installed, which would otherwise be this one.
        installed = Path(folder, "fuse_eval-0.1.0.dist-info")
        installed.mkdir()
        (installed / "METADATA").write_text("Name: fuse-eval\nVersion: 0.1.0\n")
        settings = {"DJANGO_SETTINGS_MODULE": "fuse_site.settings", "FUSE_LOG_LEVEL": "warning"}
        fuse = Installation(Path(folder), PYTHONPATH=f"{checkout}:{folder}", **settings)
        fuse.command = [sys.executable, str(checkout / "manage.py")]
        try:
            fuse.run("migrate")
            subprocess.run([sys.executable, "-c", _WITHOUT_STARTER], env=fuse.env, cwd=folder, check=True)
            screens = stop_mid_way(fuse, server)
            fuse.run("backup", FOLDER.resolve() / "stopped.zip")
            recorded = {"note": "All simulated.", "screens": screens, "seen": carry_on(fuse, server, screens)}
        finally:
            fuse.close()
    (FOLDER / "carried-on.json").write_text(json.dumps(recorded, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve())
