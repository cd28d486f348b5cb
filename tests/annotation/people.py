"""Simulated annotators, who use the pages as a browser without JavaScript or cookies would."""

import html
import re
from datetime import timedelta
from urllib.parse import urlsplit

from django.test import Client
from django.utils import timezone

from annotation import studies
from annotation.labelling import checks
from annotation.models import Enrolment, Place
from tests.factories import make_dataset


def open_study(dataset=None, name="pilot", **settings):
    study = studies.create(dataset or make_dataset(), name, **{"bare": True} | settings)
    studies.open(study)
    return study


def let_leases_lapse():
    Place.objects.exclude(holder=None).update(held_until=timezone.now() - timedelta(seconds=1))


def entry(study):
    return urlsplit(studies.link(study)).path


class Person:
    def __init__(self, study, name, **query):
        self.study, self.name, self.query = study, name, query | {study.id_parameter: name}
        self.enter()

    def enter(self):
        self._show(_browser().get(entry(self.study), self.query, follow=True))

    def reload(self):
        self._show(_browser().get(self.address))

    def post(self, **fields):
        self._show(_browser().post(self.address, fields, follow=True))

    def answer(self, choice="1", **more):
        self.post(position=self.position, choice=choice, **more)

    def choose(self, option, **more):
        """Answers by an option's text, wherever it stands."""
        self.answer(re.search(rf'value="(\w+)"[^\n]*{option}', self.page)[1], **more)

    def report(self, problem="Cut off"):
        self.post(step="report", position=self.position, problem=problem)

    def try_comprehension(self, right=True, attempt=None):
        questions = checks.parse_questions(self.study.comprehension)
        given = {f"question-{n}": question.right if right else "?" for n, question in enumerate(questions)}
        attempt = attempt or self._hidden("attempt")
        self.post(step="comprehension", attempt=attempt, questions=len(questions), **given)

    def get_briefed(self):
        self.post(step="agree")
        self.try_comprehension()
        return self

    def finish(self, choice="1"):
        while self.position:
            self.answer(choice)
        return self

    @property
    def position(self):
        return self._hidden("position")

    @property
    def ending(self):
        """The way of ending whose code is on the page."""
        return next((ending for ending, code in self.study.codes.items() if code in self.page), None)

    @property
    def enrolment(self):
        return Enrolment.objects.get(study=self.study, annotator__external_id=self.name)

    @property
    def item(self):
        return self.enrolment.assignments.get(position=self.position).item

    def _hidden(self, name):
        found = re.search(rf'name="{name}" value="(\d+)"', self.page)
        return found and found[1]

    def _show(self, response):
        assert response.status_code == 200, response.text
        self.address, self.page = response.request["PATH_INFO"], html.unescape(response.text)


def _browser():
    return Client(enforce_csrf_checks=True)
