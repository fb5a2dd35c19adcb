"""What the commands for tournaments, campaigns and leagues share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from farmcalc.cli.output import FAULT, complain, err, out, print_json, say, wrote
from farmcalc.cli.tables import empty_table
from farmcalc.errors import InputError
from farmcalc.files.text import printable
from farmcalc.scoring.score import ScoredGame
from farmcalc.tournaments.entries import faults
from farmcalc.tournaments.reports import Report, cell, check_ending
from farmcalc.tournaments.saving import check_new, undo

OutOption = Annotated[
    Path | None,
    typer.Option(
        "--out", metavar="FILE", help="Also write a page to print (.html) or a .csv or .xlsx file."
    ),
]
PointsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--points",
        metavar="8/5/3/1",
        help="The points by place, for tables of that many players. May be repeated.",
    ),
]
AcceptOption = Annotated[
    bool,
    typer.Option("--accept-faults", help="Take a faulty sheet's scores as farmcalc adds them up."),
]
BotsOption = Annotated[
    str,
    typer.Option("--bots", metavar="A,B", help="Bots or strategies; they take the places in turn."),
]
SaveOption = Annotated[
    Path | None,
    typer.Option("--save", metavar="FILE", help="Keep all games' results in this new file."),
]


def check_out(target: Path | None, *inputs: Path) -> None:
    """Refuse a target before anything is changed."""
    if target:
        check_ending(target)
        if not target.parent.is_dir():
            raise InputError(f"{target}: there is no folder {target.parent}")
        if any(target.resolve() == path.resolve() for path in inputs):
            raise InputError(f"{target}: this file is being read; write to another name")


def check_simulation_files(save: Path | None, target: Path | None) -> None:
    """Refuse the names before the games are played."""
    check_out(target, *filter(None, [save]))
    if save:
        check_new(save)


def show(report: Report, as_json: bool = False, target: Path | None = None) -> None:
    if target:
        report.write(target)
    if as_json:
        print_json(report.to_dict())
    else:
        out.print(report.title, style="bold", soft_wrap=True)
        if report.rows:
            out.print(_table(report))
        for note in report.notes:
            out.print(printable(note), soft_wrap=True)
    if target:
        wrote(target)


def _table(report: Report) -> Table:
    keys = [key for key in report.columns if any(cell(row[key]) for row in report.rows)]
    table = empty_table()
    for key in keys:
        text = report.is_text(key)
        heading = report.columns[key]
        table.add_column(
            heading, justify="left" if text else "right", overflow="fold", no_wrap=not text
        )
    for index, rows in enumerate(report.groups()):
        if index:
            table.add_row()
        for row in rows:
            hidden = report.grouped_by if row is not rows[0] else ""
            table.add_row(*("" if key == hidden else cell(row[key]) for key in keys))
    return table


def checked_games(paths: Sequence[Path], values: str | None, accept: bool) -> list[ScoredGame]:
    """Score files. Stop, with the faults listed, unless there are none or they are accepted."""
    from farmcalc.importers.score_files import score_file

    games = []
    for path in paths:
        for game in score_file(path, values):
            if path.name not in game.label:
                game.label = ": ".join(filter(None, [str(path), game.label]))
            games.append(game)
    if not games:
        raise InputError(f"{paths[0]}: holds no game")
    found = faults(games)
    complain(*found)
    if found and not accept:
        say("Nothing was entered. Put it right, or add --accept-faults.")
        raise typer.Exit(FAULT)
    return games


def typed_names(words: Sequence[str]) -> list[str]:
    """Return the names on a command line, which may also have commas between them."""
    return [name.strip() for word in words for name in word.split(",") if name.strip()]


@contextmanager
def counting_games() -> Iterator[Callable[..., None]]:
    """Show on a terminal how many games are played, by the calls of what is yielded."""
    played = count(1)
    with err.status("Playing") as status:
        yield lambda *_: status.update(f"Playing: {next(played)} games done")


def take_back(file: Path, as_json: bool) -> None:
    change = undo(file)
    show(Report(f"Took back: {change}.", {}, [], facts={"undone": change}), as_json)
