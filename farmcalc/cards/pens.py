"""The common ways in which a card makes room for animals."""

from collections.abc import Callable

from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import ANIMAL_MASK, mask_of
from farmcalc.rules.housing import AnimalRoom, Pen


class AnimalCard(AnimalRoom):
    """The card holds `capacity(farm)` animals: of the given kinds, or else of any."""

    def __init__(
        self, text: str, capacity: Callable[[FarmState], int], *kinds: int, mixed: bool = True
    ) -> None:
        allowed = mask_of(list(kinds)) or ANIMAL_MASK

        def change(farm: FarmState, pens: list[Pen]) -> list[Pen]:
            room = capacity(farm)
            return [*pens, Pen(self.card.name, room, allowed, mixed)] if room else pens

        super().__init__(text, change)


def changing_pens(text: str, place: str, more: Callable[[FarmState, Pen], int]) -> AnimalRoom:
    """Return the ability that lets each pen of one sort hold `more(farm, pen)` animals more."""
    return AnimalRoom(
        text,
        lambda farm, pens: [
            pen.holding(pen.capacity + more(farm, pen)) if pen.place == place else pen
            for pen in pens
        ],
    )
