"""For views that carry out a researcher's decision."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest

from simulation.errors import InputError


def actor(request: HttpRequest) -> str:
    return request.user.get_username()


@contextmanager
def reporting_errors(request: HttpRequest) -> Iterator[None]:
    """Shows bad input at the top of the next page, where the researcher can try again."""
    try:
        yield
    except InputError as error:
        messages.error(request, str(error))
