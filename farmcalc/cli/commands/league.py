"""`farmcalc league`: a league table from logged games."""

import warnings
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from farmcalc.cli.events import OutOption, PointsOption, check_out, show
from farmcalc.cli.options import JsonFlag, ValuesOption
from farmcalc.cli.output import complain, exit_status
from farmcalc.files.text import printable
from farmcalc.tournaments.league import league_table
from farmcalc.tournaments.points import number, scheme_rows, scheme_with
from farmcalc.tournaments.reports import Report

_DAY = ["%Y-%m-%d"]
_HEADINGS = {
    "place": "Place",
    "player": "Player",
    "points": "Points",
    "wins": "Wins",
    "total": "Scores",
    "games": "Games",
}


def command(
    games: Annotated[
        list[Path],
        typer.Argument(metavar="GAMES", help="A results folder, or any logs of games."),
    ],
    points: PointsOption = None,
    best: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Count only so many of each player's best games."),
    ] = None,
    since: Annotated[
        datetime | None, typer.Option(metavar="YYYY-MM-DD", formats=_DAY, help="The first day.")
    ] = None,
    until: Annotated[
        datetime | None, typer.Option(metavar="YYYY-MM-DD", formats=_DAY, help="The last day.")
    ] = None,
    name: Annotated[
        str, typer.Option(metavar="TITLE", help="The title on a printed page.")
    ] = "League table",
    values: ValuesOption = None,
    out: OutOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank the players of any logged games by tournament points."""
    from farmcalc.importers.loading import load

    check_out(out, *games)
    scheme = scheme_with(points or [])
    with warnings.catch_warnings(action="ignore"):  # The report says the same.
        results = load(games, values=values)
    first, last = (day.date() if day else None for day in (since, until))
    table = league_table(results, scheme, best=best, since=first, until=last)
    rows = [
        {**row, "points": number(row["points"]), "total": number(row["total"])}
        for row in table.to_dict("records")
    ]
    notes = [f"Games counted: {table.attrs['games']}. Points: {', '.join(scheme_rows(scheme))}."]
    notes += [f"Each player's best {best} count."] if best else []
    notes += [f"Games left out, {why}: {count}." for why, count in table.attrs["left_out"].items()]
    files = results.report.files if results.report else []
    if faults := sum(len(file.problems) for file in files):
        notes.append(f"Faults in games that count as they stand: {faults}; see `farmcalc score`.")
    show(Report(printable(name), _HEADINGS, rows, notes, facts=table.attrs), as_json, out)
    errors = [error for file in files for error in file.errors]
    complain(*errors)
    raise typer.Exit(exit_status(errors))
