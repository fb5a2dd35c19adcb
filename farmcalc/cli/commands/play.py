"""`farmcalc play`: a game in the terminal."""

import contextlib
import importlib
import sys
from pathlib import Path
from typing import Annotated

import typer

from farmcalc.cli import game_options as choose
from farmcalc.cli.output import out
from farmcalc.engine.effect import Move
from farmcalc.errors import IllegalMoveError, InputError
from farmcalc.files.values import short_text
from farmcalc.game import Game


def command(
    players: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=6, help="How many players, people and bots together."),
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help="The bot for all other seats: random, quick (the default), strong or a strategy. "
            "Or every seat, as in human,strong,human.",
        ),
    ] = "",
    names: Annotated[
        str, typer.Option(metavar="A,B", help="The people who play, as in Ann,Ben.")
    ] = "",
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the game here after every move.")
    ] = None,
    cards: choose.CardsOption = "base",
    deal: choose.DealOption = "",
    moor: choose.MoorOption = 0,
    variant: choose.VariantOption = None,
    ban: choose.BanOption = None,
    seed: choose.SeedOption = None,
) -> None:
    """Play against bots or friends, with hints, undo, save and resume."""
    from farmcalc.terminal.seats import HUMAN, seat_names, seating, seats_by_name
    from farmcalc.terminal.session import Session

    people, kinds = _split(names), _split(bots)
    if save and save.exists() and not (resume and resume.exists() and save.samefile(resume)):
        raise InputError(f"{save}: exists already; go on with it by --resume, or name another file")
    if resume:
        rules = deal or moor or variant or ban or cards != "base"
        if players or people or rules or seed is not None:
            raise InputError("a saved game keeps its players and rules; add only --bots or --save")
        game, past, alone = _resumed(resume)
        known = seats_by_name([player.name for player in game.players])
        seats = seating(len(known), 0, kinds) if kinds else known
        past = [then for then in past if seats[then.seat] == HUMAN]
        save = save or (resume if alone else None)
    else:
        seats = seating(players, len(people), kinds)
        game = Game(
            len(seats),
            cards,
            seed,
            deal=deal,
            moor=moor,
            variants=variant or (),
            banned=ban or (),
            names=seat_names(seats, people),
        )
        past = []
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            importlib.import_module("readline")  # It gives the prompt arrow keys and a history.
    Session(game, seats, out, save, past).run()


def _split(names: str) -> list[str]:
    return [short_text(name, "a name") for name in names.split(",") if name.strip()]


def _resumed(path: Path) -> tuple[Game, list[Game], bool]:
    """Return the game, its earlier decisions, and whether saving over the file loses nothing."""
    from farmcalc.records import read_record
    from farmcalc.records.replaying import follow

    past: list[Game] = []

    def keep(game: Game, _: Move) -> None:
        past.append(game.copy())

    record = read_record(path)
    result = follow(record, before_move=keep)
    if result.fault:
        raise IllegalMoveError(f"{path}: {result.fault}")
    return result.game, past, record.paused and record.seed is not None
