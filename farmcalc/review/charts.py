"""The geometry of a line chart. Positions are percentages, so that it fits any screen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from farmcalc.review.judging import Verdict

Point = tuple[float, float]

_LABEL_GAP = 7  # percent of the height
_MOST_TICKS = 6


@dataclass
class Chart:
    """A line for each seat. Round n runs from x = n - 1 to x = n."""

    lines: list[list[Point]]
    rounds: list[int]

    def __post_init__(self) -> None:
        values = [y for line in self.lines for _, y in line]
        low, high = min(values), max(values) + 0.01
        steps = (step * 10**power for power in range(20) for step in (1, 2, 5))
        step = next(step for step in steps if (high - low) / step <= _MOST_TICKS)
        self.ticks = range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step)

    def x(self, time: float) -> float:
        return round(100 * (time - self.rounds[0] + 1) / (self.rounds[-1] - self.rounds[0] + 1), 2)

    def y(self, value: float) -> float:
        return round(100 * (self.ticks[-1] - value) / (self.ticks[-1] - self.ticks[0]), 2)

    def path(self, seat: int) -> str:
        return " ".join(f"{self.x(time):g},{self.y(value):g}" for time, value in self.lines[seat])

    def labels(self) -> list[tuple[int, float]]:
        """Return each line's seat and the height of its label, with room between the labels."""
        ends = sorted((self.y(line[-1][1]), seat) for seat, line in enumerate(self.lines) if line)
        placed: list[tuple[int, float]] = []
        for index, (y, seat) in enumerate(ends):
            y = min(y, 100 - _LABEL_GAP * (len(ends) - 1 - index))
            placed.append((seat, max(y, placed[-1][1] + _LABEL_GAP) if placed else y))
        return placed


def times(verdicts: Sequence[Verdict]) -> list[float]:
    """Return where each turn lies on a chart's axis, spread over its round."""
    turns = {verdict.round: verdict.turn for verdict in verdicts}
    return [verdict.round - 1 + verdict.turn / (turns[verdict.round] + 1) for verdict in verdicts]
