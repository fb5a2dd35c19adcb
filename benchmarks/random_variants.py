"""Plays seeded random games over random legal combinations of deals, variants and expansions.

python benchmarks/random_variants.py --games 10000
"""

import argparse
import collections
import json
import random
import sys
from collections.abc import Sequence
from typing import Any

from random_games import play_out

import farmcalc
from farmcalc import records
from farmcalc.errors import InputError
from farmcalc.setups.deals import DEALS
from farmcalc.setups.variants import variants


def random_settings(seed: int, always: Sequence[str] = ()) -> dict[str, Any]:
    """Return the arguments of a game, drawing again whenever a combination is refused."""
    rng = random.Random(f"settings {seed}")
    while True:
        players = rng.randint(1, 6)
        fitting = [name for name, each in variants().items() if players in each.player_counts]
        settings: dict[str, Any] = {
            "players": players,
            "moor": rng.choice([0, 0, 0, 1, 2, 3]),
            "cards": rng.choice(["base"] * 7 + ["none"]),
            "deal": rng.choice(["", "", "", *DEALS]),
            "variants": sorted({*rng.sample(fitting, rng.randint(1, 5)), *always}),
        }
        try:
            farmcalc.Game(seed=seed, **settings)
        except InputError:
            continue
        return settings


def check(seed: int, settings: dict[str, Any]) -> None:
    """Raise unless the game ends well, and its record gives the same game again."""
    game = play_out(seed, **settings)
    record = records.record_of(game)
    if seed % 2:
        stored = records.from_text(records.to_text(record))
    else:
        stored = records.from_dict(json.loads(json.dumps(records.to_dict(record))))
    assert _outcome(records.replay(stored)) == _outcome(game), "the record gives another game"


def _outcome(game: farmcalc.Game) -> object:
    farms = [(p.farmyard, p.goods, p.cards, set(p.hand)) for p in game.players]
    return game.is_over, farms, [(score.total, score.rank) for score in game.scores()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--always", nargs="+", default=[], choices=["seasons", "x-deck", "legendairy"]
    )
    arguments = parser.parse_args()
    used: collections.Counter[str] = collections.Counter()
    failures = 0
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        settings = random_settings(seed, arguments.always)
        used.update([*settings["variants"], settings["deal"] or "the usual deal"])
        try:
            check(seed, settings)
        except Exception as error:
            failures += 1
            print(f"seed {seed}, {settings}: {error!r}", flush=True)
    print(f"{arguments.games} games, {failures} failures")
    print("games by option:", ", ".join(f"{name} {count}" for name, count in sorted(used.items())))
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
