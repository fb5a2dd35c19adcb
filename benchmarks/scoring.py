"""Show that scoring takes time and memory in proportion to the number of farms.

Run `python benchmarks/scoring.py [FARMS...]`. The farms are made up, from a fixed seed. Each size
is read from a JSON Lines file, scored and checked in a process of its own, which keeps all scores.
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from farmcalc.files.game_file import read_games
from farmcalc.rules.farmyard import STARTING_FARMYARD
from farmcalc.rules.fencing import fenced, pasture_options
from farmcalc.rules.grid import members
from farmcalc.rules.notation import farmyard_rows
from farmcalc.scoring.scorer import score_position

SIZES = (1_000, 10_000, 100_000)
PLAYERS = 4
FARMYARDS = 1_000
MOST_GROWTH = 2.0  # of the cost of one more farm, from one step in size to the next
CARDS = [
    "Fireplace", "Cooking Hearth", "Well", "Joinery", "Pottery", "Basketmaker's Workshop",
    "Clay Oven", "Organic Farmer", "Braggart", "House Steward", "Loom", "Sheep Walker",
]  # fmt: skip
GOODS = ["wood", "clay", "reed", "stone", "food", "grain", "vegetables", "sheep", "boar", "cattle"]


def made_up_farmyard(dice: random.Random) -> list[str]:
    yard = STARTING_FARMYARD
    for _ in range(dice.randint(0, 3)):
        if options := pasture_options(yard, 8):
            yard = fenced(yard, dice.choice(options))
    for _ in range(dice.randint(0, 5)):
        if sites := members(yard.field_sites()):
            yard = yard.changed(fields=yard.fields | 1 << dice.choice(sites))
    for _ in range(dice.randint(0, 4)):
        if sites := members(yard.stable_sites()):
            yard = yard.changed(stables=yard.stables | 1 << dice.choice(sites))
    return farmyard_rows(yard)


def write_games(path: Path, farms: int, yards: list[list[str]], dice: random.Random) -> None:
    with path.open("w") as file:
        for _ in range(farms // PLAYERS):
            cards = dice.sample(CARDS, len(CARDS))
            players = [
                {
                    "farmyard": dice.choice(yards),
                    "house": dice.choice(["wood", "clay", "stone"]),
                    "people": dice.randint(2, 5),
                    "goods": {good: dice.randint(0, 4) for good in GOODS},
                    "cards": cards[seat::PLAYERS],
                }
                for seat in range(PLAYERS)
            ]
            print(json.dumps({"players": players}), file=file)


def peak_bytes() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


def measure(path: str) -> None:
    start = time.process_time()
    scores = [score_position(game.position) for game in read_games(path)]
    print(time.process_time() - start, peak_bytes(), sum(map(len, scores)))


def main(sizes: list[int]) -> int:
    dice = random.Random(1)
    yards = [made_up_farmyard(dice) for _ in range(FARMYARDS)]
    runs = []
    print(f"{'farms':>8} {'seconds':>8} {'peak MB':>8}")
    with tempfile.TemporaryDirectory() as folder:
        for size in sizes:
            path = Path(folder, "games.jsonl")
            write_games(path, size, yards, dice)
            output = subprocess.check_output([sys.executable, __file__, "--measure", path])
            seconds, peak, farms = map(float, output.split())
            runs.append((farms, seconds, peak))
            print(f"{farms:8,.0f} {seconds:8.2f} {peak / 1e6:8.0f}")
    # Differences leave out what every run pays to start.
    costs = []
    for (few, time_few, peak_few), (many, time_many, peak_many) in pairwise(runs):
        seconds, memory = (
            (time_many - time_few) / (many - few),
            (peak_many - peak_few) / (many - few),
        )
        costs.append((seconds, memory))
        print(
            f"Each farm from {few:,.0f} to {many:,.0f}: {seconds * 1e3:.2f} ms, {memory:,.0f} bytes"
        )
    linear = all(
        later <= MOST_GROWTH * earlier
        for steps in pairwise(costs)
        for earlier, later in zip(*steps, strict=True)
    )
    return 0 if linear else 1


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        measure(sys.argv[2])
    else:
        sys.exit(main([int(size) for size in sys.argv[1:]] or list(SIZES)))
