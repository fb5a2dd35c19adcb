"""`farmcalc score`: score and check finished games."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from farmcalc.cli.options import DetailsFlag, JsonFlag, PlotOption, ValuesOption
from farmcalc.cli.output import say, wrote
from farmcalc.cli.scores import show_games
from farmcalc.errors import InputError
from farmcalc.files.game_file import EXAMPLE
from farmcalc.importers.score_files import score_file
from farmcalc.scoring.score import ScoredGame

_Writer = Callable[[Sequence[ScoredGame], Path], object]


def command(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE", help="Game files, score sheets, records or replays."),
    ] = None,
    as_json: JsonFlag = False,
    values: ValuesOption = None,
    plot: PlotOption = None,
    export: Annotated[
        Path | None,
        typer.Option(
            "--export", "--out", metavar="FILE", help="Write the scores to a .csv or .xlsx file."
        ),
    ] = None,
    details: DetailsFlag = False,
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
            games += score_file(path, values, errors.append)
        except InputError as error:
            errors.append(error)
    written = []
    for target, write in writers if games else ():
        try:
            write(games, target)
            written.append(target)
        except InputError as error:
            errors.append(error)
    status = show_games(games, as_json, errors, details)
    for target in written:
        wrote(target)
    if example:
        say("For a file to edit: farmcalc score --template > game.toml")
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
