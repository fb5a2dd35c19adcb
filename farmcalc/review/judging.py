"""What the bot makes of each turn of a game, seeing only what the player saw."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from farmcalc.bots.judge import Judge, network_name, shipped
from farmcalc.bots.lookahead import Line, lines
from farmcalc.engine.effect import DONE, SKIP, Move
from farmcalc.engine.legality import advance, apply
from farmcalc.engine.state import Entry, State
from farmcalc.game import Game, begin

NOTICEABLE = 1.0  # points; a smaller loss says more about the bot than about the move


@dataclass(frozen=True)
class Verdict:
    """One turn. `expected` is the final score that the player could expect after it.

    `turn` counts all players' turns in the round. `better` is empty unless there is a `loss`.
    """

    round: int
    turn: int
    seat: int
    played: list[str]
    expected: float
    better: list[str]
    loss: float


def judge_turns(game: Game) -> list[Verdict]:
    """Return a verdict on each turn of a game's work phases, in order.

    A turn is left out if it cannot be played to its end on what the player saw at its start.
    """
    judge = Judge(shipped(network_name(game.state.setup)))
    decisions = [entry for entry in game.history() if not entry.forced]
    again = begin(game.options, game.seed, game.beginning)
    turns: dict[int, int] = {}
    verdicts = []
    for index, entry in enumerate(decisions):
        state = again.state
        assert state.stack is not None
        if state.working and state.stack.effect.always_asks and not entry.move.any_time:
            turn = turns[entry.round] = turns.get(entry.round, 0) + 1
            view = again.imagine(entry.seat, random.Random(index)).state
            if played := _line_played(view, decisions[index:]):
                verdicts.append(_verdict(judge, view, played, entry, turn))
        again.play(str(entry.move))
    return verdicts


def costliest(verdicts: Sequence[Verdict], seat: int, count: int = 3) -> list[Verdict]:
    """Return a player's turns that lost most, the worst first.

    A chance that was missed turn after turn, such as a card, is listed once.
    """
    worst: dict[object, Verdict] = {}
    for verdict in sorted(verdicts, key=lambda verdict: -verdict.loss):
        if verdict.seat == seat and verdict.loss >= NOTICEABLE:
            chance = tuple(verdict.better[1:]) or (verdict.round, verdict.better[0])
            worst.setdefault(chance, verdict)
    return list(worst.values())[:count]


def _line_played(view: State, decisions: list[Entry]) -> Line | None:
    """Make the player's moves in their view, with the others declining as in the bot's lines."""
    first = decisions[0]
    this_round = takewhile(lambda entry: entry.round == first.round, decisions)
    state = view.copy()
    state.halting = True
    moves = []
    for entry in this_round:
        if entry.seat != first.seat:
            continue
        if entry.move not in state.legal:
            return None
        moves.append(state.legal[state.legal.index(entry.move)])
        apply(state, moves[-1], False)
        advance(state)
        while state.legal and state.stack is not None and state.stack.seat != first.seat:
            state.stack = state.stack.below
            advance(state)
        if not state.legal:
            return Line(moves, state, 0.0)
    return None


def _verdict(judge: Judge, view: State, played: Line, entry: Entry, turn: int) -> Verdict:
    options = [played, *lines(view)]
    values = judge.line_values(options, entry.seat)
    best = int(values.argmax())
    loss = round(float(values[best] - values[0]), 2)
    better = _words(options[best]) if loss else []
    expected = round(float(values[0]), 2)
    return Verdict(entry.round, turn, entry.seat, _words(played), expected, better, loss)


def _words(line: Line) -> list[str]:
    """Return the moves of a line, with those that were forced and without empty ones."""
    made: list[Move] = []
    entry = line.state.log
    while entry is not None:
        made.append(entry.move)
        entry = entry.previous
    if any(move not in made for move in line.moves):  # A layout is fenced in one go.
        made = line.moves[::-1]
    words = [
        move.prefix() + _deed(move)
        for move in reversed(made)
        if move is not SKIP and (move.verb != DONE or move.paid)
    ]
    runs = [(step, len(list(run))) for step, run in groupby(words or [SKIP.verb])]
    return [step if times == 1 else f"{step} ({times} times)" for step, times in runs]


def _deed(move: Move) -> str:
    payment = move.payment()
    price = payment.removeprefix(" for ")
    if move.verb == DONE:
        return f"pay {price}"
    named_price = f" ({price})"  # as a major improvement has in its move
    return move.deed().replace(named_price, "") + payment + (move.gloss if move.space else "")
