"""A game's moves, as the `record` column holds them.

The first line is the format's version. Each round is then a line like "3|0Forest;1Clay Pit": a
move is its seat and its text, as in any record. Parquet's compression takes care of the size.
"""

from itertools import groupby

from farmcalc.errors import InputError
from farmcalc.game import Game
from farmcalc.records.record import Step, steps_of

_VERSION = "2"


def pack(game: Game) -> str:
    lines = [
        f"{round}|" + ";".join(f"{step.seat}{step.text}" for step in steps)
        for round, steps in groupby(steps_of(game), lambda step: step.round)
    ]
    return "\n".join([_VERSION, *lines])


def unpack(text: str, players: int) -> tuple[Step, ...]:
    version, *lines = text.split("\n")
    if version != _VERSION:
        raise InputError(
            "its moves are in a format that this farmcalc does not know; "
            "use the version that the manifest names"
        )
    try:
        steps = tuple(
            Step(int(round), int(move[:1]), move[1:])
            for round, moves in (line.split("|") for line in lines)
            for move in moves.split(";")
        )
    except ValueError:
        steps = ()
    if not steps or any(step.seat >= players for step in steps):
        raise InputError("its moves are damaged; restore the folder or make it anew")
    return steps
