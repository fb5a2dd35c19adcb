"""`farmcalc replay`: check game records turn by turn."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from farmcalc.cli.options import DetailsFlag, JsonFlag
from farmcalc.cli.output import out, wrote
from farmcalc.cli.scores import show_games
from farmcalc.errors import InputError
from farmcalc.rules.farm import ROUNDS
from farmcalc.scoring.score import ScoredGame

if TYPE_CHECKING:
    from farmcalc.records import Record


def command(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE",
            help="Records: in the notation, JSON or JSON Lines. Or a batch's folder, with --game.",
        ),
    ],
    number: Annotated[
        int | None, typer.Option("--game", metavar="N", help="The game of a batch, from 0.")
    ] = None,
    as_json: JsonFlag = False,
    round: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=ROUNDS, help="Show and score the position after this round."
        ),
    ] = None,
    write: Annotated[
        Path | None,
        typer.Option(
            "--out", metavar="FILE", help="Write the game again: as .json, or else in the notation."
        ),
    ] = None,
    details: DetailsFlag = False,
) -> None:
    """Play records again, stop at the first illegal move, and score the farms."""
    from farmcalc.drawing.table import table_text
    from farmcalc.records import read_record, replay
    from farmcalc.records.scoring import score_record

    if write and (len(files) > 1 or write.exists()):
        raise InputError(f"{write}: --out takes one game, and the name of a new file")
    games: list[ScoredGame] = []
    errors: list[InputError] = []
    for path in files:
        try:
            for record in _records(path, number, errors.append):
                try:
                    game, scored = score_record(record, round)
                    games.append(scored)
                except InputError as error:
                    errors.append(error)
        except InputError as error:
            errors.append(error)
    if len(games) == 1 and not as_json and (not game.is_over or game.round < ROUNDS):
        out.print(table_text(game.state, out.width), end="\n\n")
        games[0].position = None  # The farms have been drawn.
    status = show_games(games, as_json, errors, details)
    if write and not status:
        replay(read_record(files[0]) if number is None else record).save(write)
        wrote(write)
    raise typer.Exit(status)


def _records(
    path: Path, number: int | None, on_error: Callable[[InputError], None]
) -> Iterable["Record"]:
    from farmcalc.records import read_records

    if number is not None:
        from farmcalc.batch.replaying import stored_record

        return [stored_record(path, number)]
    if path.is_dir():
        raise InputError(f"{path}: is a folder; name a file, or a batch's game as in --game 0")
    return read_records(path, on_error=on_error)
