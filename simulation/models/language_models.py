import time
from dataclasses import replace
from typing import NamedTuple

from django.db import models

from simulation.errors import InputError
from simulation.llm import gateway, providers
from simulation.llm.types import CallError, Endpoint, Message
from simulation.text import MAX_NAME_LENGTH, check_name

# Stands where other identifiers name a provider.
BASELINE = "baseline:"
TEST_PROMPT = [Message(role="user", content="Reply with the single word OK.")]


class ConnectionTest(NamedTuple):
    result: str
    warning: str = ""


class LanguageModelQuerySet(models.QuerySet["LanguageModel"]):
    def without_baselines(self) -> "LanguageModelQuerySet":
        return self.exclude(identifier__startswith=BASELINE)

    def in_use(self) -> "LanguageModelQuerySet":
        return self.filter(retired=False)

    def callable(self) -> "LanguageModelQuerySet":
        """Models that can be asked to write text, which baselines and retired models cannot."""
        return self.without_baselines().in_use()

    def named(self, name: str) -> "LanguageModel":
        model = self.filter(name=check_name(name, "model")).first()
        if model is None and LanguageModel.objects.filter(name=name.strip(), retired=True).exists():
            raise InputError(f"The model '{name}' is retired. `fuse model restore` brings it back.")
        if model is None:
            known = ", ".join(self.in_use().values_list("name", flat=True)) or "none"
            raise InputError(
                f"No model '{name}' can do this (available: {known}). Add it with `fuse model add`."
            )
        return model


class LanguageModel(models.Model):
    """A model under the name that reports give it. Its key stays in an environment variable."""

    name = models.CharField(max_length=MAX_NAME_LENGTH, unique=True)
    identifier = models.CharField(max_length=300)
    base_url = models.CharField(max_length=500, blank=True)
    api_key_env = models.CharField(max_length=100, blank=True)
    # For each extra header, the variable that holds its value.
    headers = models.JSONField(default=dict, blank=True)
    family = models.CharField(max_length=100, blank=True)
    parameters = models.JSONField(default=dict, blank=True)
    timeout = models.PositiveIntegerField(default=300)
    concurrency = models.PositiveIntegerField(default=8)
    requests_per_minute = models.PositiveIntegerField(null=True, blank=True)
    # US dollars per million tokens, in place of the list price.
    input_price = models.DecimalField(max_digits=12, decimal_places=6, null=True, blank=True)
    output_price = models.DecimalField(max_digits=12, decimal_places=6, null=True, blank=True)
    offline = models.BooleanField(default=False)
    # Kept for the datasets and runs that rest on it, and no longer offered for new ones.
    retired = models.BooleanField(default=False)
    # Set by the rate limit and by back-off, and obeyed by every worker.
    next_call_at = models.DateTimeField(null=True, editable=False)
    # The streak of bad calls since the last good one.
    failing_since = models.DateTimeField(null=True, editable=False)
    failing_calls = models.PositiveIntegerField(default=0, editable=False)

    objects = LanguageModelQuerySet.as_manager()

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_baseline(self) -> bool:
        return self.identifier.startswith(BASELINE)

    @property
    def endpoint(self) -> Endpoint:
        return Endpoint(
            self.identifier, self.base_url, self.api_key_env, self.parameters, self.timeout, self.headers
        )

    @property
    def price(self) -> providers.Price | None:
        if self.input_price is not None and self.output_price is not None:
            return providers.Price(self.input_price, self.output_price)
        listed = providers.list_price(self.identifier)
        # OpenAI's batch API charges half.
        return providers.Price(listed.input / 2, listed.output / 2) if listed and self.offline else listed

    @property
    def price_text(self) -> str:
        """Per million tokens, in and out."""
        if (price := self.price) is None:
            return "unknown"
        return f"${price.input.normalize():f} in, ${price.output.normalize():f} out"

    @property
    def provider_note(self) -> str:
        provider = providers.find(self.identifier)
        return provider.note if provider else ""

    def test_connection(self, timeout: float | None = None) -> ConnectionTest:
        """Make one small call from this process, and say how it went."""
        if self.offline:
            raise InputError(f"'{self}' is offline, so there is no connection to test.")
        endpoint = replace(self.endpoint, timeout=min(self.timeout, timeout or self.timeout))
        gateway.warm_up(endpoint)
        started = time.monotonic()
        try:
            reply = gateway.ask(endpoint, TEST_PROMPT)
        except CallError as error:
            raise InputError(f"Model '{self}': {error}") from None
        answered = f"'{self}' answered in {time.monotonic() - started:.1f} s: {reply.text[:100]!r}"
        if providers.names_another_model(self.identifier, reply.served_by):
            warning = f"The server was asked for {endpoint.model!r} and answered as {reply.served_by!r}."
            return ConnectionTest(answered, warning)
        return ConnectionTest(answered)

    def set_retired(self, retired: bool) -> str:
        """Work that is under way goes on either way."""
        self.retired = retired
        self.save(update_fields=["retired"])
        return f"Retired '{self}'. What it made is kept." if retired else f"Restored '{self}'."

    def remove(self) -> None:
        try:
            self.delete()
        except (models.ProtectedError, models.RestrictedError):
            raise InputError(
                f"'{self}' cannot be removed, because work rests on it. Retire it instead."
            ) from None
