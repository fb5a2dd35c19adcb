"""The ways in which a card gives bonus points at the end of the game."""

from __future__ import annotations

from collections.abc import Callable

from farmcalc.rules.card import Ability
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.goods import Goods, phrase, some
from farmcalc.rules.housing import Pen


def tier(count: int, steps: dict[int, int]) -> int:
    """Return the value of the highest step that a count reaches, or 0."""
    reached = [step for step in steps if count >= step]
    return steps[max(reached)] if reached else 0


class Bonus(Ability):
    """Points that follow from the final position: `points(farm, position)`.

    With `everyone` it is worked out for each farm, not only for the card's owner. Of the bonuses
    that share a `group`, a player gets only the best.
    """

    def __init__(
        self,
        text: str,
        points: Callable[[FarmState, Position], int],
        *,
        everyone: bool = False,
        group: str = "",
    ) -> None:
        super().__init__(text)
        self.points = points
        self.everyone = everyone
        self.group = group


class NotedBonus(Ability):
    """The card gives points that the final farm cannot show, so they are noted during play."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)


class GoodsBonus(Ability):
    """Points bought at scoring with leftover goods: one of the offers, up to `times` times."""

    def __init__(self, offers: list[tuple[Goods, int]], times: int = 1, text: str = "") -> None:
        listed = ", ".join([f"{phrase(price)} for {points}" for price, points in offers])
        super().__init__(text or f"at scoring, trade goods for bonus points: {listed}")
        self.offers = offers
        self.times = times


def craft_bonus(good: int, *amounts: int) -> GoodsBonus:
    """Return the bonus of 1, 2, 3... points for spending these amounts of one good."""
    return GoodsBonus([(some(good, amount), i + 1) for i, amount in enumerate(amounts)])


class PenBonus(Ability):
    """Points for how the animals stand: the sum of `points(pen, animals in it)` over all pens."""

    def __init__(self, text: str, points: Callable[[Pen, int], int]) -> None:
        super().__init__(text)
        self.points = points
