"""The start cards and the special actions of Farmers of the Moor."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.regression.linear_model import OLS

from farmcalc.setups.moor import START_CARDS
from farmcalc.stats.clusters import clustered_mean
from farmcalc.stats.holding import basis
from farmcalc.stats.intervals import CONFIDENCE, SMALL_SAMPLE, with_bounds
from farmcalc.stats.sources import Source, independent

USUAL_MARGIN = 1.5  # points: about 3% of a good score


@dataclass(frozen=True)
class StartCards:
    """`table` has each card's `effect`: its points above the mean of the nine.

    `p` tests that they are all alike. `bound` is the least margin around the mean within which
    two one-sided tests at 5% place every card.
    """

    table: pd.DataFrame
    games: int
    p: float
    bound: float


def start_cards(source: Source) -> StartCards | None:
    """Compare the start cards, allowing for seat and bot. None if the games are too few."""
    players = independent(source).players.dropna(subset=["total", "start_card"])
    held = pd.get_dummies(players.start_card.astype(int), dtype=float)
    games = players.game.nunique()
    if games < SMALL_SAMPLE or held.shape[1] < len(START_CARDS) or players.total.nunique() < 2:
        return None
    free = len(START_CARDS) - 1  # The effects add up to zero.
    coding = np.vstack([np.eye(free), -np.ones(free)])
    background = basis(pd.get_dummies(players[["seat", "bot"]].astype(str)).to_numpy(float))
    model = OLS(players.total.to_numpy(float), np.hstack([held.to_numpy() @ coding, background]))
    fit = model.fit(cov_type="cluster", cov_kwds={"groups": players.game.to_numpy()}, use_t=True)
    contrasts = np.hstack([coding, np.zeros((len(coding), background.shape[1]))])
    each = fit.t_test(contrasts)
    low, high = each.conf_int(1 - CONFIDENCE).T
    table = pd.DataFrame(
        {
            "start_card": held.columns,
            "farms": held.sum().to_numpy(int),
            "effect": each.effect,
            "effect_low": low,
            "effect_high": high,
        }
    )
    reach = np.abs(each.effect) + stats.t.ppf(CONFIDENCE, games - 1) * each.sd
    p = float(fit.f_test(contrasts[:free]).pvalue)
    return StartCards(table, games, p, math.ceil(100 * reach.max()) / 100)


def special_action_stats(source: Source) -> pd.DataFrame:
    """Return a row per special action: the `uses` that a player makes of it in a game."""
    results = independent(source)
    seats = results.players.set_index(["game", "seat"]).index
    games = pd.Series(seats.get_level_values("game"), seats)
    rows = []
    for action, own in results.special_actions.groupby("action"):
        uses = clustered_mean(own.groupby(["game", "seat"]).size().reindex(seats).fillna(0), games)
        rows.append((action, uses.n, *uses.columns("uses").values()))
    table = pd.DataFrame(rows, columns=["action", "games", *with_bounds("uses")])
    return table.sort_values("uses", ascending=False, ignore_index=True)
