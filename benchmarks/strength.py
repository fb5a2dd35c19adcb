"""How well the bots play, on seeds that training never uses.

    python benchmarks/strength.py                     # all of it: about an hour of CPU
    python benchmarks/strength.py "solo, strong" --games 50

Intervals are 95%, over games. The seats of one game are not independent, so they are averaged.
"""

import argparse
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

import farmcalc

_DRAFT = {"players": 4, "deal": "draft"}
_TABLES: dict[str, dict[str, Any]] = {
    "4 players": _DRAFT,
    "3 players": {"players": 3, "deal": "draft"},
    "2 players": {"players": 2, "deal": "draft"},
    "2 players, no cards": {"players": 2, "cards": "none"},
    "5 players": {"players": 5, "deal": "draft"},
    "6 players": {"players": 6, "deal": "draft"},
    "solo": {"players": 1},
    "Moor III, 4 players": {"players": 4, "moor": 3},
    "Moor I, solo": {"players": 1, "moor": 1},
    "Moor III, solo": {"players": 1, "moor": 3},
}
MEASURES = {
    f"{table}, {bot}": {**settings, "bots": bot}
    for table, settings in _TABLES.items()
    for bot in ("quick", "strong")
}
MEASURES["one strong, three quick"] = {**_DRAFT, "bots": ["strong", *["quick"] * 3], "rotate": True}


def mean(values: pd.Series) -> str:
    return f"{values.mean():.1f} ± {stats.t.ppf(0.975, len(values) - 1) * values.sem():.1f}"


def median(values: pd.Series) -> str:
    low, high = stats.quantile_test(values.to_numpy(float)).confidence_interval()
    return f"{np.median(values):.1f} ({low:.0f} to {high:.0f})"


def measure(settings: dict[str, Any], games: int, seed: int, jobs: int | None) -> str:
    results = farmcalc.simulate(games=games, seed=seed, jobs=jobs, progress=False, **settings)
    players = results.players
    if players.bot.nunique() > 1:
        winners = players["rank"] == 1
        players = players.assign(win=100 * winners / winners.groupby(players.game).transform("sum"))
        strong = players[players.bot == "strong"].set_index("game")
        lead = strong.total - players[players.bot != "strong"].groupby("game").total.mean()
        return f"wins {mean(strong.win)}% (ties split), leads by {mean(lead)} points"
    text = f"mean {mean(players.groupby('game').total.mean())}"
    if settings["players"] == 1:
        text += f", median {median(players.total)}"
    if settings.get("cards") != "none" and settings.get("moor") != 1:
        played = results.cards[results.cards.dealt].groupby("game").round_played.count()
        text += f", hand cards {mean(played / settings['players'])}"
    return f"{text}, begging {mean(players.groupby('game').begging.mean())}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="; ".join(MEASURES))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    for name in arguments.names or MEASURES:
        found = measure(MEASURES[name], arguments.games, arguments.seed, arguments.jobs)
        print(f"{name} ({arguments.games} games): {found}", flush=True)


if __name__ == "__main__":
    main()
