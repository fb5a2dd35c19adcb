"""The ways in which a card gives bonus points at the end of the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from farmcalc.rules.card import MAJOR, Ability, Card
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.goods import Goods, phrase, some
from farmcalc.rules.housing import Pen

ANY_NUMBER: Final = 1 << 60  # more than any farm can have

EMPTY_FIELDS: Final = "empty field"
UNUSED_SPACES: Final = "unused space"


def tier(count: int, steps: dict[int, int]) -> int:
    """Return the value of the highest step that a count reaches, or 0."""
    reached = [step for step in steps if count >= step]
    return steps[max(reached)] if reached else 0


class Bonus(Ability):
    """Points that follow from the final position: `points(farm, position)`.

    With `everyone` it is worked out for each farm, not only for the card's owner. Of the bonuses
    that share a `group`, a player gets only the best. `reads` names the goods that it counts once
    others have been traded for points, or that it pays to be rid of. `compares` says that it
    looks at the other farms (by default, if it is for everyone), and `by_players` at their number.
    Points below zero are negative points for other cards, unless `penalty` is false.
    """

    def __init__(
        self,
        text: str,
        points: Callable[[FarmState, Position], int],
        *,
        everyone: bool = False,
        group: str = "",
        reads: tuple[int, ...] = (),
        compares: bool | None = None,
        by_players: bool = False,
        penalty: bool = True,
    ) -> None:
        super().__init__(text)
        self.points = points
        self.everyone = everyone
        self.group = group
        self.reads = reads
        self.compares: bool = everyone if compares is None else compares
        self.by_players = by_players
        self.penalty = penalty


def for_the_most(points: int, what: str, count: Callable[[FarmState], int]) -> Bonus:
    """Return a bonus for every player who has the most of something, and at least one."""
    return Bonus(
        f"{points} bonus points to every player with {what}",
        lambda farm, game: points * (0 < count(farm) == max([count(one) for one in game.farms])),
        everyone=True,
    )


class NotedBonus(Ability):
    """The card gives points that the final farm cannot show, so they are noted during play.

    There can be none where `when` fails. With `stored` they follow from the goods on the card, if
    those are given. With `everyone` other players can earn them too.
    """

    def __init__(
        self,
        text: str = "",
        *,
        when: Callable[[FarmState], bool] | None = None,
        stored: Callable[[Goods], int] | None = None,
        everyone: bool = False,
    ) -> None:
        super().__init__(text)
        self.when = when
        self.stored = stored
        self.everyone = everyone


class ScoringRemark(Ability):
    """Something to tell the card's owner beside the score, such as an assumption."""


class GoodsBonus(Ability):
    """Points bought at scoring with leftover goods: one of the offers, up to `times` times.

    Goods that are `kept` stay in the supply, but serve no other card. With `on`, each offer also
    takes up empty fields or unused spaces: one, or as many as `spaces` lists for it. Points for
    unused spaces cancel the negative points for them.
    """

    def __init__(
        self,
        offers: list[tuple[Goods, int]],
        times: int = 1,
        text: str = "",
        *,
        kept: bool = False,
        everyone: bool = False,
        on: str = "",
        spaces: list[int] | None = None,
    ) -> None:
        listed = ", ".join([f"{phrase(price)} for {points}" for price, points in offers])
        super().__init__(text or f"at scoring, trade goods for bonus points: {listed}")
        self.offers = offers
        self.times = times
        self.kept = kept
        self.everyone = everyone
        self.on = on
        self.spaces: list[int] = spaces or [1 if on else 0] * len(offers)


def craft_bonus(good: int, *amounts: int) -> GoodsBonus:
    """Return the bonus of 1, 2, 3... points for spending these amounts of one good."""
    return GoodsBonus([(some(good, amount), i + 1) for i, amount in enumerate(amounts)])


class PenBonus(Ability):
    """Points for how the animals stand: the sum of `points(pen, animals in it)`.

    Only pens on farmyard spaces score. With `kind`, only those animals are counted; with `once`,
    only one pen. The points may change only while a pen is nearly empty or nearly full.
    """

    def __init__(
        self, text: str, points: Callable[[Pen, int], int], *, kind: int = -1, once: bool = False
    ) -> None:
        super().__init__(text)
        self.points = points
        self.kind = kind
        self.once = once


class LossBonus(Ability):
    """Points that depend on the sum of a player's negative points: `points(that sum)`."""

    def __init__(self, text: str, points: Callable[[int], int], *, everyone: bool = False) -> None:
        super().__init__(text)
        self.points = points
        self.everyone = everyone


class StandIn(Ability):
    """The card scores as one animal, of the best of these kinds, and needs no room."""

    def __init__(self, text: str, *kinds: int) -> None:
        super().__init__(text)
        self.kinds = list(kinds)


class WinningTotal(Ability):
    """Whoever ends on exactly this total wins."""

    def __init__(self, total: int) -> None:
        super().__init__(f"a final score of exactly {total} wins the game")
        self.total = total


class CountsAs(Ability):
    """The card may also be counted as a card of these kinds."""

    def __init__(self, *kinds: str) -> None:
        names = ["a major improvement" if kind == MAJOR else f"an {kind}" for kind in kinds]
        super().__init__(f"also counts as {' or '.join(names)}")
        self.kinds = list(kinds)


def cards_counting_as(farm: FarmState, kind: str) -> list[Card]:
    """Return the farm's cards of one kind, and those that may be counted as one."""
    return [
        card
        for card in farm.cards
        if card.kind == kind or any(kind in also.kinds for also in card.of(CountsAs))
    ]
