"""The best way through a harvest: reaping, feeding, heating and breeding. See docs/harvest.md."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from farmcalc.engine.conversions import AnyTime
from farmcalc.errors import InputError
from farmcalc.files.player_entry import farm_to_dict
from farmcalc.planning.harvest_breeding import Appraiser, Breeding
from farmcalc.planning.harvest_fields import Reaped, field_phases
from farmcalc.planning.harvest_search import Merit, Path, Search
from farmcalc.planning.harvest_steps import carry_out
from farmcalc.planning.harvest_trades import Market
from farmcalc.rules.card import Ability
from farmcalc.rules.exchanges import Pile, SeasonalExchange, UsageCounters
from farmcalc.rules.farm import HARVEST_ROUNDS, FarmState, Position
from farmcalc.rules.housing import pens
from farmcalc.rules.unmodelled import ANY_TIME, UnmodelledHarvest
from farmcalc.rules.upkeep import HarvestIncome, food_needed, fuel_needed, sent_to_bed
from farmcalc.scoring.arrangement import ONE_PASTURE_PER_KIND, pens_in_game
from farmcalc.scoring.effort import Effort
from farmcalc.scoring.tally import replacing, total_of

__all__ = ["HarvestPlan", "harvests_ahead", "plan_harvest"]

MOST_PEOPLE = 20
MOST_STEPS = 500_000  # of the search for points
MOST_PAYING_STEPS = 100_000  # of each search for a way to pay some food and fuel


@dataclass
class HarvestPlan:
    """One farm's harvest. `begging` and `people_in_bed` are what it adds.

    `proven` is false if a better plan may exist, and then a note says why.
    """

    round: int
    food_needed: int
    fuel_needed: int
    begging: int
    people_in_bed: int
    fuel_short: int
    points: int
    steps: list[str]
    after: FarmState
    proven: bool = True
    notes: list[str] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """Return the plan as `farmcalc harvest --json` prints it."""
        facts = {key: value for key, value in vars(self).items() if key not in ("steps", "after")}
        after = farm_to_dict(self.after)
        return {"name": self.after.name, **facts, "plan": self.steps, "after": after}


def plan_harvest(position: Position, seat: int = 0) -> HarvestPlan:
    """Return the plan that begs least, then sends fewest to bed, then leaves the most points.

    The farm stands before the field phase of the first harvest from the position's round on.
    """
    farm = position.farms[seat].copy()
    if farm.people > MOST_PEOPLE:
        raise InputError(
            f"{farm.name}: a harvest is planned for {MOST_PEOPLE} people at most, "
            f"not {farm.people:,}; a family has 5"
        )
    round = next(harvest for harvest in HARVEST_ROUNDS if harvest >= position.round)
    notes = _card_notes(farm, round) + _housing_notes(position.farms[seat], position)
    if farm.newborns and round > position.round:
        notes.append(f"by round {round}, a child born in round {position.round} eats as an adult")
    farm.newborns = min(farm.newborns, farm.people) if round == position.round else 0
    plan = _Planner(farm, position, seat, round).plan()
    plan.notes[:0] = notes
    return plan


def harvests_ahead(position: Position, seat: int = 0) -> list[HarvestPlan]:
    """Return a plan for each remaining harvest, should the farm get nothing in between."""
    plans = [plan_harvest(position, seat)]
    for round in HARVEST_ROUNDS[HARVEST_ROUNDS.index(plans[0].round) + 1 :]:
        farm = plans[-1].after.copy()
        farm.people_in_bed = 0  # They get up again by way of the Infirmary.
        later = replacing(position, position.farms[seat], farm)
        later.round = round
        plans.append(plan_harvest(later, seat))
    return plans


def _card_notes(farm: FarmState, round: int) -> list[str]:
    notes = [
        f"{mark.card}: its effect on the harvest is not modelled"
        + (f" ({mark.text})" if mark.text != UnmodelledHarvest().text else "")
        for mark in farm.abilities.of(UnmodelledHarvest)
    ]
    notes += [
        f"{free.card}: its effect on the harvest is not modelled ({ANY_TIME})"
        for free in farm.abilities.of(AnyTime)
        if not free.card.of(UnmodelledHarvest)
    ]
    for store in [*farm.abilities.of(UsageCounters), *farm.abilities.of(Pile)]:
        if store.card.id not in farm.counters:
            notes.append(
                f"{store.card} is taken to be used up; say how much is left on it, "
                f'as in {{ name = "{store.card}", counter = 2 }}'
            )
    dated: list[tuple[Ability, Callable[[FarmState, int], object]]]
    dated = [(sale, sale.times) for sale in farm.abilities.of(SeasonalExchange)]
    dated += [(source, source.income) for source in farm.abilities.of(HarvestIncome)]
    for ability, effect in dated:
        if len({effect(farm, harvest) for harvest in HARVEST_ROUNDS}) > 1:
            notes.append(
                f"{ability.card} depends on the round; this is the harvest of round {round}"
            )
    return notes


def _housing_notes(farm: FarmState, position: Position) -> list[str]:
    guest_places = pens_in_game(farm, position)[len(pens(farm)) :]
    notes = [f"the plan keeps no animal on another player's {pen.name}" for pen in guest_places]
    if ONE_PASTURE_PER_KIND in position.variants:
        notes.append(f"the plan houses animals without the house rule {ONE_PASTURE_PER_KIND}")
    return notes


class _Way(NamedTuple):
    """The best way through the harvest from one field phase."""

    merit: Merit
    start: Reaped
    market: Market
    path: Path
    breeding: Breeding


class _Planner:
    """Finds the most food that can be paid, then the most fuel, then the best way to pay both."""

    def __init__(self, farm: FarmState, position: Position, seat: int, round: int) -> None:
        self.position = position
        self.seat = seat
        self.round = round
        starts, self.complete = field_phases(farm, round)
        self.starts = [(start, Market(start.farm, position.moor, round)) for start in starts]
        self.food = food_needed(farm, position.solo)
        self.fuel = fuel_needed(starts[0].farm) if position.moor else 0
        self.awake = max(0, farm.people - farm.people_in_bed)
        self.doubts: list[str] = []

    def plan(self) -> HarvestPlan:
        food = _most(self.food, lambda food: self._can_pay(food, 0))
        fuel = _most(self.fuel, lambda fuel: self._can_pay(food, fuel))
        fuel_short = self.fuel - fuel
        in_bed = sent_to_bed(self.awake, self.fuel, fuel)
        if in_bed == self.awake:  # Fuel that keeps nobody out of bed is saved.
            fuel = 0
        ways = [
            way
            for start, market in self.starts
            if (way := self._best_way(start, market, food, fuel, in_bed))
        ]
        _, start, market, path, breeding = max(ways, key=lambda way: way.merit)
        after = start.farm.copy()
        steps = start.steps + carry_out(after, market, path, breeding, self.food, self.fuel, in_bed)
        if not self.complete:
            self.doubts.append("there are too many ways to trade to try them all")
        position = replacing(self.position, self.position.farms[self.seat], after)
        return HarvestPlan(
            round=self.round,
            food_needed=self.food,
            fuel_needed=self.fuel,
            begging=self.food - food,
            people_in_bed=in_bed,
            fuel_short=fuel_short,
            points=total_of(after, position, Effort()),
            steps=steps,
            after=after,
            proven=not self.doubts,
            notes=[f"{doubt}; a better plan may exist" for doubt in self.doubts],
        )

    def _can_pay(self, food: int, fuel: int) -> bool:
        return any(self._any_way(market, food, fuel) for _, market in self.starts)

    def _any_way(self, market: Market, food: int, fuel: int) -> Path | None:
        # Every try has the same allowance, so that a way once found is found again.
        search = Search(market, food, fuel, max(MOST_PAYING_STEPS // len(self.starts), 1000))
        way = search.any_way()
        self.complete &= way is not None or search.complete
        return way

    def _best_way(
        self, start: Reaped, market: Market, food: int, fuel: int, in_bed: int
    ) -> _Way | None:
        known = self._any_way(market, food, fuel)
        if known is None:
            return None
        fed = start.farm.copy()
        fed.begging += self.food - food
        fed.people_in_bed += in_bed
        fed.newborns = 0
        appraiser = Appraiser(fed, self.position, self.seat, market)
        search = Search(market, food, fuel, MOST_STEPS // len(self.starts))
        merit, path = search.best_way(appraiser, known)
        self.complete &= search.complete and appraiser.complete
        self.doubts = [f"with {card}, having less can score more" for card in appraiser.contrary]
        # What was done before the field phase is no part of the path, and needs a reason.
        merit = (merit[0], -len(start.steps), *merit[1:])
        return _Way(merit, start, market, path, appraiser.appraise(path.stock))


def _most(needed: int, can_pay: Callable[[int], bool]) -> int:
    """Return the most of what is needed that can be paid."""
    if can_pay(needed):
        return needed
    return bisect_left(range(1, needed), True, key=lambda amount: not can_pay(amount))
