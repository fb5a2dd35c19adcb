"""Plots of the statistics. Each takes a table or results and an `Axes`, and returns the `Axes`."""

from farmcalc.plots.batches import plot_cards, plot_comparison, plot_seats, plot_spaces

__all__ = ["plot_cards", "plot_comparison", "plot_seats", "plot_spaces"]
