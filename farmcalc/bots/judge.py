"""Values positions: the score so far, and the network's guess of what is to come."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from farmcalc.bots.features import Encoder, is_final
from farmcalc.bots.lookahead import Line
from farmcalc.bots.network import Floats, Network, forward
from farmcalc.engine.effect import Move
from farmcalc.engine.setup import Setup
from farmcalc.engine.state import State


@cache
def shipped(name: str) -> Network:
    with files(__package__).joinpath("weights", f"{name}.npz").open("rb") as file:
        return Network.load(file)


def network_name(setup: Setup) -> str:
    """Games that call for different play have networks of their own."""
    return ("moor" if setup.moor else "base") + ("-solo" if setup.solo else "")


class Judge:
    """`rows` and `points` hold the inputs and the scores so far of the positions last seen."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.encoder = Encoder(network.index)
        self.rows = np.zeros((0, 0), np.uint8)
        self.points: list[int] = []
        self._setup: Setup | None = None
        self._familiar = False

    def look_at(self, state: State, seat: int) -> None:
        """Take in the position before a turn, which makes those after it quicker to value."""
        row = self.encoder.encode(state, seat, keep=True)
        self.rows = np.frombuffer(row, np.uint8)[None]

    def doubts(self, setup: Setup, moves: list[Move]) -> list[float]:
        """Return how much less likely each opening is than the best, in log odds, after `look_at`.

        Nothing is doubted that the network has never met.
        """
        outputs = self.network.outputs
        if not outputs or not self._knows(setup):
            return [0.0] * len(moves)
        hunches = forward(self.network.hunch, self.rows)[0].tolist()
        odds = [hunches[outputs[move.what]] if move.what in outputs else None for move in moves]
        best = max((each for each in odds if each is not None), default=0.0)
        return [0.0 if each is None else best - each for each in odds]

    def _knows(self, setup: Setup) -> bool:
        if setup is not self._setup:
            known = all(card.id in self.network.columns for card in setup.deck_of())
            self._setup, self._familiar = setup, known and not setup.variants
        return self._familiar

    def values(self, states: Sequence[State], seat: int) -> Floats:
        """Return the final scores that the player can expect from positions between turns."""
        data, self.points = self.encoder.encode_all(list(states), seat)
        self.rows = np.frombuffer(data, np.uint8).reshape(len(states), -1)
        values = self.network.points_to_come(self.rows)
        if is_final(states[0]):
            values[:] = 0
        values += np.array(self.points, np.float32)
        return values

    def line_values(self, lines: list[Line], seat: int) -> Floats:
        values = self.values([line.state for line in lines], seat)
        if not lines[0].state.working:
            values -= np.array([line.handicap for line in lines], np.float32)
        return values
