"""Cards that bend the limits on what a farm can look like."""

from __future__ import annotations

from typing import Final

from farmcalc.rules.card import Ability
from farmcalc.rules.farm import FarmState, Position

# What a card can allow more of than the rules do, or fewer.
FENCES: Final = "fences"
RIM_FENCES: Final = "fences on the rim"
BORROWED_FENCES: Final = "fences from each other player"
STABLES: Final = "stables"
PEOPLE: Final = "people"
LOOSE_FIELDS: Final = "groups of fields apart from the rest"
LOOSE_PASTURES: Final = "groups of pastures apart from the rest"
LOST_ROOMS: Final = "rooms that are gone"
LOST_PEOPLE: Final = "people who are gone"
FENCED_TILES: Final = "fenced spaces with a forest or moor"
BLOCKED_SPACES: Final = "blocked spaces"
EXTRA_SPACES: Final = "spaces beyond the board"
BURIED_FORESTS: Final = "forests under a forest"
BURIED_MOORS: Final = "moors under a forest"
EXTRA_CROPS: Final = "crops on one field"
SOWN_UNUSED_SPACES: Final = "unused spaces with crops"
SOWN_PASTURES: Final = "pasture spaces with crops"
MIXED_FIELDS: Final = "fields with two kinds of crop"
GUEST_ANIMALS: Final = "animals kept on another player's card"

UNLIMITED: Final = 999


class Leeway(Ability):
    """Allows `amount` more of something, to the card's owner or to `everyone`."""

    def __init__(self, what: str, amount: int, text: str = "", *, everyone: bool = False) -> None:
        super().__init__(text)
        self.what = what
        self.amount = amount
        self.everyone = everyone


def leeway(farm: FarmState, position: Position, what: str) -> int:
    """Return how much more of something the cards in play allow this farm."""
    amount = sum([given.amount for given in farm.abilities.of(Leeway) if given.what == what])
    for other in position.farms:
        if other is not farm:
            for given in other.abilities.of(Leeway):
                if given.everyone and given.what == what:
                    amount += given.amount
    return amount
