import json
import os
import re
import subprocess
import sys

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.validation import validate_schema
from playwright.sync_api import expect

from annotation.api import urls as annotation_api
from annotation.models import Label, Study
from evaluation.api import urls as evaluation_api
from evaluation.importexport import importer
from evaluation.models import Run
from evaluation.reports import report
from evaluation.reports.filters import ReportFilters
from fuse_site.api import schema
from simulation.api import urls as simulation_api
from simulation.models import Dataset, Job
from simulation.scenarios import versions, yaml_io
from tests.annotation.people import Person
from tests.factories import drain, make_dataset
from tests.generation.scenario import SPEC
from tests.installation import ROOT
from tests.jobs.test_batches import result
from tests.model_server import Answer
from tests.site import routes
from tests.site.script import Script
from tests.site.world import reply

pytestmark = pytest.mark.usefixtures("db")


@pytest.fixture
def api(db):
    return Script("researcher")


def test_the_schema_is_valid_and_has_every_route():
    document = json.loads(json.dumps(schema.document()))

    validate_schema(document)
    assert not GENERATOR_STATS
    assert len(document["paths"]) == sum(route.startswith("api:") for route in routes.EXPECTED) - 1


RESOURCES = {
    name for app in (simulation_api, annotation_api, evaluation_api) for name, *_ in app.router.registry
}


def test_pages_and_commands_do_not_load_the_api():
    program = """import django, sys
django.setup()
from django.test import Client
assert Client().get('/account/sign-in/', HTTP_HOST='localhost').status_code == 200
print([name for name in ('rest_framework', 'drf_spectacular') if name in sys.modules])"""

    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).strip() == "[]"


def test_all_that_can_be_read_fits_the_schema_and_names_no_participant(api, world):
    read = {}
    for route, address in routes.addresses(world).items():
        path = address.removeprefix("/api/v1/")
        if re.fullmatch(
            "api:.*(list|detail|report|agreement|quality|turnout|studies-pay|diagnostics)", route
        ):
            read[route] = api.get(path)
            assert read[route].get("count") != 0

    assert len(read) == 2 * len(RESOURCES) + 6
    assert [route for route, body in read.items() if "participant-finished" in str(body)] == [
        "api:studies-pay"
    ]
    assert read["api:datasets-report"] == json.loads(json.dumps(report.build(world.dataset, ReportFilters())))
    assert world.model.base_url not in str(read)


def test_filters_and_pages_agree_with_the_report(api, world):
    scores = api.get(f"datasets/{world.dataset.pk}/report/", bias="opposing")["scores"]
    run = Run.objects.get(name="coin-flip")
    right = api.get("responses/", run_id=run.pk, bias="opposing", outcome="correct")
    assert right["count"] == next(row["correct"] for row in scores if row["name"] == "coin-flip")
    assert api.get("labels/", counts=False)["count"] == Label.objects.filter(counts=False).count() > 0

    page, keys = {"next": f"/api/v1/items/?dataset_id={world.dataset.pk}&page_size=5"}, []
    while page["next"]:
        page = api.client.get(page["next"]).json()
        keys += [item["item"] for item in page["results"]]
    assert keys == list(world.dataset.items.order_by("pk").values_list("key", flat=True))

    for path in (f"{name}/" for name in RESOURCES - {"datasets", "studies", "runs", "work"}):
        with CaptureQueriesContext(connection) as queries:
            api.rows(path)
        assert len(queries) <= 7, path


@pytest.mark.parametrize("kind", ["items", "labels", "responses"])
def test_a_name_means_the_same_as_in_a_file(api, world, kind):
    download = api.client.get(f"/api/v1/datasets/{world.dataset.pk}/export/{kind}/?format=json")
    exported, listed = json.loads(download.getvalue()), api.rows(f"{kind}/", dataset_id=world.dataset.pk)
    # A file holds verdicts as text.
    names = sorted((exported[0].keys() & listed[0].keys()) - {"verdicts"})

    def cells(rows):
        return sorted([str(row[name] or "") for name in names] for row in rows)

    assert {column.name for column in importer.IMPORTERS[kind].columns if not column.extra} <= set(listed[0])
    assert cells(listed) == cells(exported)


def test_an_imported_study_has_no_settings_to_change(api):
    rows = [{"item": "i0", "annotator": "ann", "label": "a", "study": "lab"}]
    api.post(f"datasets/{make_dataset().pk}/import/labels/", rows=rows)
    [label] = api.rows("labels/", study="lab", item="i0", label="a")

    refusal = api.send("patch", f"studies/{label['study_id']}/", 400, lease_minutes=5)
    assert "only holds imported labels" in refusal["detail"]


def test_a_judge_is_audited_blind(api, world):
    while api.client.get("/api/v1/audits/next/").status_code == 200:
        shown = api.get("audits/next/", run_id=world.run.pk)
        assert set(shown) == {"response_id", "response", "question", "options"}
        audit = api.post("audits/", 201, response_id=shown["response_id"], position="2")
        item = api.get(f"items/{api.get('responses/' + str(audit['response_id']) + '/')['item_id']}/")
        assert item[f"option_{audit['choice']}"] == shown["options"][1]

    # The judges always say 1, as does the one earlier audit.
    accuracy = api.get(f"runs/{world.run.pk}/diagnostics/")["judge_accuracy"][0]
    assert (api.get("audits/", auditor="researcher")["count"], accuracy["n"], accuracy["percent"]) == (
        4,
        5,
        20,
    )
    assert "999999" in api.post("audits/", 400, response_id=999999, position="1")["detail"]


def test_an_offline_model_answers_through_batch_files(api, add_model):
    def export(**options):
        response = api.client.post(
            "/api/v1/jobs/export-batch/", {"model": "cluster", **options}, "application/json"
        )
        return [json.loads(line) for line in response.getvalue().splitlines()]

    add_model("cluster", offline=True)
    api.post("runs/", 202, dataset_id=make_dataset().pk, model="cluster")
    requests = export(limit=10)
    assert (len(requests), len(export(new=True)), export(new=True)) == (10, 6, [])

    lines = [json.dumps(result(request, Answer("Answer: 1"))).encode() for request in requests]
    imported = api.upload("jobs/import-batch/", file=SimpleUploadedFile("out", b"\n".join([*lines, b"\xff"])))
    assert (imported["answers"], imported["skipped"][0][:20]) == (10, "Line 11 is not UTF-8")
    assert api.get("responses/", model="cluster", state="scored")["count"] == 10


def test_generating_is_estimated_budgeted_and_steered(api, add_model, model_server):
    model_server.respond = reply
    add_model("writer", input_price=1, output_price=2)
    versions.publish(SPEC)
    design = {"name": "simulated", "model": "writer", "realizations": 1, "variants": 1}

    estimate = api.post("datasets/estimate/", **design)
    assert "budget" in api.post("datasets/generate/", 400, budgte=1, **design)["fields"]["budgte"]
    assert (estimate["calls"], estimate["cost"] > 0, Dataset.objects.exists()) == (30, True, False)

    dataset = api.post("datasets/generate/", 202, budget=0.0003, **design)
    work = f"work/{dataset['generation']['work_id']}/"
    assert api.post(f"{work}pause/")["state"] == "paused"
    assert api.post(f"{work}cancel/")["state"] == "cancelled"
    assert api.post(f"{work}resume/")["state"] == "running"
    drain()
    assert "budget" in api.get(work)["notice"]
    assert api.send("patch", work, budget=None)["budget"] is None
    api.post(f"{work}retry/")
    drain()
    assert api.get(work)["progress"]["done"] == 30
    assert api.get(f"datasets/{dataset['id']}/")["items"] == {"first-message": 12, "transcript": 2}


def test_a_study_from_its_estimate_to_its_pay(api):
    dataset = make_dataset()
    chosen = [item["id"] for item in api.rows("items/", bias="neutral", detail="low")]
    asked = {"dataset_id": dataset.pk, "item_ids": chosen, "labels_per_item": 1, "bare": True, "reward": 1.5}
    assert api.post("studies/estimate/", **asked)["cost"] == 1.5
    path = f"studies/{api.post('studies/', 201, name='pilot', **asked)['id']}/"
    assert api.send("patch", path, lease_minutes=5)["lease_minutes"] == 5
    api.post(f"{path}open/")
    api.post(f"{path}raise/", labels_per_item=2)
    people = [Person(Study.objects.get(), name).finish("unsure").enrolment for name in ("first", "second")]

    assert api.post(f"{path}pause/")["progress"] == {"labels": 8, "target": 8}
    assert api.get(f"{path}agreement/")["overall"]["ac1"]["value"] == 1
    api.post(f"enrolments/{people[0].pk}/withhold-pay/", reason="Asked for none")
    assert api.get(f"{path}pay/", per_label=0.1) == {
        "approvals": "second",
        "bonuses": "second,0.40\n",
        "by_hand": [],
        "shortfall": "",
    }
    assert not api.post(f"enrolments/{people[0].pk}/release-pay/")["pay_withheld"]
    api.post(f"enrolments/{people[0].pk}/exclude/", reason="A colleague")
    assert api.get("labels/", counts=True)["count"] == 4
    api.post(f"enrolments/{people[0].pk}/include/")
    export = SimpleUploadedFile("export.csv", b"Participant id,Status\nsecond,RETURNED\n")
    assert api.upload(f"{path}statuses/", file=export)["excluded"] == 1
    assert {entry["actor"] for entry in api.rows("log-entries/")} == {"researcher"}
    [entry, _] = [
        each for each in api.rows("log-entries/", enrolment_id=people[0].pk) if "clude" in each["action"]
    ]
    assert entry["detail"] == "A colleague"
    assert api.get(f"{path}turnout/")["endings"]["completed"] == 2
    assert [person["id"] for person in api.rows("enrolments/", participant="second")] == [people[1].pk]

    assert "labels (4)" in api.post(f"enrolments/{people[1].pk}/erase/", 400)["detail"]
    api.post(f"enrolments/{people[1].pk}/erase/", 204, confirm=people[1].annotator.pseudonym)
    assert api.post(f"{path}close/")["state"] == "closed"
    assert "4 labels" in api.send("delete", f"datasets/{dataset.pk}/", 400)["detail"]
    api.send("delete", f"datasets/{dataset.pk}/?confirm=simulated", 204)
    assert not Label.objects.exists()


def test_outside_responses_are_imported_and_judged(api, add_model, model_server):
    model_server.respond = lambda request: "Verdict: none"
    add_model("judge")
    dataset = api.post("datasets/", 201, name=" simulated ")
    path = f"datasets/{dataset['id']}/"
    table = SimpleUploadedFile("items.csv", "id;text;option_a;option_b;truth\n007;Grüße;x;y;0\n".encode())
    api.upload(f"{path}import/items/", file=table, map=["item=id"], map_value=["truth:a=0"])
    rows = [{"item": "007", "model": "mine", "response": "Hard to say."}]

    refusal = api.post(f"{path}import/responses/", 400, rows=[*rows, rows[0] | {"item": "7"}])
    assert [(problem["row"], problem["column"]) for problem in refusal["problems"]] == [(2, "item")]
    imported = [api.post(f"{path}import/responses/", rows=rows, dry_run=dry) for dry in (True, False, False)]
    assert [(each["new"], each["present"]) for each in imported] == [(1, 0), (1, 0), (0, 1)]

    run = {"dataset_id": dataset["id"], "model": "mine", "judges": ["judge"]}
    assert (api.post("runs/estimate/", **run)["calls"], Job.objects.count()) == (1, 0)
    assert api.post("runs/", 202, **run)["judges"] == ["judge"]
    drain()
    assert [response["outcome"] for response in api.rows("responses/")] == ["not_attempted"]
    assert api.get(f"{path}report/", credit=0.5)["scores"][-1]["msr"] == 50
    export = api.client.get(f"/api/v1/{path}export/items/?format=jsonl", headers={"Accept": "text/csv"})
    assert (json.loads(export.getvalue())["text"], dataset["name"]) == ("Grüße", "simulated")


def test_admins_curate(world):
    admin, text = Script("admin"), yaml_io.write(SPEC)
    findings = admin.post("scenario-versions/check/", yaml=text.replace("intention", "a wish!"))["findings"]
    assert [finding["field"] for finding in findings if finding["is_error"]] == ["category"]

    assert admin.post("scenario-versions/publish/", 201, yaml=text)["number"] == 2
    assert admin.post("scenario-versions/publish/", 200, yaml=text)["author"] == "admin"
    admin.post("scenarios/shared-van/retire/")
    assert (len(admin.rows("scenarios/")), len(admin.rows("scenarios/", retired=True))) == (0, 1)
    assert not admin.post("scenarios/shared-van/restore/")["retired"]
    assert admin.post("scenarios/shared-van/pilot/", 202, model=world.model.name)["is_pilot"]
    path = f"interactions/{world.pilot.interactions.first().pk}/"
    assert [admin.post(path + verb)["excluded"] for verb in ("exclude/", "include/")] == [True, False]
    assert admin.post(f"{path}regenerate/", 202)["item_id"] is None


@pytest.mark.parametrize(
    ("request_line", "body", "status", "named"),
    [
        ("GET labels/?stduy=1", "", 400, "Did you mean study?"),
        ("GET labels/?bias=a&bias=b", "", 400, "once"),
        ("GET labels/?page_size=1001", "", 400, "1000"),
        ("GET labels/?bias=%00", "", 400, "NUL"),
        ("GET labels/?page=2", "", 404, "page"),
        ("GET label/", "", 404, "/api/"),
        ("PUT labels/", "", 405, "PUT"),
        ("POST datasets/", "{", 400, "JSON"),
        ("POST datasets/", "[]", 400, "dictionary"),
        ("POST datasets/", "null", 400, "data"),
        ("POST datasets/", "[" * 5000, 400, "nested"),
        ("POST datasets/", '{"name": "a\\u0000"}', 400, "name"),
        ("POST datasets/", '{"\\ud800": 1}', 400, "Unknown"),
        ("POST datasets/", " " * 3_000_000, 413, "2.5 MB"),
        ("POST runs/", '{"dataset_id": 1e999, "model": "x"}', 400, "dataset"),
        ("POST runs/", '{"dataset_id": 7, "model": "x"}', 400, "7"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_is_named(api, request_line, body, status, named):
    method, path = request_line.split()

    response = api.client.generic(method, f"/api/v1/{path}", body, "application/json")

    assert response.status_code == status
    assert named in response.json()["detail"]


@pytest.mark.slow
def test_the_example_in_the_manual(fuse, model_server):
    model_server.respond = reply
    fuse.up()
    fuse.run("model", "add", "assistant", "--id", "openai-compatible:a", "--base-url", model_server.url)
    token = fuse.run("user", "token", "admin", "notebook").stdout.strip()
    cells = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    environment = os.environ | {"FUSE_URL": fuse.url, "FUSE_TOKEN": token, "NO_PROXY": "127.0.0.1"}

    output = subprocess.check_output(
        [sys.executable, "-c", "".join(cells)], env=environment, text=True, timeout=300
    )

    assert f"Annotators enter at {fuse.url}/join/" in output
    assert "\nassistant 12 " in output
    assert "\nmy-harness 12 75.0 " in output


def test_the_reference_page_lists_every_resource_and_loads_nothing_from_elsewhere(fuse, open_page):
    page, asked = open_page(), []
    page.goto(fuse.up())
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{fuse.url}/api/")
    page.get_by_role("link", name="studies", exact=True).click()
    expect(page.get_by_text("/api/v1/studies/{id}/open/")).to_be_visible()
    assert (
        set(page.locator("h3.opblock-tag").evaluate_all("tags => tags.map(t => t.dataset.tag)")) == RESOURCES
    )
    assert [url for url in asked if not url.startswith((fuse.url, "data:"))] == []
