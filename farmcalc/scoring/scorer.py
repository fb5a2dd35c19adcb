"""Scores of final positions."""

from collections.abc import Mapping, Sequence

from farmcalc.rules.bonuses import Bonus, GoodsBonus
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.goods import add, covers
from farmcalc.rules.points import CATEGORIES, table_points
from farmcalc.scoring.score import CardBonus, Problem, Score
from farmcalc.scoring.validator import problems

Claim = int | Mapping[str, int] | None


def score_position(position: Position, claims: Sequence[Claim] | None = None) -> list[Score]:
    scores = points(position)
    for farm, score, claim in zip(position.farms, scores, claims or [None] * len(scores)):
        score.problems = problems(farm, position)
        right = {**score.categories, "total": score.total}
        for name, value in ({"total": claim} if isinstance(claim, int) else claim or {}).items():
            if value != right.get(name, 0):
                message = f"{name}: claimed {value}, but it is {right.get(name, 0)}"
                score.problems.append(Problem("wrong_claim", message))
    return scores


def points(position: Position) -> list[Score]:
    scores = [_score(farm, position) for farm in position.farms]
    for score in scores:
        score.rank = 1 + sum((s.total, s.tie_break) > (score.total, score.tie_break) for s in scores)
    return scores


def _score(farm: FarmState, position: Position) -> Score:
    found = [CardBonus(c.name, farm.bonuses[c.id]) for c in farm.cards if c.id in farm.bonuses]
    for owner in position.farms:
        for bonus in owner.abilities.of(Bonus):
            if owner is farm or bonus.everyone:
                found.append(CardBonus(bonus.card.name, bonus.points(farm, position)))
    left = farm.goods.copy()
    for craft in farm.abilities.of(GoodsBonus):
        for price, value in reversed(craft.offers):
            if covers(left, price):
                add(left, price, -1)
                found.append(CardBonus(craft.card.name, value))
                break
    table = table_points(farm, position.moor)
    table["bonus"] = sum(bonus.points for bonus in found) + farm.bonus_points
    categories = {name: table[name] for name in CATEGORIES if name in table}
    return Score(farm.name, categories, 1, 0 if position.moor else sum(left[:4]), found)
