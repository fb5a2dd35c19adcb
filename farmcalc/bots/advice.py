"""The bot's opinion, for people."""

from __future__ import annotations

import random

from farmcalc.bots.lookahead import Line, lines
from farmcalc.bots.strong import StrongBot
from farmcalc.engine.effect import Move
from farmcalc.engine.state import State
from farmcalc.game import Game


class _Adviser(StrongBot):
    def options(self, state: State) -> list[Line]:
        return lines(state)


def hints(game: Game, count: int = 3) -> list[tuple[Move, float]]:
    """Return the best moves, each with the points that it is expected to lose against the first.

    They are judged only on what the player who is to decide can see.
    """
    view = game.imagine(game.seat, random.Random(0))
    ranked = _Adviser().ranked(view.state, game.seat, count)[:count]
    return [(game.find_move(str(line.moves[0])), ranked[0][1] - value) for line, value in ranked]
