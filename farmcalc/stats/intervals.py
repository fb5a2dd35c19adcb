"""Estimates with 95% intervals."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy import stats

CONFIDENCE = 0.95
Z = float(stats.norm.ppf((1 + CONFIDENCE) / 2))  # standard errors to either bound
SMALL_SAMPLE = 30  # fewer than this are called small


@dataclass(frozen=True)
class Estimate:
    """A value from `n` observations. What so few cannot tell is NaN.

    `p` is the two-sided p-value against zero, for a mean or a slope.
    """

    n: int
    value: float = math.nan
    low: float = math.nan
    high: float = math.nan
    p: float = math.nan

    @property
    def small(self) -> bool:
        return self.n < SMALL_SAMPLE

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0

    def columns(self, name: str) -> dict[str, float]:
        """Return the value and its bounds as columns of a table."""
        return dict(zip(with_bounds(name), (self.value, self.low, self.high), strict=True))


def with_bounds(*names: str) -> list[str]:
    """Return the columns of these figures: each is followed by those of its bounds."""
    return [name + end for name in names for end in ("", "_low", "_high")]


def mean(values: Iterable[float]) -> Estimate:
    """Return the mean of independent values, with Student's interval. NaNs are left out.

    Values that are all equal say nothing of their spread, and get no interval.
    """
    known = _known(values)
    if len(known) < 2 or np.ptp(known) == 0:
        return Estimate(len(known), float(known[0]) if len(known) else math.nan)
    return student(len(known), known.mean(), stats.sem(known), len(known) - 1)


def rate(hits: int, n: int) -> Estimate:
    """Return a share, with Wilson's interval."""
    if n == 0:
        return Estimate(0)
    low, high = stats.binomtest(int(hits), int(n)).proportion_ci(CONFIDENCE, "wilson")
    return Estimate(int(n), hits / n, float(low), float(high))


def slope(values: Iterable[float]) -> Estimate:
    """Return the change from one value to the next along the best straight line."""
    known = _known(values)
    if len(known) < 3:
        return Estimate(len(known))
    if np.ptp(known) == 0:
        return Estimate(len(known), 0.0)
    line = stats.linregress(np.arange(len(known)), known)
    return student(len(known), line.slope, line.stderr, len(known) - 2)


def student(n: int, value: float, error: float, freedom: int) -> Estimate:
    """Return a value with Student's interval, from its standard error."""
    if not error > 0:
        return Estimate(n, float(value))
    low, high = stats.t.interval(CONFIDENCE, freedom, value, error)
    p = 2 * stats.t.sf(abs(value) / error, freedom)
    return Estimate(n, float(value), float(low), float(high), float(p))


def _known(values: Iterable[float]) -> np.ndarray:
    array = np.fromiter(values, float)
    return array[~np.isnan(array)]
