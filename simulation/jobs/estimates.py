"""What a piece of work will take, worked out before any of it is paid for."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from simulation.llm import providers
from simulation.llm.types import Message
from simulation.models import LanguageModel
from simulation.text import counted

CHARACTERS_PER_TOKEN = 4


@dataclass
class Usage:
    model: LanguageModel
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    @property
    def cost(self) -> Decimal | None:
        price = self.model.price
        return price.cost(self.input_tokens, self.output_tokens) if price else None


@dataclass
class Estimate:
    by_model: dict[str, Usage] = field(default_factory=dict)

    def add(self, model: LanguageModel, calls: int, input_tokens: float, output_tokens: float) -> None:
        """Tokens are per call."""
        if calls:
            usage = self.by_model.setdefault(model.name, Usage(model))
            usage.calls += calls
            usage.input_tokens += round(calls * input_tokens)
            usage.output_tokens += round(calls * output_tokens)

    @property
    def usages(self) -> list[Usage]:
        return list(self.by_model.values())

    @property
    def calls(self) -> int:
        return sum(usage.calls for usage in self.usages)

    @property
    def cost(self) -> Decimal | None:
        costs = [usage.cost for usage in self.usages]
        return None if None in costs else sum((cost for cost in costs if cost), Decimal(0))

    @property
    def notes(self) -> list[str]:
        used = (providers.find(usage.model.identifier) for usage in self.usages)
        return sorted({provider.note for provider in used if provider and provider.note})

    def describe(self) -> str:
        lines = [
            f"  {usage.model}: {counted(usage.calls, 'call')}, about {usage.input_tokens:,} tokens in and "
            f"{usage.output_tokens:,} out, cost {dollars(usage.cost)}"
            for usage in self.usages
        ]
        return "\n".join(
            [
                f"{counted(self.calls, 'call')} to make, estimated cost {dollars(self.cost)}",
                *lines,
                *self.notes,
            ]
        )


def tokens_of(text: str) -> float:
    """By bytes, since a character of another script takes more of a token."""
    return len(text.encode(errors="replace")) / CHARACTERS_PER_TOKEN


def tokens_in(messages: Iterable[Message]) -> float:
    return sum(tokens_of(message["content"]) for message in messages)


def dollars(amount: Decimal | None) -> str:
    if amount is None:
        return "unknown"
    if 0 < amount < Decimal("0.0001"):
        return "under $0.0001"
    return f"${amount:.4f}" if 0 < amount < Decimal("0.1") else f"${amount:,.2f}"
