"""Cards counted in the community's columns, so that tables from any source stand side by side."""

from collections.abc import Mapping

import pandas as pd

from farmcalc.cards import CARDS
from farmcalc.results.frames import Results
from farmcalc.results.rows import PWR_SCALE
from farmcalc.stats import intervals
from farmcalc.stats.sources import Source, independent, opened

_COUNTS = ["deals", "drafted", "plays", "wins_in_hand", "wins_played"]
_COLUMNS = ["table", "card", "name", "pwr", "pwr_low", "pwr_high", "adp", "apr", *_COUNTS]


def held_cards(results: Results) -> pd.DataFrame:
    """Return the starting hands of the finished games: a row per card, and if its holder `won`."""
    held = results.cards[results.cards.dealt.eq(True)]
    held = held[held.game.isin(_finished(results).game)]
    held = held.merge(results.players[["game", "seat", "rank"]], on=["game", "seat"])
    won, played = held["rank"].eq(1), held.played.eq(True)
    return held.assign(won=won, played=played, won_played=won & played)


def _finished(results: Results) -> pd.DataFrame:
    return results.games[results.games.complete.ne(False)]


def card_counts(results: Results) -> pd.DataFrame:
    """Return a row per hand card, over the finished games whose hands are known.

    A card that nobody picked in a draft counts as dealt, as it does for the community.
    """
    table = (
        held_cards(results)
        .groupby("card")
        .agg(
            adp=("pick", "mean"),
            apr=("round_played", "mean"),
            drafted=("game", "size"),
            plays=("played", "sum"),
            wins_in_hand=("won", "sum"),
            wins_played=("won_played", "sum"),
        )
    )
    left_over = " ".join(_finished(results).unpicked.dropna()).split()
    unpicked = pd.Series(left_over, dtype=object).value_counts()
    table = table.reindex(table.index.union(unpicked.index))
    table["deals"] = table.drafted.add(unpicked, fill_value=0)
    table[_COUNTS] = table[_COUNTS].fillna(0).astype(int)
    table["name"] = [CARDS[key].name if key in CARDS else key for key in table.index]
    table["pwr"] = PWR_SCALE * table.wins_played / table.deals
    return table.rename_axis("card").reset_index()


def card_tables(sources: Mapping[str, Source]) -> pd.DataFrame:
    """Return a row per card and table: each source's own games, and the tables imported into it.

    `table` is the source's key or the imported table's title. Tables of the original edition, and
    rows that fit no single card, are left out. PWR has Wilson's 95% interval.
    """
    parts = []
    for title, source in sources.items():
        own, community = card_counts(independent(source)), opened(source).community
        parts += [own.assign(table=title), community[community.card.notna()]]
    rows = [row for part in parts for row in part.to_dict("records")]
    for row in rows:
        if row["wins_played"] <= row["deals"]:  # and neither is missing
            share = intervals.rate(row["wins_played"], row["deals"])
            row["pwr_low"], row["pwr_high"] = PWR_SCALE * share.low, PWR_SCALE * share.high
    table = pd.DataFrame(rows, columns=_COLUMNS)
    return table.assign(small_sample=~(table.deals >= intervals.SMALL_SAMPLE))
