"""Grouping a record's moves into the lines of the notation."""

from __future__ import annotations

from dataclasses import replace

from farmcalc.engine.effect import Move
from farmcalc.engine.state import Entry
from farmcalc.engine.turns import TURN
from farmcalc.errors import InputError
from farmcalc.game import Game
from farmcalc.move_texts import plain
from farmcalc.records.record import Record, Step, written
from farmcalc.records.replaying import ROUTINE, follow, turn_openers
from farmcalc.setups.build import table_for

Line = list[Step]


def tidy_lines(record: Record) -> list[Line]:
    """Return a legal game's lines, as short as will still play the same game; else nothing."""
    asked: list[tuple[bool, bool]] = []

    def look(game: Game, _: Move) -> None:
        frame = game.state.stack
        asked.append((frame is not None and frame.effect is TURN, game.state.harvesting))

    try:
        result = follow(record, before_move=look)
    except InputError:
        return []
    if result.fault:
        return []
    history = result.game.history()
    lines = _grouped(history, asked)
    for attempt in (_without(lines, 0), _without(lines, 1), lines):
        steps = tuple(step for line in attempt for step in line)
        again = follow(replace(record, steps=steps))
        if not again.fault and _moves(again.game.history()) == _moves(history):
            return attempt
    return []


def _moves(history: list[Entry]) -> list[tuple[int, str]]:
    return [(entry.seat, str(entry.move)) for entry in history]


def _grouped(history: list[Entry], asked: list[tuple[bool, bool]]) -> list[Line]:
    lines: list[Line] = []
    moments = iter(asked)
    last: Step | None = None
    opening = False  # The line so far has only any-time moves, made before the turn.
    for entry in history:
        at_turn, late = (False, entry.move.verb == "feed") if entry.forced else next(moments)
        late = late or (last is not None and last.late and last.round == entry.round)
        step = Step(entry.round, entry.seat, written(entry.move), late)
        same = last is not None and replace(last, text=step.text) == step
        if not same or (at_turn and not opening):
            lines.append([])
        lines[-1].append(step)
        last, opening = step, at_turn and entry.move.any_time
    return lines


def _without(lines: list[Line], caution: int) -> list[Line]:
    """Leave routine moves out: all of them, or with `caution` only "done" at the end of a line."""
    kept = []
    for line in lines:
        if caution:
            kept.append(line[:-1] if line[-1].text == "done" else line)
        else:
            kept.append([step for step in line if step.text not in ROUTINE])
    return [line for line in kept if line]


def as_written(record: Record) -> list[Line]:
    """Return the lines of any record, legal or not: a new one for each player and placement."""
    openers = turn_openers(table_for(record.options).setup)
    lines: list[Line] = []
    for step in record.steps:
        same = lines and replace(lines[-1][0], text=step.text) == step
        if same and plain(step.text).partition(" for ")[0] not in openers:
            lines[-1].append(step)
        else:
            lines.append([step])
    return lines
