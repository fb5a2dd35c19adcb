"""The points of each farm of a game, before ranks."""

from itertools import product
from typing import TypeVar

from farmcalc.cards import CARDS
from farmcalc.rules.bonuses import Bonus, GoodsBonus, LossBonus, NotedBonus, PenBonus, StandIn
from farmcalc.rules.card import Card
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.goods import CROP_MASK, HORSES, mask_of, name_of
from farmcalc.rules.points import CATEGORIES, table_points
from farmcalc.scoring.arrangement import pen_bonuses
from farmcalc.scoring.effort import Effort
from farmcalc.scoring.score import CardBonus, Score
from farmcalc.scoring.spending import Spending, best_spending, building_resources

_NOTED = "noted during play"

_Shared = TypeVar("_Shared", Bonus, GoodsBonus, LossBonus, NotedBonus)


def in_force(farm: FarmState, position: Position, family: type[_Shared]) -> list[_Shared]:
    """Return the farm's own bonuses of one family, and those of others that pay everyone."""
    found = farm.abilities.of(family).copy()
    for other in position.farms:
        if other is not farm:
            for bonus in other.abilities.of(family):
                if bonus.everyone:
                    found.append(bonus)
    return list(dict.fromkeys(found)) if len(found) > 1 else found


def is_worked_out(card: Card) -> bool:
    """Say whether all of a card's bonus points follow from the final position."""
    derived = any(family in card.families for family in (Bonus, GoodsBonus, PenBonus, LossBonus))
    return derived and not card.of(NotedBonus)


def replacing(position: Position, farm: FarmState, successor: FarmState) -> Position:
    """Return the position with one farm replaced."""
    farms = [successor if other is farm else other for other in position.farms]
    return Position(farms, position.moor, position.player_count, position.variants, position.round)


def tally(position: Position) -> list[Score]:
    """Return the unranked scores. Players trade in seating order, and then all are compared."""
    tallies = []
    for seat in range(len(position.farms)):
        tallies.append(_Tally(position.farms[seat], position, Effort()))
        position = tallies[-1].position
    return [one.score(position) for one in tallies]


def total_of(farm: FarmState, position: Position, effort: Effort) -> int:
    """Return one farm's total, with the others as they stand."""
    one = _Tally(farm, position, effort)
    return one.score(one.position).total


class _Tally:
    """One farm once it has made its choices: `farm` and `position` are what they leave."""

    def __init__(self, farm: FarmState, position: Position, effort: Effort) -> None:
        self.effort = effort
        self.farm = farm
        self.position = position
        self.bonuses = in_force(farm, position, Bonus)
        self.loss_bonuses = in_force(farm, position, LossBonus)
        self.settled = _noted(farm)
        self.excused_spaces = 0
        if farm.abilities.of(PenBonus):
            self.settled += pen_bonuses(farm, position, effort)
        trades = in_force(farm, position, GoodsBonus)
        stand_ins = list(dict.fromkeys(farm.abilities.of(StandIn)))
        if trades or stand_ins:
            self._choose(trades, stand_ins)

    def _choose(self, trades: list[GoodsBonus], stand_ins: list[StandIn]) -> None:
        moor = self.position.moor
        scored = CROP_MASK | mask_of([good for bonus in self.bonuses for good in bonus.reads])
        options = []
        for animals in product(*[stand_in.kinds for stand_in in stand_ins]):
            farm = self.farm.copy()
            for animal in animals:
                farm.goods[animal] += 1
            spending = best_spending(farm, trades, moor, scored, self._rest, self.effort)
            options.append((spending, animals))
        if len(options) > 1:
            options.sort(key=lambda option: -option[0].points - self._rest(option[0]))
        spending, animals = options[0]
        bought = {purchase.bonus: purchase for purchase in spending.purchases}
        for trade in trades:
            if trade in bought:
                purchase = bought[trade]
                self.settled.append(CardBonus(trade.card.name, purchase.points, str(purchase)))
        for stand_in, animal in zip(stand_ins, animals, strict=True):
            if moor or animal != HORSES:
                how = f"counted as 1 {name_of(animal)}"
                self.settled.append(CardBonus(stand_in.card.name, 0, how))
        self.excused_spaces = spending.excused_spaces
        self.farm, self.position = self._after(spending)

    def _after(self, spending: Spending) -> tuple[FarmState, Position]:
        farm = self.farm.copy()
        farm.goods = spending.supply
        return farm, replacing(self.position, self.farm, farm)

    def _rest(self, spending: Spending) -> int:
        """Return the points that trading goods away can change."""
        table, found = self._standing(*self._after(spending), spending.excused_spaces)
        return sum(table.values()) + sum([bonus.points for bonus in found])

    def _standing(
        self, farm: FarmState, position: Position, excused_spaces: int
    ) -> tuple[dict[str, int], list[CardBonus]]:
        table = table_points(farm, position.moor)
        earned: dict[object, tuple[Bonus, int]] = {}
        for bonus in self.bonuses:
            points = bonus.points(farm, position)
            key = bonus.group or bonus
            if points and (key not in earned or points > earned[key][1]):
                earned[key] = bonus, points
        found = [CardBonus(bonus.card.name, n, bonus.text) for bonus, n in earned.values()]
        if self.loss_bonuses:
            parts = [points for name, points in table.items() if name != "cards"]
            parts += [card.points for card in farm.cards]
            parts += [points for bonus, points in earned.values() if bonus.penalty]
            parts += [bonus.points for bonus in self.settled]
            lost = -sum([points for points in parts if points < 0]) - excused_spaces
            for loss in self.loss_bonuses:
                if points := loss.points(lost):
                    found.append(CardBonus(loss.card.name, points, loss.text))
        return table, found

    def score(self, position: Position) -> Score:
        table, found = self._standing(self.farm, position, self.excused_spaces)
        found += [bonus for bonus in self.settled if bonus.points or bonus.how]
        table["bonus"] = sum([bonus.points for bonus in found])
        categories = {name: table[name] for name in CATEGORIES if name in table}
        score = Score(self.farm.name, categories, 1, building_resources(self.farm.goods), found)
        if self.effort.spent:
            score.notes.append(
                "there are too many ways to use these cards together to try them all; "
                "the bonus is the best one found, and a higher one may exist"
            )
        return score


def _noted(farm: FarmState) -> list[CardBonus]:
    """Return the points that were noted during play, or that lie on cards as goods."""
    found = []
    if farm.bonuses:
        held = {card.id: card for card in farm.cards}
        for card_id, points in farm.bonuses.items():
            card = held.get(card_id) or CARDS.get(card_id)
            if points and not (card_id in held and is_worked_out(held[card_id])):
                found.append(CardBonus(card.name if card else card_id, points, _NOTED))
    for noted in farm.abilities.of(NotedBonus):
        stored = farm.on_cards.get(noted.card.id)
        if noted.stored and stored and noted.card.id not in farm.bonuses:
            found.append(CardBonus(noted.card.name, noted.stored(stored), noted.text))
    if farm.bonus_points:
        found.append(CardBonus("Other cards", farm.bonus_points, _NOTED))
    return found
