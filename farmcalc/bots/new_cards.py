"""Decisions that draw unseen cards, which one imagined deck cannot settle."""

from __future__ import annotations

import random

import numpy as np

from farmcalc.bots.judge import Judge
from farmcalc.engine.effect import DONE, Move
from farmcalc.engine.hands import DRAW, REDRAW, SWAP, Mulligan
from farmcalc.engine.hidden import imagine
from farmcalc.engine.legality import advance, apply
from farmcalc.engine.state import State

_DECKS_IMAGINED = 8


def draws_cards(state: State) -> bool:
    return state.legal[0].verb in (DRAW, REDRAW, SWAP)


def best_draw(state: State, seat: int, judge: Judge) -> Move:
    """Return the move that leaves the best hand, on average over several decks."""
    moves = [move for move in state.legal if not move.any_time]
    totals = np.zeros(len(moves))
    rng = random.Random(state.seed)
    for _ in range(_DECKS_IMAGINED):
        guess = imagine(state, seat, rng)
        totals += judge.values([_after(guess, move) for move in moves], seat)
    return moves[int(totals.argmax())]


def _after(state: State, move: Move) -> State:
    twin = state.copy()
    twin.halting = True
    apply(twin, move, False)
    frame = twin.stack
    if isinstance(move.effect, Mulligan) and move.verb != DONE and frame is not None:
        apply(twin, Move(frame.effect, frame.cause, DONE), False)  # Only this draws the cards.
    advance(twin)
    return twin
