"""Means of values that come in groups, as the players of one game do."""

import pandas as pd
from scipy import stats

from farmcalc.stats import intervals
from farmcalc.stats.intervals import Estimate

_ROUNDING = 1e-12


def clustered_mean(values: pd.Series, games: pd.Series) -> Estimate:
    """Return the mean, with an interval that takes only the games to be independent."""
    groups = values.astype(float).groupby(games).agg(["sum", "count"])
    groups = groups[groups["count"] > 0]
    if groups.empty:
        return Estimate(0)
    n, mean = len(groups), float(groups["sum"].sum() / groups["count"].sum())
    shares = (groups["sum"] - mean * groups["count"]) / groups["count"].mean()
    error = stats.sem(shares) if n > 1 else 0
    return intervals.student(n, mean, error if error > _ROUNDING else 0, n - 1)


def clustered_rate(hits: pd.Series, games: pd.Series) -> Estimate:
    """Return a share: with Wilson's interval if each game counts once, and else a clustered one."""
    if games.is_unique:
        return intervals.rate(int(hits.sum()), len(hits))
    mean = clustered_mean(hits, games)
    return Estimate(mean.n, mean.value, max(mean.low, 0.0), min(mean.high, 1.0))
