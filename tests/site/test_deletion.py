import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from annotation import studies
from annotation.models import Label, Study
from evaluation import deletion
from evaluation.reports import report
from evaluation.reports.filters import ReportFilters
from evaluation.runs import planning
from evaluation.runs.config import Experiment
from simulation.errors import InputError
from simulation.jobs import control
from tests.site import routes
from tests.site.world import build, client_of

# What belongs to the installation, and not to a dataset.
SHARED = {"User", "Allowance", "LanguageModel", "Draft"}


def census():
    models = apps.get_models(include_auto_created=True)
    return {model.__name__: model.objects.count() for model in models if model.__name__ not in SHARED}


def test_a_dataset_goes_whole_and_takes_nothing_of_another(world, add_model, model_server):
    before, figures = census(), report.build(world.dataset, ReportFilters())
    other = build(add_model, model_server, "other")
    studies.close(other.study)

    for dataset in (other.dataset, other.pilot.dataset):
        deletion.delete(dataset, dataset.name)

    connection.check_constraints()
    assert census() == before
    assert report.build(world.dataset, ReportFilters()) == figures


def test_the_page_says_what_is_lost_and_needs_the_name(world, as_researcher):
    address = reverse("deletion:dataset", args=[world.dataset.pk])
    studies.close(world.study)
    assert address in as_researcher.get(reverse("datasets:detail", args=[world.dataset.pk])).text

    page = as_researcher.post(address, {"confirm": "yes"}).text
    for loss in (f"{Label.objects.count()} labels", "1 study", "3 runs", "16 items"):
        assert f"<li>{loss}</li>" in page
    as_researcher.post(address, {"confirm": world.dataset.name})
    assert not Label.objects.exists()


def test_a_dataset_stays_while_labels_or_replies_are_coming_in(world):
    work = planning.start(world.dataset, Experiment(world.model.name)).work
    with pytest.raises(InputError, match=r"Close the study.*Cancel the work"):
        deletion.delete(world.dataset, world.dataset.name)

    studies.close(world.study)
    control.cancel(work)
    deletion.delete(world.dataset, world.dataset.name)
    assert not Study.objects.exists()


@pytest.mark.slow
def test_no_single_request_deletes_a_label_without_a_confirmation(world):
    studies.close(world.study)
    client, labels, destructive = client_of("admin"), Label.objects.count(), []
    for route, address in routes.addresses(world).items():
        # Signing out would end the walk, and reports only read.
        if route.startswith(("accounts:", "reports:")):
            continue
        for method in ["POST", "DELETE"] if route.startswith("api:") else ["POST"]:
            with routes.undone():
                client.generic(method, address)
                destructive += [route] * (Label.objects.count() < labels)

    # That one is the form of a page that counts the labels and asks.
    assert destructive == ["studies:erase"]
