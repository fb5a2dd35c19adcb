"""The games that a statistic is taken over."""

import os

import pyarrow as pa

from farmcalc.results.frames import Results
from farmcalc.results.schemas import SCHEMAS

Source = Results | str | os.PathLike[str]

ONE_GAME_A_DEAL = (
    "A comparison repeats each deal, so only its first contender's games count for cards, "
    "seats and spaces."
)


def opened(source: Source) -> Results:
    return source if isinstance(source, Results) else Results(source)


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
