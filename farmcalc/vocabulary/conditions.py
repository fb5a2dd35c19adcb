"""Words for what must be true of a player or a card."""

from __future__ import annotations

from farmcalc.engine.flow import Condition
from farmcalc.rules.card import Card
from farmcalc.rules.exchanges import Exchange
from farmcalc.rules.goods import CLAY, STONE, WOOD

WOODEN_HOUSE = Condition("your house is wooden", lambda _, player: player.house == WOOD)
CLAY_HOUSE = Condition("your house is of clay", lambda _, player: player.house == CLAY)
STONE_HOUSE = Condition("your house is of stone", lambda _, player: player.house == STONE)
RENOVATED = Condition("your house is of clay or stone", lambda _, player: player.house != WOOD)


def from_round(first: int) -> Condition:
    return Condition(f"it is round {first} or later", lambda state, _: state.round >= first)


def round_is(*numbers: int) -> Condition:
    text = f"it is round {' or '.join(str(number) for number in numbers)}"
    return Condition(text, lambda state, _: state.round in numbers)


def occupied(kind: str) -> Condition:
    return Condition(f"{kind} is occupied", lambda state, _: bool(state.occupants(kind)))


def rooms_exactly(count: int) -> Condition:
    return Condition(f"you have exactly {count} rooms", lambda _, player: player.rooms == count)


def is_cooking_improvement(card: Card) -> bool:
    """Say whether a card cooks. An exchange with a condition only adds a recipe to another card."""
    return any(exchange.cooking and exchange.when is None for exchange in card.of(Exchange))


def both(first: Condition, second: Condition) -> Condition:
    return Condition(
        f"{first.text} and {second.text}",
        lambda state, player: first.test(state, player) and second.test(state, player),
    )
