"""Occupations that lie in front of a player before the first round."""

from farmcalc.cards.lookup import cards_named
from farmcalc.errors import InputError
from farmcalc.rules.card import OCCUPATION, Card
from farmcalc.rules.farm import HARVEST_ROUNDS, ROUNDS

# The Lover asks 1 food for each round to come, and the Game Catcher 1 for each harvest.
_INDIVIDUAL_COSTS = {"C127": ROUNDS, "C165": len(HARVEST_ROUNDS)}


def occupation(name: Card | str) -> Card:
    cards = (name,) if isinstance(name, Card) else cards_named(name)
    found = [card for card in cards if card.kind == OCCUPATION]
    if not found:
        raise InputError(f"{cards[0].name} is no occupation, so it cannot be kept")
    return min(found, key=lambda card: card.box != "base")


def individual_cost(card: Card) -> int:
    """Return the food that an occupation itself asks for before round 1."""
    return _INDIVIDUAL_COSTS.get(card.id, 0)
