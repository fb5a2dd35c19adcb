"""Bots or strategies that played the same deals, compared deal by deal."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.stats.multitest import multipletests

from farmcalc.errors import InputError
from farmcalc.results.frames import Results
from farmcalc.rules.points import CATEGORIES
from farmcalc.stats import intervals
from farmcalc.stats.intervals import CONFIDENCE, Estimate
from farmcalc.stats.multiple import holm
from farmcalc.stats.sources import Source, opened
from farmcalc.stats.table import aim_rows
from farmcalc.wording import counted


@dataclass
class Comparison:
    """`scores` has a row per deal and contender. Differences are `first` less `second`."""

    scores: pd.DataFrame
    results: Results

    @cached_property
    def names(self) -> list[str]:
        return list(self.scores.contender.unique())

    @property
    def deals(self) -> int:
        return int(self.scores.deal.nunique())

    @cached_property
    def contenders(self) -> pd.DataFrame:
        """A row per contender, with its points and win rate."""
        rows = [
            {
                "contender": name,
                "deals": len(own),
                **intervals.mean(own.total).columns("points"),
                **intervals.rate(own["rank"].eq(1).sum(), len(own)).columns("win_rate"),
            }
            for name, own in self.scores.groupby("contender", sort=False)
        ]
        return pd.DataFrame(rows)

    @cached_property
    def differences(self) -> pd.DataFrame:
        """A row per pair. `clear` allows for the number of pairs, by the Holm-Sidak method."""
        totals, wins = self._by_deal("total"), self._by_deal("rank").eq(1)
        rows = []
        for first, second in combinations(self.names, 2):
            points = intervals.mean(totals[first] - totals[second])
            rows.append(
                {
                    "first": first,
                    "second": second,
                    "deals": points.n,
                    **points.columns("points"),
                    **_paired_rates(wins[first], wins[second]).columns("win_rate"),
                    "p": _p(points),
                }
            )
        table = pd.DataFrame(rows)
        with np.errstate(divide="ignore"):  # at p = 1
            table["clear"] = multipletests(table.p, 1 - CONFIDENCE, "holm-sidak")[0]
        return table.assign(verdict=[_verdict(row) for row in table.to_dict("records")])

    @cached_property
    def against_first(self) -> pd.DataFrame:
        """A row per other contender, less the first. `clear` allows for these pairs only."""
        pairs = self.differences[self.differences["first"] == self.names[0]]
        return pd.DataFrame(
            {
                "contender": pairs.second,
                "deals": pairs.deals,
                "points": -pairs.points,
                "points_low": -pairs.points_high,
                "points_high": -pairs.points_low,
                "clear": holm(pairs.p),
            }
        ).sort_values("points", ascending=False, ignore_index=True)

    @cached_property
    def categories(self) -> pd.DataFrame:
        """A row per pair and scoring category: where the points came from."""
        points = {c: self._by_deal(c) for c in CATEGORIES if self.scores[c].notna().any()}
        rows = [
            {
                "first": first,
                "second": second,
                "category": category,
                **intervals.mean(by_deal[first] - by_deal[second]).columns("points"),
            }
            for first, second in combinations(self.names, 2)
            for category, by_deal in points.items()
        ]
        return pd.DataFrame(rows)

    @cached_property
    def followed(self) -> pd.DataFrame:
        """A row per strategy and aim: how closely it was followed."""
        return aim_rows(self.scores.assign(bot=self.scores.contender))

    @property
    def margin(self) -> float:
        """Half the width of the widest interval of a difference in points."""
        table = self.differences
        return float(((table.points_high - table.points_low) / 2).fillna(0).max())

    def _by_deal(self, column: str) -> pd.DataFrame:
        return self.scores.pivot(index="deal", columns="contender", values=column)

    def __str__(self) -> str:
        return "\n".join(self.differences.verdict)

    def __repr__(self) -> str:
        return f"<Comparison on {self.deals} deals:\n{self}>"


def comparison_of(results: Source, deals: int | None = None) -> Comparison:
    """Return the comparison that a batch holds. A deal counts if every contender finished it."""
    results = opened(results)
    settings = results.manifest.get("settings", {})
    names = settings.get("contenders")
    if not names:
        where = results.folder or "this batch"
        raise InputError(f"{where}: holds no comparison; `farmcalc compare` makes one")
    labels = [
        f"{name} ({names[:i].count(name) + 1})" if name in names[:i] else name
        for i, name in enumerate(names)
    ]
    players = results.players
    players = players.assign(
        deal=players.game // len(names),
        contender=(players.game % len(names)).map(labels.__getitem__),
    )
    own = players[players.seat == players.deal % settings["players"]]
    own = own[own.groupby("deal").game.transform("size").eq(len(names))]
    own = own if deals is None else own[own.deal < deals]
    if own.empty:
        failed = "".join(f"; seed {f['seed']} gave {f['error']}" for f in results.failures[:1])
        raise InputError(f"no deal was finished by every contender{failed}")
    return Comparison(own.reset_index(drop=True), results)


def _p(difference: Estimate) -> float:
    """Differences that are all equal have no t-test, but a sign test."""
    if not math.isnan(difference.p):
        return difference.p
    return float(stats.binomtest(0, difference.n).pvalue) if difference.value else 1.0


def _paired_rates(first: pd.Series, second: pd.Series) -> Estimate:
    """Return the difference with Bonett and Price's interval, which holds with few wins too."""
    n = len(first)
    gained, lost = (((a & ~b).sum() + 1) / (n + 2) for a, b in ((first, second), (second, first)))
    error = math.sqrt((gained + lost - (gained - lost) ** 2) / (n + 2))
    low, high = stats.norm.interval(CONFIDENCE, gained - lost, error)
    return Estimate(n, first.mean() - second.mean(), max(low, -1.0), min(high, 1.0))


def _verdict(row: dict) -> str:
    first, second, deals = row["first"], row["second"], row["deals"]
    points, low, high = row["points"], row["points_low"], row["points_high"]
    if points < 0:
        first, second, points, low, high = second, first, -points, -high, -low
    sample = counted(deals, "deal")
    if not math.isnan(low):
        sample = f"95% interval {low:.1f} to {high:.1f}; {sample}"
    if row["clear"]:
        return f"{first} is better than {second}, by {points:.1f} points a game ({sample})."
    lead = f"{first} leads by {points:.1f} points" if points else "they are level"
    luck = "which may be luck among this many pairs" if low > 0 else "which may be luck"
    return f"No clear difference between {first} and {second}: {lead}, {luck} ({sample})."
