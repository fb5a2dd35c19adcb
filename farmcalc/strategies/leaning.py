"""The quick and the strong bot, with a strategy's leaning."""

import numpy as np

from farmcalc.bots.lookahead import Line
from farmcalc.bots.network import Floats
from farmcalc.bots.quick import QuickBot
from farmcalc.bots.strong import StrongBot
from farmcalc.engine.effect import Move
from farmcalc.engine.state import State
from farmcalc.strategies.strategy import Strategy, does


class QuickLeaning(QuickBot):
    def __init__(self, strategy: Strategy) -> None:
        super().__init__()
        self.strategy = strategy

    def promising(self, state: State, moves: list[Move]) -> list[Move]:
        return moves  # The network's hunches know nothing of the leaning.

    def options(self, state: State) -> list[Line]:
        options = super().options(state)
        for rule in self.strategy.rules:
            if rule.holds_in(state.round):
                obedient = [
                    line
                    for line in options
                    if any(does(move, rule.action) for move in line.moves) == rule.forced
                ]
                options = obedient or options
        return options

    def weigh(self, options: list[Line], seat: int) -> Floats:
        leaning, round = self.strategy.leaning, options[0].state.round
        extra = [leaning(line.state.players[seat], line.moves, round) for line in options]
        return super().weigh(options, seat) + np.array(extra, np.float32)


class StrongLeaning(QuickLeaning, StrongBot):
    pass
