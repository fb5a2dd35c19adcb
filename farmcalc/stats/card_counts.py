"""Cards counted in the community's columns, so that tables from any source stand side by side."""

from collections.abc import Mapping

import pandas as pd

from farmcalc.cards import CARDS
from farmcalc.results.frames import Results
from farmcalc.results.rows import PWR_SCALE
from farmcalc.stats import intervals

_COUNTS = ["deals", "drafted", "plays", "wins_in_hand", "wins_played"]
_COLUMNS = ["table", "card", "name", "pwr", "pwr_low", "pwr_high", "adp", "apr", *_COUNTS]


def card_counts(results: Results) -> pd.DataFrame:
    """Return a row per hand card, over the finished games whose hands are known.

    A card that nobody picked in a draft counts as dealt, as it does for the community.
    """
    games = results.games[results.games.complete.ne(False)]
    held = results.cards[results.cards.dealt.eq(True) & results.cards.game.isin(games.game)]
    held = held.merge(results.players[["game", "seat", "rank"]], on=["game", "seat"])
    won, played = held["rank"] == 1, held.played.eq(True)
    table = (
        held.assign(won=won, played=played, won_played=won & played)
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
    unpicked = pd.Series(" ".join(games.unpicked.dropna()).split(), dtype=object).value_counts()
    table = table.reindex(table.index.union(unpicked.index))
    table["deals"] = table.drafted.add(unpicked, fill_value=0)
    table[_COUNTS] = table[_COUNTS].fillna(0).astype(int)
    table["name"] = [CARDS[key].name if key in CARDS else key for key in table.index]
    table["pwr"] = PWR_SCALE * table.wins_played / table.deals
    return table.rename_axis("card").reset_index()


def card_tables(sources: Mapping[str, Results]) -> pd.DataFrame:
    """Return a row per card and table: each source's own games, and the tables imported into it.

    `table` is the source's key or the imported table's title. Tables of the original edition, and
    rows that fit no single card, are left out. PWR has Wilson's 95% interval.
    """
    parts = []
    for title, results in sources.items():
        community = results.community
        parts += [card_counts(results).assign(table=title), community[community.card.notna()]]
    rows = [row for part in parts for row in part.to_dict("records")]
    for row in rows:
        if row["wins_played"] <= row["deals"]:  # and neither is missing
            share = intervals.rate(row["wins_played"], row["deals"])
            row["pwr_low"], row["pwr_high"] = PWR_SCALE * share.low, PWR_SCALE * share.high
    table = pd.DataFrame(rows, columns=_COLUMNS)
    return table.assign(small_sample=~(table.deals >= intervals.SMALL_SAMPLE))
