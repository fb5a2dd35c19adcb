"""Fits a network's layers to examples, by Adam."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from farmcalc.bots.network import INPUTS_PER_CARD, POINTS_PER_UNIT, SOFTNESS, Floats, Layers, Rows

_BATCH = 512
_CARD_SCALE = 24.0  # Large, so that a card's own weights move slowly and stay small.
_DECAY = 0.02
_CARD_DECAY = 0.05
_AVERAGING = 0.995

Slope = Callable[[Floats, Floats], Floats]  # of a loss, from the outputs and the targets


def squared_error(outputs: Floats, points: Floats) -> Floats:
    return outputs - points / np.float32(POINTS_PER_UNIT)


def cross_entropy(outputs: Floats, values: Floats) -> Floats:
    """Learn which of the spaces that were tried is best. The others have the value -inf."""
    odds = np.where(np.isfinite(values), outputs, np.float32(-np.inf))
    return _softmax(odds) - _softmax(values / np.float32(SOFTNESS))


def _softmax(odds: Floats) -> Floats:
    # The floor keeps clear of slow, subnormal numbers.
    shares: Floats = np.exp(np.maximum(odds - odds.max(axis=1, keepdims=True), -25))
    shares /= shares.sum(axis=1, keepdims=True)
    return shares


def new_layers(sizes: list[int], cards: int, rng: np.random.Generator) -> Layers:
    """Return random layers with so many inputs, hidden units, hidden units and outputs."""
    first = rng.normal(0, 0.02, sizes[:2])
    first[sizes[0] - INPUTS_PER_CARD * cards :] = 0
    second = rng.normal(0, (2 / sizes[1]) ** 0.5, sizes[1:3])
    layers = [first, np.zeros(sizes[1]), second, np.zeros(sizes[2])]
    layers += [rng.normal(0, 0.01, sizes[2:]), np.zeros(sizes[3])]
    return [layer.astype(np.float32) for layer in layers]


class Learner:
    """Works on centred and scaled inputs, and keeps a running mean of the weights."""

    def __init__(
        self, layers: Layers, slope: Slope, cards: int, sample: Rows, rng: np.random.Generator
    ) -> None:
        self.slope = slope
        self.rng = rng
        named = sample.shape[1] - INPUTS_PER_CARD * cards
        self.mean = sample.mean(axis=0, dtype=np.float32)
        self.scale = np.maximum(1, sample.std(axis=0, dtype=np.float32) * 1.5)
        self.mean[named:], self.scale[named:] = 0, _CARD_SCALE
        self.decay = np.full((sample.shape[1], 1), _DECAY, np.float32)
        self.decay[named:] = _CARD_DECAY
        self.layers = [layer.copy() for layer in layers]
        self.layers[1] += self.mean @ self.layers[0]
        self.layers[0] *= self.scale[:, None]
        self.averages = [layer.copy() for layer in self.layers]
        self.momenta = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def fit(
        self, rows: Rows, targets: Floats, among: NDArray[np.intp], count: int, rate: float
    ) -> Layers:
        """Learn from `count` random examples, and return the layers to play with."""
        shrink = 1 / self.scale
        for _ in range(count // _BATCH):
            chosen = among[self.rng.integers(len(among), size=_BATCH)]
            inputs = rows[chosen].astype(np.float32)
            inputs -= self.mean
            inputs *= shrink
            self._step(self._gradients(inputs, targets[chosen]), rate)
        first = self.averages[0] * shrink[:, None]
        rest = [layer.copy() for layer in self.averages[2:]]
        return [first, self.averages[1] - self.mean @ first, *rest]

    def _gradients(self, inputs: Floats, targets: Floats) -> list[Floats]:
        first, first_bias, second, second_bias, last, last_bias = self.layers
        lower = np.maximum(inputs @ first + first_bias, 0)
        upper = np.maximum(lower @ second + second_bias, 0)
        at_output = self.slope(upper @ last + last_bias, targets) / len(inputs)
        at_upper = at_output.dot(last.T) * (upper > 0)
        at_lower = (at_upper @ second.T) * (lower > 0)
        gradients = [inputs.T @ at_lower, at_lower.sum(axis=0), lower.T @ at_upper]
        return [*gradients, at_upper.sum(axis=0), upper.T @ at_output, at_output.sum(axis=0)]

    def _step(self, gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        rate *= min(1, self.steps / 100)
        stride = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for layer, gradient, momentum, square in zip(
            self.layers, gradients, self.momenta, self.squares, strict=True
        ):
            # In place, as this takes as long as the products. The sums lack Adam's factors.
            gradient += 1e-15  # It keeps unused inputs clear of subnormal numbers.
            momentum *= 0.9
            momentum += gradient
            gradient *= gradient
            square *= 0.999
            square += gradient
            np.sqrt(square, out=gradient)
            gradient += 3e-6
            np.divide(momentum, gradient, out=gradient)
            gradient *= stride * 0.1 / 0.001**0.5
            layer -= gradient
        if self.steps % 4 == 0:
            self.layers[0] *= 1 - 4 * rate * self.decay
            share = max(4 * (1 - _AVERAGING), 8 / (self.steps + 8))
            for average, layer in zip(self.averages, self.layers, strict=True):
                average += share * (layer - average)
