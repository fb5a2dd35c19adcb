"""The words in which cards are written; see docs/writing-cards.md."""

from farmcalc.engine.flow import Condition
from farmcalc.engine.prices import FENCING, RENOVATING, ROOM, STABLE
from farmcalc.engine.triggers import ANYONE, OTHERS
from farmcalc.rules.bonuses import Bonus
from farmcalc.rules.card import MAJOR, MINOR, OCCUPATION
from farmcalc.rules.exchanges import Exchange
from farmcalc.rules.goods import (
    BOAR,
    CATTLE,
    CLAY,
    FOOD,
    FUEL,
    GRAIN,
    HORSES,
    REED,
    SHEEP,
    STONE,
    VEGETABLES,
    WOOD,
    goods,
)
from farmcalc.vocabulary.conditions import (
    CLAY_HOUSE,
    STONE_HOUSE,
    WOODEN_HOUSE,
    from_round,
    occupied,
)
from farmcalc.vocabulary.costs import discount, substitute
from farmcalc.vocabulary.effects import (
    REMAINING_ROUNDS,
    at_most,
    bake,
    build_fences,
    build_major,
    build_rooms,
    build_stables,
    either,
    gain,
    gain_per,
    grow_family,
    in_rounds,
    may,
    next_rounds,
    pay,
    play_minor,
    play_occupation,
    plow,
    renovate,
    rounds_ahead,
    schedule,
    sow,
    then,
    when,
)
from farmcalc.vocabulary.own_cards import minor_improvement, occupation
from farmcalc.vocabulary.triggers import (
    BAKES,
    BUILDS_FENCES,
    BUILDS_IMPROVEMENT,
    BUILDS_ROOMS,
    BUILDS_STABLES,
    EACH_ROUND,
    GROWS,
    PLOWS,
    RENOVATES,
    SOWS,
    accumulating,
    after_using,
    on,
    on_play,
    plays,
    uses,
)

__all__ = [
    "ANYONE", "BAKES", "BOAR", "BUILDS_FENCES", "BUILDS_IMPROVEMENT", "BUILDS_ROOMS",
    "BUILDS_STABLES", "CATTLE", "CLAY", "CLAY_HOUSE", "EACH_ROUND", "FENCING", "FOOD", "FUEL",
    "GRAIN", "GROWS", "HORSES", "MAJOR", "MINOR", "OCCUPATION", "OTHERS", "PLOWS", "REED",
    "REMAINING_ROUNDS", "RENOVATES", "RENOVATING", "ROOM", "SHEEP", "SOWS", "STABLE", "STONE",
    "STONE_HOUSE", "VEGETABLES", "WOOD", "WOODEN_HOUSE", "Bonus", "Condition", "Exchange",
    "accumulating", "after_using", "at_most", "bake", "build_fences", "build_major", "build_rooms",
    "build_stables", "discount", "either", "from_round", "gain", "gain_per", "goods",
    "grow_family", "in_rounds", "may", "minor_improvement", "next_rounds", "occupation",
    "occupied", "on", "on_play", "pay", "play_minor", "play_occupation", "plays", "plow",
    "renovate", "rounds_ahead", "schedule", "sow", "substitute", "then", "uses", "when",
]  # fmt: skip
