"""Two small networks: one guesses the points to come, and one which spaces are worth a look."""

from __future__ import annotations

from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from farmcalc.bots.card_features import CardIndex
from farmcalc.errors import InputError

FORMAT_VERSION = 2
POINTS_PER_UNIT = 10.0  # The network's output is of the order of 1.
SOFTNESS = 0.2  # points; a space that is so much worse than another has 1/e of its odds
INPUTS_PER_CARD = 3  # played, held, and ready; they end the row
_ADDED_IN_VERSION_2 = 37  # inputs, just before those of the cards

Floats = NDArray[np.float32]
Rows = NDArray[np.uint8]
Layers = list[Floats]  # weights and biases in turn: two hidden layers of rectified units


def forward(layers: Layers, rows: Rows) -> Floats:
    first, first_bias, second, second_bias, last, last_bias = layers
    used = np.bitwise_or.reduce(rows).nonzero()[0]  # Most inputs are zero in all rows.
    hidden = rows.take(used, 1).astype(np.float32).dot(first.take(used, 0))
    hidden += first_bias
    hidden = np.maximum(hidden, 0, out=hidden).dot(second)
    hidden += second_bias
    result: Floats = np.maximum(hidden, 0, out=hidden).dot(last)
    result += last_bias
    return result


class Network:
    """`cards` are the ids that have inputs of their own.

    `hunch` has an output for each of the `spaces`: the log odds that it is the best for a turn.
    """

    def __init__(self, value: Layers, hunch: Layers, cards: list[str], spaces: list[str]) -> None:
        self.value = value
        self.hunch = hunch
        self.cards = cards
        self.spaces = spaces
        self.columns = {card: index for index, card in enumerate(cards)}
        self.outputs = {space: index for index, space in enumerate(spaces)}
        self.index = CardIndex(self.columns)

    def inputs_of(self, card: str) -> list[int]:
        """Return the places of a card's own inputs, among those of all the cards."""
        column = self.columns[card]
        return [2 * column, 2 * column + 1, 2 * len(self.cards) + column]

    def points_to_come(self, rows: Rows) -> Floats:
        return forward(self.value, rows).ravel() * np.float32(POINTS_PER_UNIT)

    def save(self, path: Path) -> None:
        """Write plain arrays, which load without running any code."""
        arrays: list[NDArray[Any]] = []
        for layers in filter(None, (self.value, self.hunch)):
            arrays += [layers[0].astype(np.float16), *layers[1:]]
        cards, spaces = np.array(self.cards), np.array(self.spaces)
        np.savez_compressed(path, *arrays, cards=cards, spaces=spaces, version=FORMAT_VERSION)

    @classmethod
    def load(cls, file: Path | IO[bytes]) -> Network:
        with np.load(file, allow_pickle=False) as stored:
            version = int(stored["version"])
            if version > FORMAT_VERSION:
                raise InputError(f"{file} holds weights of a newer format; upgrade farmcalc")
            count = sum(name.startswith("arr_") for name in stored)
            arrays = [stored[f"arr_{index}"].astype(np.float32) for index in range(count)]
            cards = stored["cards"].tolist()
            if version == 1:
                return cls(_from_version_1(arrays, len(cards)), [], cards, [])
            return cls(arrays[:6], arrays[6:], cards, stored["spaces"].tolist())


def _from_version_1(layers: Layers, cards: int) -> Layers:
    """Give no weight to the inputs that it lacks. It has no hunches, so every space is tried."""
    first, *middle, last, last_bias = layers
    named = len(first) - 2 * cards
    first = np.insert(first, [named] * _ADDED_IN_VERSION_2 + [len(first)] * cards, 0, axis=0)
    return [first, *middle, last[:, None], last_bias]
