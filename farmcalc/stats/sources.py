"""The games that a statistic is taken over, and who played them."""

import pandas as pd
import pyarrow as pa

from farmcalc.files.text import FilePath
from farmcalc.results.arrow import read_table
from farmcalc.results.frames import Results
from farmcalc.results.rows import ANONYMOUS
from farmcalc.results.schemas import SCHEMAS

Source = Results | FilePath

ONE_GAME_A_DEAL = (
    "A comparison repeats each deal, so only its first contender's games count for cards, "
    "seats and spaces."
)


def opened(source: Source) -> Results:
    return source if isinstance(source, Results) else Results(source)


def narrow(results: Results, table: str, *columns: str) -> pa.Table:
    """Return some columns of a table, in no set order of games. The others stay on the disk."""
    if results.folder is None:
        return results._table(table).select(columns)
    return read_table(results.folder, results.manifest, table, list(columns))


def games_per_deal(results: Results) -> int:
    return len(results.manifest.get("settings", {}).get("contenders", ())) or 1


def independent(source: Source) -> Results:
    """Return one game of each deal. Counting a deal twice would make every interval too narrow."""
    results = opened(source)
    repeats = games_per_deal(results)
    if repeats == 1:
        return results
    tables = {name: results._table(name) for name in SCHEMAS if name != "community"}
    return Results._of_tables(
        {
            name: table.filter(pa.array(table["game"].to_numpy() % repeats == 0))
            for name, table in tables.items()
        }
    )


def player_names(seats: pd.DataFrame) -> pd.Series:
    """Return who sat in each row of `players`. A bot goes by its name, and a guest has None."""
    player = seats.bot.fillna(seats["name"]).astype(object)
    player = player.where(player.notna() & (player != ANONYMOUS) & (player != ""), None)
    # Namesakes in one game, as copies of a bot are, must not count as one player's several games.
    twins = player.notna() & seats.assign(p=player).duplicated(["game", "p"], keep=False)
    player[twins] = [
        f"{name} (seat {seat + 1})"
        for name, seat in zip(player[twins], seats.seat[twins], strict=True)
    ]
    return player
