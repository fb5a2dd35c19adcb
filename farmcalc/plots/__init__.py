"""Plots of the statistics. Each takes a table or results and an `Axes`, and returns the `Axes`."""

from farmcalc.plots.batches import (
    plot_cards,
    plot_comparison,
    plot_contenders,
    plot_seats,
    plot_spaces,
)
from farmcalc.plots.farms import plot_fences, plot_harvests, plot_scores
from farmcalc.plots.players import plot_category_gaps, plot_head_to_head, plot_rating, plot_trend

__all__ = [
    "plot_cards",
    "plot_category_gaps",
    "plot_comparison",
    "plot_contenders",
    "plot_fences",
    "plot_harvests",
    "plot_head_to_head",
    "plot_rating",
    "plot_scores",
    "plot_seats",
    "plot_spaces",
    "plot_trend",
]
