"""Where the animals stand, for the cards and the house rule that care."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from farmcalc.rules.bonuses import PenBonus
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.goods import ANIMALS, name_of
from farmcalc.rules.grid import members
from farmcalc.rules.housing import (
    HOUSED_KINDS,
    STRANGER,
    STRANGERS,
    Housing,
    Pen,
    one_pasture_per_kind,
    pens,
)
from farmcalc.rules.leeway import GUEST_ANIMALS, Leeway
from farmcalc.scoring.effort import Effort
from farmcalc.scoring.score import CardBonus

ONE_PASTURE_PER_KIND = "one-pasture-per-kind"

_NEAR_THE_ENDS = 24  # how far from empty or full a pen's points may still change


class _Use(NamedTuple):
    """A pen holds `fewest` to `most` of one kind, which makes no difference to its points."""

    kind: int  # an index into HOUSED_KINDS
    fewest: int
    most: int
    earned: tuple[int, ...]  # by bonus
    claims: int  # a mask of the things that only one pen can have


def pens_in_game(farm: FarmState, position: Position) -> list[Pen]:
    """Return the farm's pens, and the places that other players' cards offer it."""
    found = pens(farm)
    for other in position.farms:
        for offer in other.abilities.of(Leeway) if other is not farm else ():
            if offer.what == GUEST_ANIMALS:
                found.append(Pen(offer.card.name, offer.amount, mixed=True))
    return one_pasture_per_kind(found) if ONE_PASTURE_PER_KIND in position.variants else found


def herd_fits(farm: FarmState, position: Position) -> bool:
    """Say whether the farm's animals can all be kept, under the game's house rules."""
    return Housing(pens_in_game(farm, position), farm.counter(STRANGERS)).fits(farm.goods)


def pen_bonuses(farm: FarmState, position: Position, effort: Effort) -> list[CardBonus]:
    """Return each card's points when the animals are arranged for the highest sum."""
    bonuses = list(dict.fromkeys(farm.abilities.of(PenBonus)))
    search = _Search(farm, position, bonuses, effort)
    search.run(surplus=not herd_fits(farm, position))
    found = []
    for card, own in groupby(range(len(bonuses)), key=lambda i: bonuses[i].card):
        scoring = [(i, *place) for i in own for place in search.placed() if place[1].earned[i]]
        places = [
            f"{n} {_name(HOUSED_KINDS[use.kind], n)} in {pen.name}" for _, pen, use, n in scoring
        ]
        points = sum(use.earned[i] for i, _, use, _ in scoring)
        found.append(CardBonus(card.name, points, ", ".join(places)))
    return found


def _name(animal: int, count: int) -> str:
    return "of a further kind" if animal == STRANGER else name_of(animal, count)


class _Search:
    """A branch and bound over the pens that matter. The others only have to hold the rest."""

    def __init__(
        self, farm: FarmState, position: Position, bonuses: Sequence[PenBonus], effort: Effort
    ) -> None:
        self.effort = effort
        self.herd = (*[farm.goods[animal] for animal in ANIMALS], farm.counter(STRANGERS))
        self.bonuses = bonuses
        self.pens: list[tuple[Pen, list[_Use]]] = []
        others = []
        for pen in sorted(_single_places(farm, position), key=lambda pen: -pen.capacity):
            uses = self._uses(pen) if pen.spaces else []
            if any(use.claims or any(use.earned) for use in uses):
                self.pens.append((pen, sorted(uses, key=lambda use: -sum(use.earned))))
            else:
                others.append(pen)
        self.others = Housing(others)
        # By index, what the pens from there on can hold and earn at best.
        self.room = [self.others.capacity]
        self.hope = [0]
        for pen, uses in reversed(self.pens):
            self.room.insert(0, self.room[0] + pen.capacity)
            self.hope.insert(0, self.hope[0] + sum(uses[0].earned))
        self.best: tuple[_Use | None, ...] = ()
        self.best_points = -1
        self.seen: dict[object, int] = {}

    def _uses(self, pen: Pen) -> list[_Use]:
        near_empty = range(1, min(pen.capacity, _NEAR_THE_ENDS) + 1)
        near_full = range(max(_NEAR_THE_ENDS, pen.capacity - _NEAR_THE_ENDS) + 1, pen.capacity + 1)
        uses = []
        for kind, animal in enumerate(HOUSED_KINDS):
            if not self.herd[kind] or not pen.takes(animal):
                continue
            pasture = pen.sole << kind
            by_count = [(self._earned(pen, animal, n), n) for n in (*near_empty, *near_full)]
            for earned, run in groupby(by_count, key=lambda entry: entry[0]):
                counts = [n for _, n in run]
                once = [i for i, bonus in enumerate(self.bonuses) if bonus.once and earned[i]]
                claims = sum(1 << (len(HOUSED_KINDS) + i) for i in once)
                uses.append(_Use(kind, counts[0], counts[-1], earned, pasture | claims))
                if once:
                    rest = tuple([0 if i in once else n for i, n in enumerate(earned)])
                    uses.append(_Use(kind, counts[0], counts[-1], rest, pasture))
        return uses

    def _earned(self, pen: Pen, animal: int, count: int) -> tuple[int, ...]:
        return tuple([b.points(pen, count) if b.kind in (-1, animal) else 0 for b in self.bonuses])

    def run(self, surplus: bool) -> None:
        """Look for the best arrangement. With `surplus`, animals may be left without a place."""
        self._place((), self.herd, (0,) * len(HOUSED_KINDS) if surplus else self.herd, 0, 0)

    def _place(
        self,
        chosen: tuple[_Use | None, ...],
        spare: tuple[int, ...],
        homeless: tuple[int, ...],
        claims: int,
        points: int,
    ) -> None:
        """Go on from pens that need all but the `spare` animals, and hold all but the homeless."""
        index = len(chosen)
        if points + self.hope[index] <= self.best_points or sum(homeless) > self.room[index]:
            return
        state = (index, spare, homeless, claims)
        if self.seen.get(state, -1) >= points or self.effort.spent:
            return
        self.effort.left -= 1
        self.seen[state] = points
        if index == len(self.pens):
            if self.others.holds(list(homeless)):
                self.best, self.best_points = chosen, points
            return
        for use in self.pens[index][1]:
            if use.fewest <= spare[use.kind] and not use.claims & claims:
                self._place(
                    (*chosen, use),
                    _less(spare, use.kind, use.fewest),
                    _less(homeless, use.kind, use.most),
                    claims | use.claims,
                    points + sum(use.earned),
                )
        self._place((*chosen, None), spare, homeless, claims, points)

    def placed(self) -> list[tuple[Pen, _Use, int]]:
        """Return the pens in use, each with a number of animals that leaves none over."""
        used = [(pen, use) for (pen, _), use in zip(self.pens, self.best, strict=False) if use]
        spare = list(self.herd)
        for _, use in used:
            spare[use.kind] -= use.fewest
        found = []
        for pen, use in used:
            more = min(spare[use.kind], use.most - use.fewest)
            spare[use.kind] -= more
            found.append((pen, use, use.fewest + more))
        return found


def _less(herd: tuple[int, ...], kind: int, count: int) -> tuple[int, ...]:
    return (*herd[:kind], max(0, herd[kind] - count), *herd[kind + 1 :])


def _single_places(farm: FarmState, position: Position) -> list[Pen]:
    """Return the pens, with those that mix kinds over several spaces cut into one a space."""
    found = []
    for pen in pens_in_game(farm, position):
        if pen.spaces and pen.mixed and pen.capacity > 1:
            spaces = members(pen.spaces)
            for i in range(pen.capacity):
                space = spaces[i % len(spaces)]
                name = f"{pen.name} at {farm.farmyard.grid.names[space]}"
                found.append(Pen(name, 1, pen.kinds, place=pen.place, spaces=1 << space))
        else:
            found.append(pen)
    return found
