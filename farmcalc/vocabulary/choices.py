"""A word for a decision whose answers depend on the position."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import Do
from farmcalc.engine.player import Player
from farmcalc.engine.state import State

T = TypeVar("T")


class Choice(Effect):
    """`answers` lists the words and the value of each; `deed` gets the value that was picked.

    A value outlives its position, so it must not be a player. The choice is impossible without
    an answer. If it stands `apart`, a lookahead ends before it.
    """

    def __init__(
        self,
        text: str,
        verb: str,
        answers: Callable[[State, Player], Iterable[tuple[str, T]]],
        deed: Callable[[State, Player, Cause, T], None],
        *,
        wants: int = 0,
        apart: bool = False,
    ) -> None:
        super().__init__(text, fallible=True, wants=wants)
        self.verb = verb
        self.answers: Callable[[State, Player], Iterable[tuple[str, Any]]] = answers
        self.deed: Callable[[State, Player, Cause, Any], None] = deed
        self.boundary = apart

    def _doing(self, value: Any) -> Effect:
        return Do("", lambda state, player, cause: self.deed(state, player, cause, value))

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return [
            Move(self._doing(value), cause, self.verb, what)
            for what, value in self.answers(state, player)
        ]


def by_itself(effect: Effect) -> Do:
    """Return the effect as one that is not mixed with other cards' choices of the same moment."""
    return Do(effect.text, lambda state, player, cause: state.push(effect, player.seat, cause))
