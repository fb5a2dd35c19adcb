"""A small network that guesses how many more points a player will score."""

from __future__ import annotations

from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray

from farmcalc.bots.card_features import CardIndex
from farmcalc.errors import InputError

FORMAT_VERSION = 1
POINTS_PER_UNIT = 10.0  # The network's output is of the order of 1.

Floats = NDArray[np.float32]
Rows = NDArray[np.uint8]


class Network:
    """Two hidden layers of rectified units. `cards` are the ids that have inputs of their own."""

    def __init__(self, layers: list[Floats], cards: list[str]) -> None:
        self.layers = layers  # weights and biases in turn
        self.cards = cards
        self.columns = {card: index for index, card in enumerate(cards)}
        self.index = CardIndex(self.columns)

    def __call__(self, rows: Rows) -> Floats:
        first, first_bias, second, second_bias, last, last_bias = self.layers
        # The rows of one decision agree in most columns, and those are worked out once.
        base = rows[0]
        differing = np.bitwise_or.reduce(rows ^ base).nonzero()[0]
        common = base.astype(np.float32)
        common[differing] = 0
        hidden = rows.take(differing, 1).astype(np.float32) @ first.take(differing, 0)
        hidden += common @ first + first_bias
        hidden = np.maximum(hidden, 0, out=hidden) @ second
        hidden += second_bias
        result: Floats = (np.maximum(hidden, 0, out=hidden) @ last + last_bias) * POINTS_PER_UNIT
        return result

    def save(self, path: Path) -> None:
        """Write plain arrays, which load without running any code."""
        first = self.layers[0].astype(np.float16)
        np.savez_compressed(
            path, first, *self.layers[1:], cards=np.array(self.cards), version=FORMAT_VERSION
        )

    @classmethod
    def load(cls, file: Path | IO[bytes]) -> Network:
        with np.load(file, allow_pickle=False) as stored:
            if int(stored["version"]) != FORMAT_VERSION:
                raise InputError(f"{file} holds weights of another format; train them again")
            layers = [stored[f"arr_{index}"].astype(np.float32) for index in range(6)]
            return cls(layers, [str(card) for card in stored["cards"]])
