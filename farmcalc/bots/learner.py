"""Fits the value network to examples, by Adam on the squared error."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from farmcalc.bots.network import POINTS_PER_UNIT, Floats, Network, Rows

HIDDEN = (128, 32)
_BATCH = 256
_CARD_SCALE = 24.0  # Large, so that a card's own weights move slowly and stay small.
_DECAY = 0.02
_CARD_DECAY = 0.05
_AVERAGING = 0.995


def new_network(inputs: int, cards: list[str], rng: np.random.Generator) -> Network:
    sizes = [inputs, *HIDDEN]
    first = rng.normal(0, 0.02, sizes[:2])
    first[inputs - 2 * len(cards) :] = 0
    second = rng.normal(0, (2 / sizes[1]) ** 0.5, sizes[1:])
    layers = [first, np.zeros(sizes[1]), second, np.zeros(sizes[2])]
    layers += [rng.normal(0, 0.01, sizes[2]), np.zeros(1)]
    return Network([layer.astype(np.float32) for layer in layers], cards)


class Learner:
    """Works on centred and scaled inputs, and hands the network a running mean of its weights."""

    def __init__(self, network: Network, sample: Rows, rng: np.random.Generator) -> None:
        self.network = network
        self.rng = rng
        named = sample.shape[1] - 2 * len(network.cards)
        self.mean = sample.mean(axis=0, dtype=np.float32)
        self.scale = np.maximum(1, sample.std(axis=0, dtype=np.float32) * 1.5)
        self.mean[named:], self.scale[named:] = 0, _CARD_SCALE
        self.decay = np.full((sample.shape[1], 1), _DECAY, np.float32)
        self.decay[named:] = _CARD_DECAY
        self.layers = [layer.copy() for layer in network.layers]
        self.layers[1] += self.mean @ self.layers[0]
        self.layers[0] *= self.scale[:, None]
        self.averages = [layer.copy() for layer in self.layers]
        self.momenta = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def fit(
        self, rows: Rows, targets: Floats, among: NDArray[np.intp], count: int, rate: float
    ) -> float:
        """Learn from `count` random examples. Return their root mean square error, in points."""
        loss = 0.0
        steps = count // _BATCH
        for _ in range(steps):
            chosen = among[self.rng.integers(len(among), size=_BATCH)]
            inputs = rows[chosen].astype(np.float32)
            inputs -= self.mean
            inputs /= self.scale
            gradients, error = self._gradients(inputs, targets[chosen] / POINTS_PER_UNIT)
            self._step(gradients, rate)
            loss += error
        first = self.averages[0] / self.scale[:, None]
        rest = [layer.copy() for layer in self.averages[2:]]
        self.network.layers = [first, self.averages[1] - self.mean @ first, *rest]
        return float((loss / steps) ** 0.5 * POINTS_PER_UNIT)

    def _gradients(self, inputs: Floats, targets: Floats) -> tuple[list[Floats], float]:
        first, first_bias, second, second_bias, last, last_bias = self.layers
        lower = np.maximum(inputs @ first + first_bias, 0)
        upper = np.maximum(lower @ second + second_bias, 0)
        errors = upper @ last + last_bias - targets
        at_output = errors / len(errors)
        at_upper = np.outer(at_output, last) * (upper > 0)
        at_lower = (at_upper @ second.T) * (lower > 0)
        gradients = [inputs.T @ at_lower, at_lower.sum(axis=0), lower.T @ at_upper]
        gradients += [at_upper.sum(axis=0), upper.T @ at_output, at_output.sum(keepdims=True)]
        return gradients, float(errors @ at_output)

    def _step(self, gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        rate *= min(1, self.steps / 200)
        stride = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for layer, gradient, momentum, square in zip(
            self.layers, gradients, self.momenta, self.squares, strict=True
        ):
            # The small constants keep unused inputs clear of slow, subnormal numbers.
            momentum += 0.1 * (gradient + 1e-20 - momentum)
            square += 0.001 * (gradient * gradient + 1e-20 - square)
            layer -= stride * momentum / (np.sqrt(square) + 1e-7)
        if self.steps % 4 == 0:
            self.layers[0] *= 1 - 4 * rate * self.decay
            share = max(4 * (1 - _AVERAGING), 8 / (self.steps + 8))
            for average, layer in zip(self.averages, self.layers, strict=True):
                average += share * (layer - average)
