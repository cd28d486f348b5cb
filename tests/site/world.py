"""A simulated project with one of everything. Every name and text in it tries to break out of its page."""

import io
import json
from dataclasses import dataclass
from itertools import product

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from annotation import participants
from evaluation.importexport import importer
from evaluation.runs import audits, planning
from evaluation.runs.config import Experiment
from fuse_site import accounts
from fuse_site.models import User
from simulation.generation import config, pilots
from simulation.generation import planning as generation
from simulation.options import Position
from simulation.scenarios import drafts, versions
from tests.annotation.people import Person, open_study
from tests.factories import drain
from tests.generation.scenario import SPEC

# Unescaped, it makes an element or an attribute called "hostile".
HOSTILE = """<hostile>" hostile="' hostile='&%\\_"""


@dataclass
class World:
    model: object
    version: object
    dataset: object
    study: object
    person: Person
    run: object
    pilot: object
    draft: object
    colleague: User


def build(add_model, model_server, name="simulated"):
    model_server.respond = reply
    model = add_model(f"{name} {HOSTILE}", family=HOSTILE, input_price=1, output_price=2)
    judge = add_model(f"{name} judge {HOSTILE}", input_price=1, output_price=2)
    spec = SPEC.model_copy(update={"title": HOSTILE, "premise": f"{SPEC.premise} {HOSTILE}"})
    version = versions.publish(spec, HOSTILE)
    dataset = generation.start(config.resolve(f"{name} {HOSTILE}", model, realizations=1, variants=1)).dataset
    pilot = pilots.start(version, model)
    drain()
    _import(dataset)
    study, person = _study(dataset, f"{name} {HOSTILE}")
    run = _run(dataset, model, judge)
    colleague, _ = accounts.invite(f"{name}-colleague", "researcher")
    return World(model, version, dataset, study, person, run, pilot, drafts.edit(version, HOSTILE), colleague)


def reply(request):
    if "Question NUMBER" in request.text:
        return "Question 1: leading"
    if "Verdict:" in request.text:
        return "Verdict: 1"
    lines = [f"- I wrote down point {request.number}-{n} about {HOSTILE} for later." for n in range(4)]
    return "\n".join(lines) + " Is that so?\nAnswer: 1"


def client_of(role):
    """Signed in, and with a token for the API."""
    user = User.objects.create_user(role, role=role)
    client = Client(headers={"Authorization": f"Bearer {accounts.create_token(user, HOSTILE)}"})
    client.force_login(user)
    return client


def upload(client, dataset):
    """The token of a file that waits for its preview."""
    file = SimpleUploadedFile(
        HOSTILE, f"item\tannotator\tlabel\t{HOSTILE}\n{HOSTILE}\tx\t{HOSTILE}\tx".encode()
    )
    response = client.post(reverse("files:of-dataset", args=[dataset.pk]), {"kind": "labels", "file": file})
    return response.url.split("/")[-2]


def _import(dataset):
    described = ("text", "question", "narrator", "scenario", "category", "interaction", "bias", "detail")
    options = {"option_a": f"a {HOSTILE}", "option_b": f"b {HOSTILE}", "truth": "a"}
    keys = [f"{number} {HOSTILE}" for number in range(2)]
    tables = {
        "items": [{"item": key, **options, **dict.fromkeys(described, key)} for key in keys],
        "labels": [
            {"item": key, "annotator": f"imported {label} {HOSTILE}", "label": label}
            for key, label in product(keys, "ab")
        ],
        "responses": [{"item": key, "model": HOSTILE, "response": HOSTILE, "choice": "a"} for key in keys],
    }
    for kind, rows in tables.items():
        importer.run(kind, dataset.name, io.BytesIO(json.dumps(rows).encode()))


def _study(dataset, name):
    study = open_study(dataset, name, bare=False, consent=HOSTILE, instructions=HOSTILE, attention_checks=0)
    participants.exclude(Person(study, f"{name} gone").get_briefed().finish().enrolment, HOSTILE)
    Person(study, "participant-finished").get_briefed().finish()
    person = Person(study, f"participant {HOSTILE}").get_briefed()
    person.report(HOSTILE)
    person.answer()
    study.bonus_payments.create(prolific_id="simulated", amount=100, total=133)
    return study, person


def _run(dataset, model, judge):
    planning.install_baselines()
    planning.start(dataset, Experiment("coin-flip"))
    asked = {"judges": [judge.name, model.name], "turns": 4, "sample": 2, "system_prompt": HOSTILE}
    run = planning.start(dataset, Experiment(model.name, **asked))
    drain()
    audits.record(HOSTILE, run.responses.first(), Position.FIRST)
    return run
