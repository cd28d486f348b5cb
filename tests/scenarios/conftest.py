import json

import pytest
from django.urls import reverse

from simulation.models import Draft
from simulation.scenarios import versions
from simulation.scenarios.form_data import ScenarioData
from tests.scenarios.examples import spec


class Tab:
    """The editor as one browser tab has it."""

    def __init__(self, client, draft):
        self.client, self.draft = client, draft
        self.url = reverse("curate:draft", args=[draft.pk])
        self.data = ScenarioData(Draft.objects.get(pk=draft.pk).data)

    def press(self, action, fields=None):
        data = self.data | (fields or {}) | {"do": action, "seen": json.dumps(self.data)}
        response = self.client.post(self.url, data, follow=True)
        assert response.status_code == 200
        self.draft.refresh_from_db()
        self.data = ScenarioData(self.draft.data)
        return response


@pytest.fixture
def version(db):
    return versions.publish(spec())


@pytest.fixture
def open_tab(as_admin):
    return lambda draft: Tab(as_admin, draft)
