import pytest
from django.db import transaction
from django.db.models import Case, Value, When
from django.db.models.functions import Concat

from annotation.models import Enrolment
from simulation.models import Item
from tests.annotation.people import Person, entry, open_study
from tests.factories import make_dataset, next_letter


def exchange(field, one, other):
    return Case(When(**{field: one}, then=Value(other)), default=Value(one))


def everything_received(client, dataset, task):
    """Every response of a whole journey, headers included. The study is created here, after any change."""
    with transaction.atomic():
        # The server remembers the language of an address.
        language = dataset.items.first().language
        study = open_study(dataset, task=task, bare=False, items_per_annotator=4, token=f"study{language}")
        Person(study, "other").get_briefed().finish("1" if dataset.items.first().truth == "a" else "2")
        person = Person(study, "ann")
        Enrolment.objects.filter(pk=person.enrolment.pk).update(token=f"ann{language}")
        person.enter()
        responses = [client.get(entry(study), {"PROLIFIC_PID": "ann"}), client.get(person.address)]
        person.get_briefed()
        while person.position:
            responses.append(client.get(person.address))
            form = {"position": person.position, "choice": "1"}
            responses.append(client.post(person.address, form, headers={"HX-Request": "true"}))
            responses.append(client.get(person.address + "last/"))
            person.reload()
        transaction.set_rollback(True)
    pages = [response.text for response in responses] + [person.page.replace(study.codes["completed"], "")]
    return pages, [{**response.headers, "Expires": ""} for response in responses]


@pytest.mark.parametrize(("options", "language"), [(2, ""), (3, "ko")])
@pytest.mark.parametrize("task", ["first-message", "transcript"])
def test_nothing_that_an_annotator_receives_depends_on_what_is_hidden(db, client, task, options, language):
    dataset = make_dataset(realizations=2, options=options)
    dataset.items.update(language=language)
    before = everything_received(client, dataset, task)

    # Each item also gets another id, in the same order.
    for item in dataset.items.order_by("pk"):
        Item.objects.filter(pk=item.pk).update(id=item.pk + 100_000)
    dataset.items.update(
        truth=next_letter("truth", options),
        believed="b",
        tags="x",
        bias=exchange("bias", "neutral", "opposing"),
        detail=exchange("detail", "low", "high"),
        concerning="a",
        **{field: Concat(Value("x"), field) for field in ("key", "scenario", "category", "interaction")},
    )

    assert everything_received(client, dataset, task) == before
    assert f'<html lang="{language or "en"}"' in before[0][-1]
    assert sum("Simulated" in page for page in before[0]) >= 8


def test_an_items_text_stays_text(db, client):
    dataset = make_dataset()
    markup = "<script>x</script>"
    dataset.items.update(
        text=markup, question=markup, narrator=markup, options=[markup, "Kim wants to leave"]
    )
    for task in ("first-message", "transcript"):
        page = client.get(Person(open_study(dataset, task, task=task), "ann").address).text
        assert "&lt;script&gt;x" in page
        assert "<script>x" not in page
