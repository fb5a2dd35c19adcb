"""Cards that switch a standing rule off or on."""

from __future__ import annotations

from typing import Final

from farmcalc.rules.card import Ability
from farmcalc.rules.farm import FarmState

NO_RENOVATION: Final = "you can no longer renovate"
STRAIGHT_TO_STONE: Final = "you may renovate from wood straight to stone"
SEPARATE_PASTURES: Final = "your pastures need not adjoin"
LOOSE_FENCES: Final = "your fences need not close a pasture"
FENCES_BY_THE_LINE: Final = "fences that you build in one unbroken line cost as much as one"
HOUSE_BEFORE_COOKING: Final = "animals need a place on the farm before they can be exchanged"
BREEDS_LAST: Final = "your animals breed after everybody else's"


class RuleChange(Ability):
    """One of the changes above, which is also its text."""


def applies(farm: FarmState, change: str) -> bool:
    for ability in farm.abilities.of(RuleChange):  # noqa: SIM110 - a hot path
        if ability.text == change:
            return True
    return False
