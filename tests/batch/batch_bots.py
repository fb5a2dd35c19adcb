"""Cheap bots for tests. Workers import them from here."""

import os
import time


class Idle:
    """Takes food, and plays no card."""

    def choose(self, game):
        moves = game.legal_moves()
        plain = [move for move in moves if move.space and move.space.action is None]
        return (plain or moves)[0]


class Slow(Idle):
    def __init__(self):
        time.sleep(0.03)


class Clumsy(Idle):
    """Fails when Fencing is the first round card, unless CLUMSY is "cured"."""

    def choose(self, game):
        print("thinking")
        if game.round == 1 and game.state.space_named("Fencing") and not os.getenv("CLUMSY"):
            raise ValueError("tripped over a fence")
        return super().choose(game)


class Cheat:
    def choose(self, game):
        return "Cattle Market"


class Dying(Idle):
    def choose(self, game):
        os._exit(3)
