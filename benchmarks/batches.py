"""Throughput of a batch on one and two workers, and its memory and size as it grows tenfold.

Run it on an idle machine: python benchmarks/batches.py [--bots quick] [--games 1000]
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# Each batch has a process of its own, so that its peak memory is its own.
_BATCH = """
import resource, sys, time
from farmcalc.batch.simulating import simulate
bots, games, jobs, out = sys.argv[1:]
began = time.perf_counter()
simulate(4, bots, int(games), deal="draft", seed=1, jobs=int(jobs), out=out, progress=False)
processes = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
peak = max(resource.getrusage(who).ru_maxrss for who in processes)
print(time.perf_counter() - began, peak * (1 if sys.platform == "darwin" else 1024))
"""


def measure(bots: str, games: int, jobs: int) -> tuple[float, float]:
    """Play a batch, print its figures, and return its games a second and peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", _BATCH, bots, str(games), str(jobs), folder]
        seconds, peak = map(float, subprocess.check_output(command).split())
        size = sum(path.stat().st_size for path in Path(folder).rglob("*.parquet"))
    print(
        f"{games:6} games, {jobs} workers: {games / seconds:6.1f} games/s, "
        f"peak {peak / 1e6:4.0f} MB, {size / 1e6:.2f} MB on disk"
    )
    return games / seconds, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", default="random")
    parser.add_argument("--games", type=int, default=500, help="in the smaller batches")
    arguments = parser.parse_args()
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} before the run")
    alone, _ = measure(arguments.bots, arguments.games, 1)
    together, small = measure(arguments.bots, arguments.games, 2)
    _, large = measure(arguments.bots, 10 * arguments.games, 2)
    print(f"Two workers play {together / alone:.2f} times as fast as one.")
    print(f"Ten times the games take {large / small:.2f} times the memory.")


if __name__ == "__main__":
    main()
