"""A mark for cards whose part in a harvest farmcalc does not work out."""

from typing import Final

from farmcalc.rules.card import Ability

ANY_TIME: Final = "the plan leaves out what it allows at any time"


class UnmodelledHarvest(Ability):
    """The card acts in a harvest in a way that its other abilities do not cover."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text or "has an effect in the harvest that is not modelled")
