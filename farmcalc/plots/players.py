"""How people fare over many games, with 95% intervals."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from farmcalc.drawing.score_pad import category_label
from farmcalc.plots.style import STYLES, axes_for, draw_dots, label_rows, literal
from farmcalc.stats.intervals import SMALL_SAMPLE
from farmcalc.stats.players import Players
from farmcalc.wording import counted


def plot_trend(players: Players, name: str, ax: Axes | None = None) -> Axes:
    """Plot a player's totals in order of play, with the straight line that fits them best."""
    name = players.find(name)
    games = players.history(name).dropna(subset="total")
    if games.empty:
        return _blank(ax, f"{name} has no scored game")
    order, won = np.arange(1, len(games) + 1), games["rank"].eq(1).to_numpy()
    ax = axes_for(ax, 3.6)
    ax.plot(order[won], games.total[won], "*", color=STYLES[1][0], markersize=10, label="won")
    ax.plot(order[~won], games.total[~won], "o", color=STYLES[0][0], markersize=5, label="other")
    trend = players.trend(name)
    title = f"{literal(name)}'s points, in {_count(len(games))}"
    if not np.isnan(trend.low):
        ax.plot(order, games.total.mean() + trend.value * (order - order.mean()), color="0.2")
        title += f"\n{trend.value:+.2f} a game (95% interval {trend.low:+.2f} to {trend.high:+.2f})"
    _by_game(ax, title, "Points")
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    return ax


def plot_rating(players: Players, name: str, ax: Axes | None = None) -> Axes:
    """Plot a player's rating after each game."""
    name = players.find(name)
    games = players.history(name).dropna(subset="rating")
    if games.empty:
        return _blank(ax, f"{name} has no rated game")
    order = np.arange(1, len(games) + 1)
    ax = axes_for(ax, 3.4)
    colour = STYLES[0][0]
    ax.fill_between(order, games.rating_low, games.rating_high, color=colour, alpha=0.15, lw=0)
    ax.plot(order, games.rating, ".-", color=colour)
    _by_game(ax, f"{literal(name)}'s rating, in {_count(len(games))}", "Rating, with 95% interval")
    return ax


def plot_head_to_head(players: Players, name: str, top: int = 15, ax: Axes | None = None) -> Axes:
    """Plot how often a player finished ahead of the opponents whom they met most."""
    name = players.find(name)
    table = players.head_to_head(name).dropna(subset="ahead_rate").head(top)
    if table.empty:
        return _blank(ax, f"{name} has finished neither ahead of anybody nor behind")
    ax = axes_for(ax, 1.4 + len(table) / 3)
    draw_dots(ax, np.arange(len(table)), table, "ahead_rate", 0, "")
    labels = [
        f"{row.opponent} ({row.ahead} to {row.behind}{', small sample' * row.small_sample})"
        for row in table.itertuples()
    ]
    label_rows(ax, labels, f"Games in which {literal(name)} finished ahead")
    ax.axvline(0.5, color="0.4", linewidth=0.8, linestyle="--")
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.set(xlim=(0, 1), title=f"{literal(name)} head to head")
    return ax


def plot_category_gaps(players: Players, name: str, ax: Axes | None = None) -> Axes:
    """Plot a player's points less the winner's by category, in the games that they lost."""
    name = players.find(name)
    table = players.category_gaps(name)
    if table.empty:
        return _blank(ax, f"{name} has lost no game that has a score sheet")
    ax = axes_for(ax, 1.3 + len(table) / 4)
    for style, (clear, label) in enumerate([(False, "may be chance"), (True, "clear")]):
        own = table[table["clear"] == clear]
        if len(own):
            draw_dots(ax, own.index, own, "gap", style, label)
    label_rows(ax, map(category_label, table.category), "Points less the winner's")
    ax.set_title(f"Where {literal(name)} trails winners, in {_count(table.games.max(), 'lost ')}")
    ax.legend(loc="lower left")
    return ax


def _blank(ax: Axes | None, lack: str) -> Axes:
    """Say why there is nothing to plot. Many logs lack something, and a notebook should run on."""
    ax = axes_for(ax, 0.6)
    ax.set_axis_off()
    ax.set_title(literal(lack))
    return ax


def _count(games: int, kind: str = "") -> str:
    words = counted(games, f"{kind}game")
    return f"{words} (a small sample)" if games < SMALL_SAMPLE else words


def _by_game(ax: Axes, title: str, measure: str) -> None:
    ax.set(title=title, xlabel="Game, in order of date", ylabel=measure)
    ax.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    ax.grid(axis="y", color="0.9")
    ax.spines[["top", "right"]].set_visible(False)
