"""What a variant does to the scores, against the same seeds without it."""

import pandas as pd

from farmcalc.stats import intervals

_TABLE = ["players", "moor"]


def variant_effects(seats: pd.DataFrame) -> pd.DataFrame:
    """Return a row per variant, with the paired changes in mean score and in seat advantage.

    `seats` has a row per `variant` ("" for none), `players`, `moor`, `game` and `seat`, with its
    `total`. The `advantage` is the starting player's points above the table's mean.
    """
    key = ["variant", *_TABLE, "game"]
    games = seats.groupby(key).total.mean().to_frame("points")
    games["advantage"] = seats[seats.seat == 0].set_index(key).total - games.points
    games = games.reset_index()
    plain = games.variant == ""
    pairs = games[~plain].merge(games[plain], on=[*_TABLE, "game"], suffixes=("", "_without"))
    rows = []
    for (variant, players, moor), own in pairs.groupby(["variant", *_TABLE]):
        row = {"variant": variant, "players": players, "moor": moor, "games": len(own)}
        for measure in ("points", "advantage"):
            change = intervals.mean(own[measure] - own[f"{measure}_without"])
            row |= intervals.mean(own[measure]).columns(measure)
            row |= change.columns(f"{measure}_change")
        row["changed"] = int(
            (own.points.ne(own.points_without) | own.advantage.ne(own.advantage_without)).sum()
        )
        rows.append(row)
    return pd.DataFrame(rows)
