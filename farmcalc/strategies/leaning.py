"""The quick and the strong bot, with a strategy's leaning."""

import numpy as np

from farmcalc.bots.lookahead import Line
from farmcalc.bots.network import SOFTNESS, Floats
from farmcalc.bots.quick import QuickBot
from farmcalc.bots.strong import StrongBot
from farmcalc.engine.effect import Move
from farmcalc.engine.state import State
from farmcalc.strategies.strategy import Strategy, does


class QuickLeaning(QuickBot):
    def __init__(self, strategy: Strategy) -> None:
        super().__init__()
        self.strategy = strategy
        self._doubts: dict[int, float] = {}  # by the id of an opening

    def promising(self, state: State, moves: list[Move]) -> list[Move]:
        doubts = self.judge(state).doubts(state.setup, moves)
        self._doubts = dict(zip(map(id, moves), doubts, strict=True))
        return moves  # What the leaning makes of them shows only in their lines.

    def options(self, state: State) -> list[Line]:
        self._doubts = {}
        options = super().options(state)
        for rule in self.strategy.rules:
            if rule.holds_in(state.round):
                obedient = [
                    line
                    for line in options
                    if any(does(move, rule.action) for move in line.moves) == rule.forced
                ]
                options = obedient or options
        if self._doubts and state.stack is not None:
            return self._likely(options, state.stack.seat)
        return options

    def _likely(self, options: list[Line], seat: int) -> list[Line]:
        """Drop doubted openings as the plain bot does, so that only the leaning sets them apart."""
        least: dict[int, float] = {}
        for line, extra in zip(options, self._leanings(options, seat), strict=True):
            opening = id(line.moves[0])
            doubt = self._doubts.get(opening, 0.0) - extra / SOFTNESS
            least[opening] = min(doubt, least.get(opening, doubt))
        limit = min(least.values()) + self.most_doubt
        return [line for line in options if least[id(line.moves[0])] < limit]

    def weigh(self, options: list[Line], seat: int) -> Floats:
        return super().weigh(options, seat) + np.array(self._leanings(options, seat), np.float32)

    def _leanings(self, options: list[Line], seat: int) -> list[float]:
        leaning, round = self.strategy.leaning, options[0].state.round
        return [leaning(line.state.players[seat], line.moves, round) for line in options]


class StrongLeaning(QuickLeaning, StrongBot):
    pass
