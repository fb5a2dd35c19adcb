"""`farmcalc score`: score and check finished games."""

from pathlib import Path
from typing import Annotated

import typer

from farmcalc.cli.output import JsonFlag, err
from farmcalc.cli.scores import show_games
from farmcalc.errors import InputError
from farmcalc.files.game_file import EXAMPLE
from farmcalc.score_files import score_file
from farmcalc.scoring.score import ScoredGame


def command(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE...", help="Game files, score sheets or saved replay pages."),
    ] = None,
    as_json: JsonFlag = False,
    details: Annotated[
        bool, typer.Option("--details", help="Show every score pad, however many games there are.")
    ] = False,
    example: Annotated[bool, typer.Option("--example", help="Score a made-up game.")] = False,
) -> None:
    """Score finished games, and say what is wrong with a farm or a total."""
    paths = [*(files or []), *([EXAMPLE] if example else [])]
    if not paths:
        raise InputError("name a file to score, or try `farmcalc score --example`")
    games: list[ScoredGame] = []
    errors: list[InputError] = []
    for path in paths:
        try:
            games += score_file(path, None, errors.append)
        except InputError as error:
            errors.append(error)
    status = show_games(games, as_json, [str(error) for error in errors], details)
    if example:
        err.print(f"To score your own game, copy and edit {EXAMPLE}", soft_wrap=True)
    raise typer.Exit(status)
