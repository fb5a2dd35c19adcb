"""Team play: partners sit opposite each other and share one score."""

from collections.abc import Sequence

from farmcalc.errors import InputError
from farmcalc.scoring.score import Score, TeamScore

TEAMS = "teams"
TEAMS_PRODUCT = "teams-product"
TEAM_TABLES = (4, 6)  # the numbers of players that make teams of two


def team_scores(scores: Sequence[Score], product: bool = False) -> list[TeamScore]:
    """Return the score of each player's team, from the scores in seating order.

    A team gets the lower of its two values in each category, or the `product` of its two totals.
    """
    if len(scores) not in TEAM_TABLES:
        raise InputError(f"team play needs 4 or 6 players, not {len(scores)}")
    half = len(scores) // 2
    pairs = list(zip(scores[:half], scores[half:], strict=True))
    totals = [
        one.total * other.total
        if product
        else sum(min(n, other.categories.get(name, 0)) for name, n in one.categories.items())
        for one, other in pairs
    ]
    return 2 * [
        TeamScore((one.name, other.name), total, 1 + sum(rival > total for rival in totals))
        for (one, other), total in zip(pairs, totals, strict=True)
    ]
