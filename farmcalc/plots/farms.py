"""One game's scores, and one farm's fences and harvests."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from farmcalc.drawing.score_pad import category_label
from farmcalc.farm import Farm
from farmcalc.farm_plans import Harvest
from farmcalc.plots.style import STYLES, axes_for, literal
from farmcalc.rules.farmyard import MAX_FENCES
from farmcalc.rules.points import CATEGORIES
from farmcalc.scoring.score import ScoredGame

_MET, _SHORT = STYLES[0][0], STYLES[1][0]


def plot_scores(game: ScoredGame, ax: Axes | None = None) -> Axes:
    """Plot each player's points by category."""
    names = [name for name in CATEGORIES if any(s.categories.get(name) for s in game.players)]
    ax = axes_for(ax, 1.2 + len(names) / 3.3)
    points = np.array([[s.categories.get(name, 0) for name in names] for s in game.players])
    rows = np.arange(len(names))
    ax.barh(rows, np.ptp(points, axis=0), 0.7, points.min(axis=0), color="0.92")
    for seat, score in enumerate(game.players):
        colour, marker = STYLES[seat % len(STYLES)]
        places = rows + 0.66 * ((seat + 0.5) / len(game.players) - 0.5)
        label = f" {literal(score.name)}, {score.total}"  # A leading _ would hide it.
        ax.plot(points[seat], places, marker, color=colour, label=label, markersize=5.5)
    ax.set_yticks(rows, map(category_label, names))
    ax.set(xlabel="Points", title="Points by category", ylim=(len(names) - 0.4, -0.6))
    ax.use_sticky_edges = False  # or the bars would cut off the lowest dot
    ax.axvline(0, color="0.4", linewidth=0.8)
    ax.legend(loc="upper right")
    _tidy(ax, "x")
    return ax


def plot_fences(farm: Farm, ax: Axes | None = None) -> Axes:
    """Plot the points that the best fences gain, for each amount of wood up to 15."""
    amounts = range(1, MAX_FENCES + 1)
    best = [farm.replace(wood=wood).plan_fences(1) for wood in amounts]
    gains = [max(0, layouts[0].gain) if layouts else 0 for layouts in best]
    ax = axes_for(ax, 3.4)
    bars = ax.bar(amounts, gains, color=_MET)
    ax.bar_label(bars)
    own = farm.to_dict()["goods"].get("wood", 0)
    if own in amounts:
        bars[own - 1].set(facecolor=_SHORT, edgecolor="white", hatch="//", label="wood in hand")
        ax.legend(handles=[bars[own - 1]], loc="upper left")
    ax.set_xticks(amounts)
    ax.set(xlabel="Wood to spend", ylabel="Points gained", title="What the best fences are worth")
    _tidy(ax, "y")
    return ax


def plot_harvests(harvests: Sequence[Harvest], fuel: bool = False, ax: Axes | None = None) -> Axes:
    """Plot the food, or the `fuel`, that each harvest needs, and how much of it is short."""
    needed = np.array([h.fuel_needed if fuel else h.food_needed for h in harvests])
    short = np.array([h.fuel_short if fuel else h.begging for h in harvests])
    rounds = [str(harvest.round) for harvest in harvests]
    good = "Fuel" if fuel else "Food"
    ax = axes_for(ax, 3.2)
    met = ax.bar(rounds, needed - short, 0.6, color=_MET, label="covered")
    rest = ax.bar(rounds, short, 0.6, needed - short, color=_SHORT, label="short")
    for bar in rest:
        bar.set(edgecolor="white", hatch="//")
    ax.bar_label(met, [n or "" for n in needed - short], label_type="center", color="white")
    ax.bar_label(rest, [f"{n} short" if n else "" for n in short], padding=2)
    title = f"{good} at each harvest, if the farm gets nothing in between"
    ax.set(xlabel="Round", ylabel=good, title=title, ylim=(0, 1.15 * max(needed, default=0) or 1))
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    _tidy(ax, "y")
    return ax


def _tidy(ax: Axes, measured: str) -> None:
    getattr(ax, f"{measured}axis").set_major_locator(MaxNLocator(integer=True))
    ax.spines[["top", "right"]].set_visible(False)
