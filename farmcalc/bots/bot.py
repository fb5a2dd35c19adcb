"""What a bot is, and how bots play a game."""

import random
from collections.abc import Sequence
from typing import Protocol

from farmcalc.engine.effect import Move
from farmcalc.game import Game


class Bot(Protocol):
    """Any class with this method. One instance plays one seat of one game."""

    def choose(self, game: Game) -> Move | str:
        """Return one of `game.legal_moves()`.

        The game is the bot's own copy, in which all hidden cards are a guess. Its `seed` is new
        at each call, and is the source of chance for a bot that wants to be reproducible.
        """


def seat_rng(seed: int, seat: int, salt: str = "") -> random.Random:
    """Return the source of one seat's guesses. It tells nothing about the deal."""
    return random.Random(f"bot {seed} {seat} {salt}")


def take_decision(game: Game, bot: Bot, rng: random.Random) -> None:
    """Let a bot make the game's next move, from its own view."""
    game.play(bot.choose(game.imagine(game.seat, rng)))


def play_out(game: Game, bots: Sequence[Bot], salt: str = "") -> Game:
    """Have the bots, by seat, finish a game. Another `salt` gives them other luck."""
    rngs = [seat_rng(game.seed, seat, salt) for seat in range(len(bots))]
    while not game.is_over:
        take_decision(game, bots[game.seat], rngs[game.seat])
    return game
