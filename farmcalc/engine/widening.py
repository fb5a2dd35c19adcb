"""Rules that open further ways to carry out a building action that a card grants."""

from __future__ import annotations

from collections.abc import Callable

from farmcalc.engine.effect import NO, Effect, Move
from farmcalc.engine.events import THE_RULES, Cause
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.rules.card import Ability


class Widening(Ability):
    """`widen(action)` is the action with more options, or None. A player has one at most."""

    def __init__(self, text: str, widen: Callable[[Effect], Effect | None]) -> None:
        super().__init__(text)
        self.widen = widen


def _wider(action: Effect, player: Player, cause: Cause) -> Effect | None:
    # The board's own actions are widened when it is set up.
    if cause.card is not None or (cause.space is not None and cause.space.on_card):
        for rule in player.abilities.of(Widening):
            return rule.widen(action)
    return None


def wider_moves(action: Effect, state: State, player: Player, cause: Cause) -> list[Move] | None:
    """Return the moves that take the place of the action's own, if any rule says so."""
    wider = _wider(action, player, cause)
    if wider is None:
        return None
    moves = wider.moves(state, player, THE_RULES)
    for move in moves:
        move.cause = cause
    return moves


def wider_outlook(action: Effect, state: State, player: Player, cause: Cause) -> int:
    """Return the outlook of an action that is impossible as it stands."""
    wider = _wider(action, player, cause)
    if wider is None:
        return NO
    return wider.outlook(state, player, THE_RULES)
