"""Cards, comparisons, seats and action spaces, with their 95% intervals."""

from collections.abc import Callable, Iterable

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from farmcalc.errors import InputError
from farmcalc.files.values import one_of
from farmcalc.plots.style import axes_for, draw_dots, label_rows, literal, rows_high
from farmcalc.rules.card import MINOR, OCCUPATION
from farmcalc.stats.cards import card_stats
from farmcalc.stats.comparison import Comparison
from farmcalc.stats.intervals import SMALL_SAMPLE
from farmcalc.stats.sources import Source
from farmcalc.stats.table import seat_stats, space_stats

_CARD_AXES = {
    "pwr": "PWR",
    "effect": "Points gained by holding the card",
    "play_rate": "Share of its holders who play it",
}


def plot_cards(
    cards: pd.DataFrame | Source, by: str = "pwr", top: int = 30, ax: Axes | None = None
) -> Axes:
    """Plot the strongest cards, by "pwr", "effect" or "play_rate"."""
    by = one_of(by, _CARD_AXES, "a measure of cards")
    table = _table(cards, card_stats).dropna(subset=by).nlargest(top, by).reset_index()
    ax = axes_for(ax, 1.2 + len(table) / 4.5)
    kinds = {OCCUPATION: "occupation", MINOR: "minor improvement"}
    for style, (kind, own) in enumerate(table.groupby(table.kind.fillna("unpicked"))):
        draw_dots(ax, own.index, own, by, style, kinds.get(kind, kind))
    label_rows(ax, [f"{row.name} ({row.dealt})" for row in table.itertuples()], _CARD_AXES[by])
    ax.set(title=f"The {len(table)} strongest cards", ylabel="Card (deals)")
    ax.legend(loc="lower right")
    return ax


def plot_comparison(comparison: Comparison, ax: Axes | None = None) -> Axes:
    """Plot the first contender's lead over each other one, in all and by category."""
    first, *others = comparison.names
    table = pd.concat([comparison.differences.assign(category="total"), comparison.categories])
    table = table[table["first"] == first]
    ax = axes_for(ax, min(4.5 + len(others), 12))
    for style, other in enumerate(others):
        own = table[table.second == other]
        places = np.arange(len(own)) + 0.6 * ((style + 0.5) / len(others) - 0.5)
        draw_dots(ax, places, own, "points", style, f"against {literal(other)}")
    label_rows(
        ax, table.category.str.replace("_", " ").unique(), f"Lead of {literal(first)} in points"
    )
    ax.set_title(f"Where the points came from, in {comparison.deals} deals")
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    return ax


def plot_contenders(comparison: Comparison, ax: Axes | None = None) -> Axes:
    """Plot each contender's points against the first's."""
    table, first = comparison.against_first, comparison.names[0]
    title = f"The same {comparison.deals} deals for each"
    return plot_estimates(table, "points", table.contender, f"Points against {first}", title, ax)


def plot_estimates(
    table: pd.DataFrame,
    by: str,
    names: Iterable[str],
    measure: str,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Plot any column that has `_low` and `_high` bounds, with a name for each row."""
    ax = axes_for(ax, rows_high(len(table)))
    draw_dots(ax, np.arange(len(table)), table, by, 0, "")
    label_rows(ax, names, literal(measure))
    ax.set_title(literal(title))
    return ax


def plot_seats(seats: pd.DataFrame | Source, ax: Axes | None = None) -> Axes:
    """Plot each seat's points above the table's mean."""
    table = _table(seats, seat_stats)
    ax = axes_for(ax, 3.5)
    draw_dots(ax, np.arange(len(table)), table, "advantage", 0, "")
    names = [f"seat {r.seat} of {r.players} ({r.games} games)" for r in table.itertuples()]
    label_rows(ax, names, "Points above the table's mean")
    ax.set_title("Seat advantage" + ", confounded with the bots" * bool(table.confounded.any()))
    return ax


def plot_spaces(spaces: pd.DataFrame | Source, by: str = "value", ax: Axes | None = None) -> Axes:
    """Plot action spaces against rounds, by "value" or "use_rate"."""
    by = one_of(by, ("value", "use_rate"), "a measure of action spaces")
    table = _table(spaces, space_stats)
    order = table.groupby("space")["round"].min().sort_values(kind="stable").index
    ax = axes_for(ax, rows_high(len(order)))
    if by == "value":
        table = table.assign(value=table.value.where(table.taken >= SMALL_SAMPLE))
    grid = table.pivot(index="space", columns="round", values=by).reindex(order)
    reach = grid.abs().fillna(0).max(axis=None) or 1
    colours, least = ("PuOr", -reach) if by == "value" else ("cividis", 0)
    image = ax.imshow(grid, cmap=colours, vmin=least, vmax=reach, aspect="auto")
    ax.set_facecolor("0.8")
    ax.set_xticks(range(grid.shape[1]), grid.columns)
    ax.set_yticks(range(len(grid)), [literal(name) for name in grid.index])
    label, title = "Share of games in which it is taken", "Action spaces by round"
    if by == "value":
        label = "Its takers' final points, above their usual"
        title += f" (grey: taken under {SMALL_SAMPLE} times)"
    ax.set(xlabel="Round", title=title)
    ax.figure.colorbar(image, ax=ax, label=label)
    return ax


def _table(given: pd.DataFrame | Source, make: Callable[[Source], pd.DataFrame]) -> pd.DataFrame:
    table = given if isinstance(given, pd.DataFrame) else make(given)
    if table.empty:
        raise InputError("these games hold nothing to plot")
    return table
