"""List prices, from the table that ships with genai-prices. Nothing is fetched."""

from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from simulation.llm import providers


@dataclass(frozen=True)
class Price:
    """US dollars per million tokens."""

    input: Decimal
    output: Decimal

    def cost(self, input_tokens: int, output_tokens: int) -> Decimal:
        return (self.input * input_tokens + self.output * output_tokens) / 1_000_000


@lru_cache(maxsize=256)
def lookup(identifier: str) -> Price | None:
    """The price of PROVIDER:MODEL, or None when it is unknown, as on anyone's own server."""
    provider = providers.find(identifier)
    if provider and provider.name == "local":
        return Price(Decimal(0), Decimal(0))
    if not provider or not provider.price_list:
        return None
    from genai_prices import Usage, calc_price

    # A call of Fuse's size, which falls in the first tier where prices rise with the prompt's length.
    usage = Usage(input_tokens=1000, output_tokens=1000)
    try:
        listed = calc_price(usage, identifier.partition(":")[2], provider_id=provider.price_list)
    except LookupError:
        return None
    if not listed.total_price:  # The table also lists models for which it has no price.
        return None
    return Price(listed.input_price * 1000, listed.output_price * 1000)
