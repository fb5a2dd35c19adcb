"""What all plots share: colours, axes, and dots with intervals."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

# Okabe and Ito's colours, each with a marker of its own.
STYLES = [
    ("#0072B2", "o"),
    ("#D55E00", "s"),
    ("#009E73", "D"),
    ("#CC79A7", "^"),
    ("#E69F00", "v"),
    ("#56B4E9", "P"),
    ("#000000", "X"),
]


def axes_for(ax: Axes | None, height: float) -> Axes:
    """Return the given axes, or else those of a new figure."""
    if ax is not None:
        return ax
    from matplotlib import pyplot

    return pyplot.figure(figsize=(8, height), layout="constrained").add_subplot()


def rows_high(rows: int) -> float:
    """Return the inches that a plot with so many labelled rows needs."""
    return 1.5 + rows / 4


def draw_dots(
    ax: Axes, places: np.ndarray, table: pd.DataFrame, by: str, style: int, label: str
) -> None:
    """Plot a column with its interval, a row at each place."""
    colour, marker = STYLES[style % len(STYLES)]
    ax.hlines(places, table[f"{by}_low"], table[f"{by}_high"], colour)
    ax.plot(table[by], places, marker, color=colour, label=label, markersize=5)


def label_rows(ax: Axes, names: Iterable[str], measure: str) -> None:
    labels = [literal(name) for name in names]
    ax.set_yticks(range(len(labels)), labels)
    ax.set(xlabel=f"{measure}, with 95% intervals", ylim=(len(labels) - 0.4, -0.6))
    ax.axvline(0, color="0.4", linewidth=0.8)
    ax.grid(axis="x", color="0.9")
    ax.spines[["top", "right"]].set_visible(False)


def literal(name: str) -> str:
    """Keep a user's dollar signs from being read as a formula."""
    return name.replace("$", r"\$")
