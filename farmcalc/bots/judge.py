"""Values positions: the score so far, and the network's guess of what is to come."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from farmcalc.bots.features import Encoder, encode_all, is_final
from farmcalc.bots.lookahead import Line
from farmcalc.bots.network import Floats, Network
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
    """After `values`, `rows` and `points` hold each position's inputs and score so far."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.encoder = Encoder(network.index)
        self.rows = np.zeros((0, 0), np.uint8)
        self.points: list[int] = []

    def values(self, states: Sequence[State], seat: int) -> Floats:
        """Return the final scores that the player can expect from positions between turns."""
        data, self.points = encode_all(self.encoder, list(states), seat)
        self.rows = np.frombuffer(data, np.uint8).reshape(len(states), -1)
        values = self.network(self.rows)
        if is_final(states[0]):
            values[:] = 0
        values += np.array(self.points, np.float32)
        return values

    def line_values(self, lines: list[Line], seat: int) -> Floats:
        values = self.values([line.state for line in lines], seat)
        if not lines[0].state.working:
            values -= np.array([line.handicap for line in lines], np.float32)
        return values
