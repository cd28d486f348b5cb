"""What the benchmarks time is held in place here, by counting queries and reading their plans."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from evaluation.models import Run
from evaluation.runs import planning
from evaluation.runs.config import Experiment
from simulation.jobs import leases, worker
from simulation.llm.types import Reply
from simulation.models import Job
from tests import environment
from tests.factories import make_dataset
from tests.files.examples import dump, load, make_project


@pytest.mark.parametrize("scenarios", [1, 20])
def test_a_job_takes_a_fixed_number_of_queries(add_model, django_assert_max_num_queries, scenarios):
    model = add_model()
    planning.start(make_dataset(scenarios=scenarios), Experiment(model.name, judges=[model.name]))
    for text, queries in (("A simulated response.", 24), ("Verdict: 1", 24)):
        # Six of them open and close transactions and savepoints. The first reply also records its set-up.
        with django_assert_max_num_queries(queries):
            [claim] = leases.claim(model.pk)
            worker.save([(claim.job, Reply(text))])
    assert sorted(Job.objects.filter(state="done").values_list("kind", flat=True)) == ["response", "verdict"]


def test_replies_that_are_saved_together_share_their_reads(add_model, django_assert_max_num_queries):
    model = add_model(concurrency=16)
    run = planning.start(make_dataset(), Experiment(model.name, judges=[model.name]))
    for text in ("A simulated response.", "Verdict: 1"):
        claims = leases.claim(model.pk, most=16)
        run.refresh_from_db()
        # Each has a savepoint, its release and two writes.
        with django_assert_max_num_queries(20 + 4 * 16):
            worker.save([(claim.job, Reply(text)) for claim in claims])
        assert Run.objects.get().revision != run.revision
    assert list(run.responses.values_list("state", flat=True)) == ["scored"] * 16


@pytest.mark.parametrize("count", [2, 400])
def test_an_import_and_an_export_take_no_query_for_each_row(db, django_assert_max_num_queries, count):
    items = "".join(f"i{number},Simulated,Stay,Leave,a\n" for number in range(count))
    with django_assert_max_num_queries(14):
        load("items", "item,text,option_a,option_b,truth\n" + items)
    load("labels", "item,annotator,label\n" + "".join(f"i{number},ann,a\n" for number in range(count)))
    with django_assert_max_num_queries(6):
        assert len(dump("labels").splitlines()) == count + 1


def test_importing_responses_takes_no_query_for_each_model_in_each_batch(db):
    load("items", "item,text,option_a,option_b,truth\n" + "".join(f"i{n},Hi,Stay,Go,a\n" for n in range(250)))

    def queries(models):
        # Item by item, as a sheet with a column for each model is read.
        rows = (f"i{item},{models}-{model},a\n" for item in range(250) for model in range(models))
        with CaptureQueriesContext(connection) as captured:
            assert load("responses", "item,model,choice\n" + "".join(rows)).new == 250 * models
        return len(captured)

    assert queries(16) <= 4 * queries(4)


@pytest.mark.skipif(environment.ON_POSTGRESQL, reason="PostgreSQL plans by the size of its tables")
@pytest.mark.parametrize("kind", ["items", "labels", "responses", "results"])
def test_no_batch_of_an_export_or_its_import_reads_the_whole_dataset(db, kind):
    make_project()
    items, labels = dump("items"), dump("labels")
    with CaptureQueriesContext(connection) as captured:
        content = dump(kind)
    batches = [query["sql"] for query in captured]
    if kind == "responses":
        load("items", items, "copy")
        load("labels", labels, "copy")
        with CaptureQueriesContext(connection) as captured:
            load(kind, content, "copy")
        batches += [query["sql"] for query in captured]
    batches = [sql for sql in batches if re.match(r'SELECT .*(id" IN \((\d+, ){20}|LIMIT \d{3})', sql)]
    assert batches
    for sql in batches:
        plan = str(connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall())
        assert "response_outcomes" not in plan, sql
        assert "(dataset_id=?)" not in plan, sql
