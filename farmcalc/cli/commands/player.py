"""`farmcalc player`: how people fare over many games."""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.text import Text

from farmcalc.cli.options import JsonFlag
from farmcalc.cli.output import complain, exit_status, out, print_json
from farmcalc.cli.tables import Rows, bounded, number, records, show_table
from farmcalc.errors import InputError
from farmcalc.files.text import printable

if TYPE_CHECKING:
    from farmcalc.results.frames import Results

FORMAT_VERSION = 1
_RECENT = 10
_MOST_CARDS = 25
_DIGITS = 4


def command(
    games: Annotated[
        Path,
        typer.Argument(
            metavar="GAMES", help="A results folder, or any file or folder that can be imported."
        ),
    ],
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="NAME", help="The player to look at. Without one, all are compared."
        ),
    ] = None,
    cards: Annotated[
        bool, typer.Option("--cards", help="Show the games' card table beside the imported ones.")
    ] = False,
    beside: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH", help="Add a card table or a batch to --cards. May be repeated."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show results, trend, rating, head-to-head records, and where a player trails winners."""
    from farmcalc.importers.loading import load

    if name is not None and (cards or beside):
        raise InputError("the card table is of all players; leave out the name")
    with warnings.catch_warnings(action="ignore"):  # The reports say the same.
        sources = {"these games": load(games), **{str(path): load(path) for path in beside or []}}
    show: Callable[[dict[str, Any]], None]
    if cards or beside:
        document, show = _cards(sources), _show_cards
    elif name is None:
        document, show = _everyone(sources["these games"]), _show_everyone
    else:
        document, show = _one(sources["these games"], name), _show_one
    if as_json:
        print_json({"format_version": FORMAT_VERSION, **document})
    else:
        show(document)
    errors = [error for r in sources.values() if r.report for error in r.report.errors]
    complain(*errors)
    raise typer.Exit(exit_status(errors))


def _everyone(results: Results) -> dict[str, Any]:
    from farmcalc.stats.players import Players

    return {"players": records(Players(results).standings(), _DIGITS)}


def _one(results: Results, name: str) -> dict[str, Any]:
    from farmcalc.stats.players import Players

    players = Players(results)
    name = players.find(name)
    standings, trend = players.standings(), players.trend(name)
    slope = {key: None if math.isnan(n) else n for key, n in trend.columns("slope").items()}
    return {
        **records(standings[standings.player == name], _DIGITS)[0],
        "trend": {"games": trend.n, **slope, "clear": trend.excludes_zero},
        "history": records(players.history(name), _DIGITS),
        "head_to_head": records(players.head_to_head(name), _DIGITS),
        "categories": records(players.category_gaps(name), _DIGITS),
        "habits": records(players.habit_gaps(name), _DIGITS),
    }


def _cards(sources: dict[str, Results]) -> dict[str, Any]:
    from farmcalc.stats.card_counts import card_tables

    return {"cards": records(card_tables(sources), _DIGITS)}


def _show_everyone(document: dict[str, Any]) -> None:
    players = document["players"]
    if not players:
        out.print("No finished game names a player.")
        return
    _table(
        "Players",
        ["Player", "Games", "Wins", "Win rate", "Points", "Rating"],
        [
            [
                row["player"],
                _count(row),
                row["wins"],
                bounded(row, "win_rate", ".0%"),
                bounded(row, "mean", ".0f"),
                bounded(row, "rating", ".0f"),
            ]
            for row in players
        ],
    )
    _footnote(players)


def _show_one(one: dict[str, Any]) -> None:
    trend = one["trend"]
    verdict = "no clear change"
    if trend["clear"]:
        verdict = "improving" if trend["slope"] > 0 else "declining"
    slope = f"{bounded(trend, 'slope', '+.2f')} points a game over {trend['games']}: {verdict}"
    small = ", a small sample" if one["small_sample"] else ""
    out.print(Text(printable(f"{one['player']}: {one['games']} played{small}"), style="bold"))
    out.print(
        f"Wins    {one['wins']} of {one['contests']}, {bounded(one, 'win_rate', '.0%')}\n"
        f"Points  {bounded(one, 'mean', '.1f')} in {one['scored']} scored, "
        f"best {number(one['best'], 'g')}\n"
        f"Rating  {bounded(one, 'rating', '.1f')}; everyone starts at 25\n"
        f"Trend   {'too few scored games to tell' if trend['slope'] is None else slope}\n"
    )
    _table(
        "Latest games",
        ["Game", "Players", "Rank", "Points", "Rating"],
        [
            [
                (game["date"] or "")[:10] or game["label"] or game["game"],
                *(number(game[key], "g") for key in ("player_count", "rank", "total")),
                number(game["rating"], ".1f"),
            ]
            for game in one["history"][-_RECENT:]
        ],
    )
    _table(
        "Head to head",
        ["Opponent", "Games", "Ahead-level-behind", "Ahead", "Margin"],
        [
            [
                row["opponent"],
                _count(row),
                f"{row['ahead']}-{row['level']}-{row['behind']}",
                bounded(row, "ahead_rate", ".0%"),
                bounded(row, "margin", "+.1f"),
            ]
            for row in one["head_to_head"]
        ],
    )
    _show_gaps("Points beside the winner's, in games lost", "category", one["categories"])
    _show_gaps("Habits beside the winner's, in games lost", "habit", one["habits"])
    _footnote([one, *one["head_to_head"], *one["categories"], *one["habits"]])


def _show_gaps(title: str, what: str, gaps: Rows) -> None:
    _table(
        title,
        [what.title(), "Games", "Own", "Winner", "Gap", ""],
        [
            [
                row[what].replace("_", " "),
                _count(row),
                f"{row['own']:.1f}",
                f"{row['winner']:.1f}",
                bounded(row, "gap", "+.1f"),
                "clear" if row["clear"] else "",
            ]
            for row in gaps
        ],
    )


def _show_cards(document: dict[str, Any]) -> None:
    by_card: dict[str, Rows] = {}
    for row in document["cards"]:
        by_card.setdefault(row["card"], []).append(row)
    if not by_card:
        out.print("No game has known hands, and no card table is imported.")
        return
    first = document["cards"][0]["table"]
    groups = [rows for rows in by_card.values() if rows[0]["table"] == first]
    groups.sort(key=lambda rows: (-(rows[0]["plays"] or 0), -(rows[0]["pwr"] or 0)))
    _table(
        f"The {len(groups[:_MOST_CARDS])} most played of {len(groups)} cards; --json has all",
        ["Card and table", "Deals", "Plays", "PWR", "ADP", "APR"],
        [line for rows in groups[:_MOST_CARDS] for line in _card_lines(rows)],
    )
    _footnote(document["cards"])


def _card_lines(rows: Rows) -> list[list[object]]:
    figures: list[list[object]] = [
        [
            f"  {row['table']}",
            _count(row, "deals"),
            number(row["plays"], "g"),
            bounded(row, "pwr", ".1f"),
            *(number(row[key], ".1f") for key in ("adp", "apr")),
        ]
        for row in rows
    ]
    return [[rows[0]["name"]], *figures]


def _table(title: str, headers: list[str], rows: list[list[object]]) -> None:
    if rows:
        show_table(title, headers, rows)


def _count(row: dict[str, Any], key: str = "games") -> str:
    return number(row[key], ".0f") + ("*" if row["small_sample"] else " ")


def _footnote(rows: Rows) -> None:
    from farmcalc.stats.intervals import SMALL_SAMPLE

    out.print("In brackets: 95% intervals.")
    if any(row["small_sample"] for row in rows):
        out.print(f"* A small sample, of fewer than {SMALL_SAMPLE}. Trust the interval alone.")
