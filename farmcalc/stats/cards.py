"""How strong cards are: the community's columns, the effect of holding one, and pairs."""

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

from farmcalc.cards import CARDS
from farmcalc.errors import InputError
from farmcalc.results.rows import PWR_SCALE
from farmcalc.stats import holding, intervals
from farmcalc.stats.card_counts import card_counts, held_cards
from farmcalc.stats.clusters import clustered_mean
from farmcalc.stats.intervals import Z, with_bounds
from farmcalc.stats.sources import Source, independent

FEWEST_TOGETHER = 20  # hands that must hold a pair for it to be tested
_BY_CHANCE = {"random", "deifuss", "lopez"}  # the deals in which players choose nothing
_RENAMED = {"card": "id", "deals": "dealt", "plays": "played"}


def card_stats(source: Source) -> pd.DataFrame:
    """Return a row per hand card, by falling PWR. Each `x_low` and `x_high` bound a 95% interval.

    `effect` is the points gained by holding the card instead of another of its kind, shrunk where
    data are thin; `raw_effect` is not shrunk. See `confounding` before reading either as a cause.
    """
    results = independent(source)
    table = card_counts(results).set_index("card")
    held = held_cards(results)
    table["kind"] = held.groupby("card").kind.first()
    table["category"] = [CARDS[key].category if key in CARDS else "" for key in table.index]
    _add_rate(table, "pwr", table.wins_played, table.deals, PWR_SCALE)
    _add_rate(table, "play_rate", table.plays, table.drafted)
    _add_rate(table, "win_rate_held", table.wins_in_hand, table.drafted)
    _add_rate(table, "win_rate_played", table.wins_played, table.plays)
    for name, column in (("adp", "pick"), ("apr", "round_played")):
        means = held.groupby("card")[column].apply(lambda v: intervals.mean(v.astype(float)))
        table[f"{name}_low"] = means.map(lambda mean: mean.low)
        table[f"{name}_high"] = means.map(lambda mean: mean.high)

    raw, covariance = holding.effects(holding.hands_of(results))
    errors = np.sqrt(np.diag(covariance.to_numpy(float)))
    shrunk = holding.shrink(raw.to_numpy(), errors)
    table = table.join(pd.DataFrame(shrunk, raw.index, with_bounds("effect")))
    table["raw_effect"] = raw
    table["raw_effect_low"], table["raw_effect_high"] = raw - Z * errors, raw + Z * errors

    table = table.reset_index().rename(columns=_RENAMED)
    counts = ["dealt", "drafted", "played", "wins_in_hand", "wins_played"]
    figures = ["pwr", "adp", "apr", "play_rate", "win_rate_held", "win_rate_played"]
    bounded = with_bounds(*figures, "effect", "raw_effect")
    table = table[["id", "name", "kind", "category", *counts, *bounded]]
    return table.sort_values(["pwr", "id"], ascending=[False, True], ignore_index=True)


def _add_rate(
    table: pd.DataFrame, name: str, hits: pd.Series, tries: pd.Series, scale: float = 1
) -> None:
    tries = tries.where(tries > 0)
    low, high = proportion_confint(hits, tries, 1 - intervals.CONFIDENCE, "wilson")
    table[name] = scale * hits / tries
    table[f"{name}_low"], table[f"{name}_high"] = scale * low, scale * high


def confounding(source: Source) -> str:
    """Say why the effects of cards are not causal in these games. Empty, if they are."""
    results = independent(source)
    games = results.games[results.games.game.isin(results.cards.game[results.cards.dealt.eq(True)])]
    if games.deal.isin(_BY_CHANCE).all():
        return ""
    return (
        "Players chose their cards, so an effect is no cause: it is confounded with what the "
        "holder gave up to take the card, with the cards that it was picked to go with, and with "
        "the skill of those who like it. For causal effects, simulate with --deal random."
    )


def card_pairs(source: Source, false_discoveries: float = 0.05) -> pd.DataFrame:
    """Return a row per pair of cards that was held often enough, the surest first.

    `synergy` is the points that the two add beyond their separate effects. Of the rows marked
    `discovery`, a share of `false_discoveries` at most is expected to be chance.
    """
    if not 0 < false_discoveries < 1:
        raise InputError(
            f"the share of false discoveries must be between 0 and 1, not {false_discoveries}"
        )
    results = independent(source)
    hands = holding.hands_of(results)
    rows = []
    design = holding.basis(np.hstack([hands.background, hands.held]))
    errors = hands.totals - design @ (design.T @ hands.totals)
    freedom = max(len(errors) - design.shape[1] - 1, 1)
    for first, card in enumerate(hands.cards if hands.plenty else []):
        holders = hands.held[:, first] > 0
        both = hands.held[holders]
        together = both.sum(axis=0)
        # Each pair is added to the model of single cards on its own (Frisch-Waugh).
        spread = together - ((design[holders].T @ both) ** 2).sum(axis=0)
        sums = errors[holders] @ both
        for second in np.flatnonzero((together >= FEWEST_TOGETHER) & (spread > 1)):
            if second > first:
                rows.append(
                    (card, hands.cards[second], *(v[second] for v in (together, sums, spread)))
                )
    found = pd.DataFrame(rows, columns=["first", "second", "together", "sums", "spread"])
    found = found.astype({"together": int, "sums": float, "spread": float})
    names = results.cards.groupby("card").name.first()
    synergy = found.sums / found.spread
    error = np.sqrt(((errors @ errors - synergy * found.sums) / freedom / found.spread).clip(1e-12))
    p = 2 * stats.t.sf(np.abs(synergy / error), freedom)
    q = multipletests(p, method="fdr_bh")[1] if rows else p
    table = found[["first", "second", "together"]].assign(
        first_name=found["first"].map(names),
        second_name=found.second.map(names),
        synergy=synergy,
        synergy_low=synergy - Z * error,
        synergy_high=synergy + Z * error,
        p=p,
        q=q,
        discovery=q <= false_discoveries,
    )
    return table.sort_values(["p", "first", "second"], ignore_index=True)


def category_stats(source: Source) -> pd.DataFrame:
    """Return a row per printed category of cards, with their PWR and their mean effect."""
    results = independent(source)
    raw, covariance = holding.effects(holding.hands_of(results))
    held = held_cards(results)
    categories = held.card.map(lambda key: (key in CARDS and CARDS[key].category) or "other")
    rows = []
    for category, group in held.groupby(categories):
        cards = raw.index.intersection(group.card.unique())
        effect = raw[cards].mean()
        margin = Z * np.sqrt(covariance.loc[cards, cards].mean().mean())
        pwr = clustered_mean(PWR_SCALE * group.won_played, group.game)
        figures = pwr.value, pwr.low, pwr.high, effect, effect - margin, effect + margin
        rows.append((category, group.card.nunique(), len(group), *figures))
    table = pd.DataFrame(rows, columns=["category", "cards", "held", *with_bounds("pwr", "effect")])
    return table.sort_values("effect", ascending=False, ignore_index=True)
