"""What a strategy can count on a farm."""

from collections.abc import Callable
from functools import partial

from farmcalc.rules.card import MINOR
from farmcalc.rules.crops import crop_count
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import ANIMALS, CLAY, CROPS, NAMES, POINTS, STONE
from farmcalc.rules.grid import size


def _good(good: int, farm: FarmState) -> int:
    return crop_count(farm, good) if good in CROPS else farm.goods[good]


def _minors(farm: FarmState) -> int:
    return sum(card.kind == MINOR for card in farm.cards)


MEASURES: dict[str, Callable[[FarmState], int]] = {
    **{name: partial(_good, good) for good, name in enumerate(NAMES[:POINTS])},
    "animals": lambda farm: sum(farm.goods[kind] for kind in ANIMALS),
    "people": lambda farm: farm.people,
    "rooms": lambda farm: farm.rooms,
    "clay_rooms": lambda farm: farm.rooms * (farm.house == CLAY),
    "stone_rooms": lambda farm: farm.rooms * (farm.house == STONE),
    "renovations": lambda farm: {CLAY: 1, STONE: 2}.get(farm.house, 0),
    "fields": lambda farm: size(farm.farmyard.fields),
    "pastures": lambda farm: len(farm.farmyard.pastures),
    "stables": lambda farm: size(farm.farmyard.stables),
    "occupations": lambda farm: farm.occupations,
    "minor_improvements": _minors,
    "major_improvements": lambda farm: farm.major_improvements,
    "hand_cards": lambda farm: farm.occupations + _minors(farm),
    "ovens": lambda farm: sum(card.name.endswith(" Oven") for card in farm.cards),
}


def count(what: str, farm: FarmState) -> int:
    """Return a measure of the farm, or how many cards of this name it has in play."""
    return MEASURES[what](farm) if what in MEASURES else farm.count_named(what)
