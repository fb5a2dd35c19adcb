"""Who sits where: people and bots."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import PurePath

from farmcalc.bots.roster import BUILT_IN
from farmcalc.errors import InputError
from farmcalc.strategies import SHIPPED

HUMAN = "human"
USUAL_BOT = "quick"

_BOT_NAME = re.compile(r"(.+) bot(?: \d)?")


def seating(players: int | None, people: int, bots: Sequence[str]) -> list[str]:
    """Return HUMAN or a bot's name for each seat. Unless `bots` says where, people sit first."""
    if HUMAN in bots:
        seats = list(bots)
    else:
        people = people or 1
        count = players or max(2, people + len(bots))
        fill = list(bots or [USUAL_BOT])
        seats = [HUMAN] * people + (fill * (count - people) if len(fill) == 1 else fill)
    if len(seats) != (players or len(seats)) or people > seats.count(HUMAN):
        raise InputError(
            f"the names and bots do not fit {players or len(seats)} seats; name one bot, "
            f"or every seat, as in --bots {HUMAN},quick,{HUMAN}"
        )
    return seats


def seat_names(seats: Sequence[str], people: Sequence[str]) -> tuple[str, ...]:
    """Name the seats so that `seats_by_name` finds the bots again in a saved game."""
    given = iter(people)
    names = []
    for seat, kind in enumerate(seats, 1):
        if kind == HUMAN:
            names.append(next(given, f"Player {seat}"))
        else:
            number = f" {seat}" if seats.count(kind) > 1 else ""
            names.append(f"{PurePath(kind.rpartition(':')[2]).stem} bot{number}")
    return tuple(names)


def seats_by_name(names: Sequence[str]) -> list[str]:
    """Only built-in bots and strategies are found: a file never decides which code is loaded."""
    found = [_BOT_NAME.fullmatch(name) for name in names]
    return [match[1] if match and match[1] in (*BUILT_IN, *SHIPPED) else HUMAN for match in found]
