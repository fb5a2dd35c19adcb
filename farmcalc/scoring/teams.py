"""Team play: partners sit opposite each other and share one score."""

from collections.abc import Sequence

from farmcalc.rules.points import places
from farmcalc.scoring.score import Score, TeamScore

TEAMS = "teams"
TEAMS_PRODUCT = "teams-product"
TEAM_TABLES = (4, 6)  # the numbers of players that make teams of two


def in_teams(variants: Sequence[str]) -> bool:
    return TEAMS in variants or TEAMS_PRODUCT in variants


def team_scores(scores: Sequence[Score], product: bool) -> list[TeamScore]:
    """Return the score of each player's team, from the scores in seating order.

    A team gets the lower of its two values in each category, or the `product` of its two totals.
    """
    half = len(scores) // 2
    pairs = list(zip(scores[:half], scores[half:], strict=True))
    totals = [
        one.total * other.total
        if product
        else sum(min(n, other.categories.get(name, 0)) for name, n in one.categories.items())
        for one, other in pairs
    ]
    return 2 * [
        TeamScore((one.name, other.name), total, place)
        for (one, other), total, place in zip(pairs, totals, places(totals), strict=True)
    ]
