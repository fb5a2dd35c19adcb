"""`farmcalc score`: score and check finished games."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from farmcalc.cli.output import JsonFlag, err
from farmcalc.cli.scores import show_games
from farmcalc.errors import InputError
from farmcalc.files.game_file import EXAMPLE
from farmcalc.importers.score_files import score_file
from farmcalc.scoring.score import ScoredGame

_Writer = Callable[[Sequence[ScoredGame], Path], object]


class Values(StrEnum):
    POINTS = "points"
    COUNTS = "counts"


def command(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE", help="Game files, score sheets, records or replays."),
    ] = None,
    as_json: JsonFlag = False,
    values: Annotated[
        Values | None,
        typer.Option(case_sensitive=False, help="What the cells of a score sheet hold."),
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(help="Draw the farms into a .png, .jpg, .svg or .pdf file.")
    ] = None,
    export: Annotated[
        Path | None,
        typer.Option("--export", "--out", help="Write the scores to a .csv or .xlsx file."),
    ] = None,
    details: Annotated[
        bool, typer.Option("--details", help="Show every score pad, however many games there are.")
    ] = False,
    example: Annotated[bool, typer.Option("--example", help="Score a made-up game.")] = False,
    template: Annotated[
        bool, typer.Option("--template", help="Print the made-up game's file, to save and edit.")
    ] = False,
) -> None:
    """Score finished games, and say what is wrong with a farm or a total."""
    if template:
        if files or as_json or plot or export:
            raise InputError("--template stands alone: `farmcalc score --template > game.toml`")
        print(EXAMPLE.read_text("utf-8"), end="")
        return
    paths = [*(files or []), *([EXAMPLE] if example else [])]
    if not paths:
        raise InputError("name a file to score, or try `farmcalc score --example`")
    writers = _writers(plot, export, paths)
    games: list[ScoredGame] = []
    errors: list[InputError] = []
    for path in paths:
        try:
            games += score_file(path, values and values.value, errors.append)
        except InputError as error:
            errors.append(error)
    written = []
    for target, write in writers if games else ():
        try:
            write(games, target)
            written.append(target)
        except InputError as error:
            errors.append(error)
    status = show_games(games, as_json, [str(error) for error in errors], details)
    for target in written:
        err.print(f"Wrote {target}", soft_wrap=True)
    if example:
        err.print("For a file to edit: farmcalc score --template > game.toml", soft_wrap=True)
    raise typer.Exit(status)


def _writers(
    plot: Path | None, export: Path | None, inputs: list[Path]
) -> list[tuple[Path, _Writer]]:
    """Return each file to write with its writer, whose libraries load only if it is wanted."""
    writers: list[tuple[Path, _Writer]] = []
    if plot:
        from farmcalc.drawing.plot import picture_format, save_farms

        picture_format(plot)
        writers.append((plot, save_farms))
    if export:
        from farmcalc.sheets.export import export_scores

        writers.append((export, export_scores))
    for target, _ in writers:
        if target.exists() and any(path.exists() and path.samefile(target) for path in inputs):
            raise InputError(f"{target}: this file is being scored; write to another name")
    return writers
