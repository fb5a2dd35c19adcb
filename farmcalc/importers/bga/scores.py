"""BGA's final figures, checked as claims against our own scores."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from farmcalc.importers.bga.files import MALFORMED
from farmcalc.importers.bga.names import CATEGORIES, Cards, number
from farmcalc.results.rows import clean
from farmcalc.rules.bonuses import NotedBonus, ScoringRemark
from farmcalc.rules.card import Card
from farmcalc.rules.farm import FarmState, Position
from farmcalc.scoring.score import Problem, Score
from farmcalc.scoring.scorer import points, score_position
from farmcalc.scoring.tally import is_worked_out


@dataclass
class Figures:
    """What BGA says of one player, as far as the log has it."""

    points: dict[str, int] = field(default_factory=dict)  # by category, and "total"
    bonuses: dict[str, int] | None = None  # by the card's name
    tie_break: int | None = None
    rank: int | None = None


def figures_of(sheet: Any, result: Any) -> Figures:
    """Read a player's entries in `updateScores` and in the result, either of which may be lost."""
    figures = Figures()
    for category, (key, statistic) in CATEGORIES.items():
        with suppress(*MALFORMED):
            value = number(sheet[key]["total"] if sheet else result["stats"][statistic])
            figures.points[category] = -abs(value) if category in ("unused", "begging") else value
    with suppress(*MALFORMED):
        figures.points["total"] = number(sheet["total"] if sheet else result["score"])
    with suppress(*MALFORMED):
        bonuses: dict[str, int] = {}
        for entry in sheet["cardsBonus"]["entries"]:
            name = clean(entry["source"])
            bonuses[name] = bonuses.get(name, 0) + number(entry["score"])
        figures.bonuses = bonuses
    with suppress(*MALFORMED):
        figures.rank = number(result["rank"])
        figures.tie_break = number(result["score_aux"])
    return figures


def forget_worked_out(position: Position) -> None:
    """Drop the point pieces of cards whose bonus the scorer works out, lest it count twice."""
    for farm in position.farms:
        twice = {card.id for card in farm.cards if is_worked_out(card)}
        farm.bonuses = {key: n for key, n in farm.bonuses.items() if key not in twice}


def checked_scores(position: Position, figures: list[Figures], cards: Cards) -> list[Score]:
    """Score the final farms, to which this adds the bonuses that only BGA can tell."""
    before = points(position)
    notes = [
        _take_unseen_bonuses(farm, theirs, ours, cards)
        for farm, theirs, ours in zip(position.farms, figures, before, strict=True)
    ]
    scores = score_position(position, [theirs.points or None for theirs in figures])
    for farm, score, theirs, taken in zip(position.farms, scores, figures, notes, strict=True):
        # These tell people what to type into a game file.
        advice = {f"{r.card.name}: {r.text}" for r in farm.abilities.of(ScoringRemark)}
        score.notes = [note for note in score.notes if note not in advice] + taken
        if theirs.tie_break not in (None, score.tie_break):
            message = f"tie-break: BGA counts {theirs.tie_break}, the pieces {score.tie_break}"
            score.problems.append(Problem("wrong_claim", message))
    return scores


def _take_unseen_bonuses(farm: FarmState, theirs: Figures, ours: Score, cards: Cards) -> list[str]:
    taken = {}
    for name, claimed in (theirs.bonuses or {}).items():
        card = cards.named(name, farm.cards)
        if card and _is_unseen(card, farm):
            missing = claimed - sum(b.points for b in ours.bonuses if b.card == card.name)
            if missing:
                farm.note_bonus(card.id, missing)
                taken[card.name] = missing
    if theirs.bonuses is None and "bonus" in theirs.points:  # only their sum has survived
        unseen = [card for card in farm.cards if _is_unseen(card, farm)]
        missing = theirs.points["bonus"] - ours.categories["bonus"]
        if unseen and missing:
            farm.bonus_points += missing
            taken[" or ".join(card.name for card in unseen)] = missing
    return [
        f"{name}: {bonus:+} is taken from BGA and unchecked, as the pieces cannot show it"
        for name, bonus in taken.items()
    ]


def _is_unseen(card: Card, farm: FarmState) -> bool:
    """Say whether a card may give points that neither the farm nor point pieces show."""
    if card.id in farm.bonuses:
        return False
    noted = card.of(NotedBonus)
    if any(bonus.stored for bonus in noted) and farm.on_cards.get(card.id):
        return False
    return bool(noted) or card.box == "BGA"
