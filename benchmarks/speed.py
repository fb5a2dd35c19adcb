"""Random games per game of Catanatron, the two interleaved in one run.

    pip install catanatron==3.2.1
    python benchmarks/speed.py

Each figure is the mean of several rounds, with its 95% interval over those rounds.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import catanatron
from scipy import stats

import farmcalc
from farmcalc.bots.bot import play_out
from farmcalc.bots.roster import bot_maker
from farmcalc.rules import farmyard

RANDOM_GAMES: dict[str, dict[str, Any]] = {
    "2 players, no cards": {"players": 2, "cards": "none"},
    "2 players, base cards": {"players": 2},
    "4 players, base cards": {"players": 4},
    "6 players, base cards": {"players": 6},
    "2 players, Moor level I": {"players": 2, "moor": 1},
    "4 players, Moor level III": {"players": 4, "moor": 3},
}


def catan_game(seed: int) -> None:
    catanatron.Game(
        [catanatron.RandomPlayer(color) for color in catanatron.Color], seed=seed
    ).play()


def random_game(settings: dict[str, Any], seed: int) -> None:
    game = farmcalc.Game(seed=seed, **settings)
    while not game.is_over:
        game.play(random.choice(game.legal_moves()))


def bot_game(name: str, seed: int) -> None:
    play_out(farmcalc.Game(4, seed=seed, deal="draft"), [bot_maker(name)() for _ in range(4)])


def seconds_each(job: Callable[[int], object], round: int, count: int) -> float:
    started = time.process_time()
    for seed in range(round * count, (round + 1) * count):
        job(seed)
    return (time.process_time() - started) / count


def interval(values: list[float]) -> str:
    mean = sum(values) / len(values)
    return f"{mean:.3g} ± {stats.t.ppf(0.975, len(values) - 1) * stats.sem(values):.2g}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--bots", action="store_true", help="also time the bots")
    parser.add_argument("--only", type=int, default=len(RANDOM_GAMES), help="the first N settings")
    arguments = parser.parse_args()
    plain = farmyard.__file__.endswith(".py")
    midgame = farmcalc.Game(4, seed=1)
    while midgame.round < 8:
        midgame.play(random.choice(midgame.legal_moves()))
    jobs: dict[str, tuple[Callable[[int], object], int]] = {
        name: (partial(random_game, settings), (40 if plain else 200) // settings["players"] * 2)
        for name, settings in list(RANDOM_GAMES.items())[: arguments.only]
    }
    jobs["copies of a 4-player game"] = (lambda _: midgame.copy(), 10_000)
    bots = {"quick": 4, "strong": 1} if arguments.bots else {}
    jobs |= {name: (partial(bot_game, name), count) for name, count in bots.items()}
    ratios: dict[str, list[float]] = {name: [] for name in jobs}
    units = []
    for round in range(arguments.rounds):
        units.append(seconds_each(catan_game, round, 20))
        for name, (job, count) in jobs.items():
            ratio = units[-1] / seconds_each(job, round, count)
            ratios[name].append(1 / ratio if name in bots else ratio)
    print(f"{'Plain Python' if plain else 'Compiled'}; {arguments.rounds} rounds.")
    print(f"One Catanatron game: {interval([1000 * unit for unit in units])} ms")
    for name, values in ratios.items():
        unit = "Catanatron games for 4 players" if name in bots else "per Catanatron game"
        print(f"{name} ({jobs[name][1] * arguments.rounds}): {interval(values)} {unit}")


if __name__ == "__main__":
    main()
