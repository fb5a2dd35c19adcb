"""Statistics over many games. Every figure comes with its sample size and a 95% interval."""

from typing import TYPE_CHECKING, Any

from farmcalc import lazy

if TYPE_CHECKING:
    from farmcalc.stats.card_counts import card_tables as card_tables
    from farmcalc.stats.cards import card_pairs as card_pairs
    from farmcalc.stats.cards import card_stats as card_stats
    from farmcalc.stats.cards import category_stats as category_stats
    from farmcalc.stats.cards import confounding as confounding
    from farmcalc.stats.comparison import comparison_of as comparison_of
    from farmcalc.stats.moor import start_cards as start_cards
    from farmcalc.stats.table import bot_stats as bot_stats
    from farmcalc.stats.table import seat_stats as seat_stats
    from farmcalc.stats.table import space_stats as space_stats
    from farmcalc.stats.table import strategy_stats as strategy_stats
    from farmcalc.stats.variants import variant_effects as variant_effects

_HOMES = {
    "bot_stats": "table",
    "card_pairs": "cards",
    "card_stats": "cards",
    "card_tables": "card_counts",
    "category_stats": "cards",
    "comparison_of": "comparison",
    "confounding": "cards",
    "seat_stats": "table",
    "space_stats": "table",
    "start_cards": "moor",
    "strategy_stats": "table",
    "variant_effects": "variants",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    return lazy.fetch(__name__, name, _HOMES)


def __dir__() -> list[str]:
    return __all__
