"""A league table from any logged games."""

from __future__ import annotations

import datetime
from collections import Counter
from fractions import Fraction
from itertools import groupby
from typing import TYPE_CHECKING, Any

from farmcalc.rules.points import places
from farmcalc.tournaments.points import OFFICIAL, Scheme, split_points

if TYPE_CHECKING:
    import pandas as pd

    from farmcalc.results.frames import Results

COLUMNS = ["place", "player", "points", "wins", "total", "games"]

_Seat = dict[str, Any]


def league_table(
    results: Results,
    points: Scheme = OFFICIAL,
    *,
    best: int | None = None,
    since: datetime.date | None = None,
    until: datetime.date | None = None,
) -> pd.DataFrame:
    """Return a row per player, ranked by points, then wins, then the sum of game scores.

    `best` counts only so many of each player's best games. The frame's `attrs` hold the number of
    `games` that count, and those `left_out` by reason.
    """
    import pandas as pd

    from farmcalc.stats.sources import player_names

    games = {game["game"]: game for game in _records(results.games)}
    players = results.players
    seats = _records(players[["game", "rank", "total"]].assign(player=player_names(players)))
    earned: dict[str, list[tuple[Fraction, bool, float]]] = {}
    spelling: dict[str, str] = {}
    left_out: Counter[str] = Counter()
    counted = 0
    for number, group in groupby(seats, lambda seat: seat["game"]):
        table = list(group)
        game = games[number]
        if reason := _outside(game, since, until) or _unusable(game, table, points):
            left_out[reason] += 1
            continue
        counted += 1
        ranks = _ranks(table)
        shares = split_points(ranks, points[len(table)])
        for seat, rank, share in zip(table, ranks, shares, strict=True):
            if name := seat["player"]:
                name = spelling.setdefault(name.casefold(), name)
                earned.setdefault(name, []).append((share, rank == 1, seat["total"] or 0))
    lines = []
    for name in sorted(earned, key=str.casefold):
        kept = sorted(earned[name], reverse=True)[:best]
        lines.append((tuple(map(sum, zip(*kept, strict=True))), name, len(kept)))
    lines.sort(key=lambda line: line[0], reverse=True)
    rows = [
        [place, name, float(merit[0]), *merit[1:], count]
        for place, (merit, name, count) in zip(
            places([line[0] for line in lines]), lines, strict=True
        )
    ]
    frame = pd.DataFrame(rows, columns=COLUMNS)
    frame.attrs = {"games": counted, "left_out": dict(left_out)}
    return frame


def _records(frame: pd.DataFrame) -> list[dict[str, Any]]:
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def _outside(game: dict[str, Any], since: datetime.date | None, until: datetime.date | None) -> str:
    if since is None and until is None:
        return ""
    try:
        day = datetime.date.fromisoformat((game["date"] or "")[:10])
    except ValueError:
        return "without a date"
    return "" if (since or day) <= day <= (until or day) else "outside the dates"


def _unusable(game: dict[str, Any], table: list[_Seat], points: Scheme) -> str:
    if game["complete"] is False:
        return "unfinished"
    if (game["player_count"] or 0) > len(table):
        return "with players missing from the log"
    if len(table) == 1:
        return "with one player"
    if len(table) not in points:
        return f"of {len(table)} players, for whom the scheme has no points"
    return "" if _ranks(table) else "with unknown places"


def _ranks(table: list[_Seat]) -> list[int]:
    """Take the places as they were logged, since those know of tie-breaks."""
    if all(seat["rank"] is not None for seat in table):
        return places([-seat["rank"] for seat in table])
    if all(seat["total"] is not None for seat in table):
        return places([seat["total"] for seat in table])
    return []
