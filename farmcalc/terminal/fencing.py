"""Whole layouts of pastures to pick from, instead of hundreds of single ones."""

from __future__ import annotations

from dataclasses import dataclass

from rich.text import Text

from farmcalc.drawing.terminal import farmyard_text, listed
from farmcalc.engine.effect import DONE, Move
from farmcalc.engine.pastures import MoreFences
from farmcalc.errors import InputError
from farmcalc.game import Game
from farmcalc.planning.fences import FencePlan, plan_fences

MOST_LAYOUTS = 6
_ALL = 10_000


@dataclass(frozen=True)
class Layout:
    plan: FencePlan
    moves: list[str]

    def picture(self, key: str) -> Text:
        plan = self.plan
        caption = Text.assemble((key, "bold cyan"), f" for {listed(plan.paid) or 'free'}")
        gain = f"  {plan.gain:+} points, holds {plan.capacity}"
        return Text("\n").join(
            [caption, Text(gain), farmyard_text(plan.farm.farmyard, plan.farm.house)]
        )


def best_layouts(game: Game) -> list[Layout]:
    """Return the best layout for each of several numbers of fences, the dearest first."""
    state = game.state
    if state.stack is None or isinstance(state.stack.effect, MoreFences):
        return []
    try:
        plans = plan_fences(game.players[game.seat], state.position(), count=_ALL)
    except InputError:
        return []
    layouts: list[Layout] = []
    for plan in plans:  # The best come first, so each that is kept is cheaper and worse.
        cheaper = not layouts or plan.fences < layouts[-1].plan.fences
        if cheaper and (moves := _moves_to(game, plan)):
            layouts.append(Layout(plan, moves))
    if len(layouts) > MOST_LAYOUTS:
        last = len(layouts) - 1
        layouts = [layouts[round(n * last / (MOST_LAYOUTS - 1))] for n in range(MOST_LAYOUTS)]
    return layouts


def _moves_to(game: Game, plan: FencePlan) -> list[str]:
    """Return the moves that build a layout, or none if this action cannot."""
    trial, seat = game.copy(), game.seat
    target = plan.farm.farmyard
    moves: list[Move] = []
    while trial.players[seat].farmyard.fences != target.fences:
        steps = [
            move
            for move in trial.state.legal
            if move.verb == "fence" and not target.grid.border(move.where) & ~target.fences
        ]
        if not steps or trial.seat != seat:
            return []
        moves.append(max(steps, key=lambda move: move.where in target.pastures))
        trial.play(moves[-1])
    frame = trial.state.stack
    if frame is not None and isinstance(frame.effect, MoreFences):
        moves += [m for m in trial.state.legal if m.verb == DONE and m.paid == plan.paid]
    return [str(move) for move in moves]
