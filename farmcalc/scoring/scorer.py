"""Scores of final positions. See docs/scoring.md."""

from collections.abc import Mapping, Sequence

from farmcalc.rules.bonuses import WinningTotal
from farmcalc.rules.farm import Position
from farmcalc.rules.points import places
from farmcalc.scoring.notes import notes
from farmcalc.scoring.score import Problem, Score
from farmcalc.scoring.tally import tally
from farmcalc.scoring.teams import TEAM_TABLES, TEAMS_PRODUCT, in_teams, team_scores
from farmcalc.scoring.validator import problems

Claim = int | Mapping[str, int] | None

TOURNAMENT = "tournament"


def score_position(position: Position, claims: Sequence[Claim] | None = None) -> list[Score]:
    """Score and check every farm. A claim is a total, or points by category and "total"."""
    scores = points(position)
    for seat, (farm, score) in enumerate(zip(position.farms, scores, strict=True)):
        claim = claims[seat] if claims and seat < len(claims) else None
        score.problems = problems(farm, position) + wrong_claims(score, claim)
        score.notes += notes(farm, position, score)
    return scores


def points(position: Position) -> list[Score]:
    """Return each farm's points and rank, without checking anything."""
    scores = tally(position)
    if position.moor or TOURNAMENT in position.variants:
        for score in scores:
            score.tie_break = 0
    winning = [rule.total for farm in position.farms for rule in farm.abilities.of(WinningTotal)]
    keys = [((total := score.total) in winning, total, score.tie_break) for score in scores]
    for score, place in zip(scores, places(keys), strict=True):
        score.rank = place
    if in_teams(position.variants) and position.players == len(scores) in TEAM_TABLES:
        product = TEAMS_PRODUCT in position.variants
        for score, team in zip(scores, team_scores(scores, product), strict=True):
            score.team, score.rank = team, team.rank
    return scores


def wrong_claims(score: Score, claim: Claim) -> list[Problem]:
    """Return a problem for each claimed value that differs from the score."""
    if claim is None:
        return []
    right = {**score.categories, "total": score.total}
    found = []
    for name, claimed in ({"total": claim} if isinstance(claim, int) else claim).items():
        if claimed != right.get(name, 0):
            message = f"{name}: claimed {claimed}, but it is {right.get(name, 0)}"
            if name not in right:
                message += f"; {name} are not scored in this game"
            elif name == "bonus" and score.bonuses:
                message += f" ({', '.join(f'{b.card} {b.points}' for b in score.bonuses)})"
            found.append(Problem("wrong_claim", message))
    return found
