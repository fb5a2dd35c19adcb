"""Bots that do not think."""

from farmcalc.engine.effect import Move
from farmcalc.game import Game


class RandomBot:
    """Makes any legal move."""

    def choose(self, game: Game) -> Move:
        moves = game.legal_moves()
        return moves[game.seed % len(moves)]
