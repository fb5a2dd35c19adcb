"""Retrains the bots on two cores: `python -m farmcalc.bots.train`. See docs/bots.md."""

import argparse
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

_SHIPPED = Path(__file__).with_name("weights")
# For each core: a course, its share of the time, and the course whose network it starts from.
_PLANS = [
    [("base", 0.93, ""), ("base-solo", 0.07, "base")],
    [("moor", 0.8, ""), ("moor-solo", 0.2, "moor")],
]


def _follow(plan: list[tuple[str, float, str]], minutes: float, folder: Path, resume: bool) -> None:
    import numpy as np  # Only now, so that it sees the limit on threads.

    from farmcalc.bots.network import Network
    from farmcalc.bots.training import COURSES, FINE_TUNING, train, untrained

    for name, share, teacher in plan:
        known = folder / f"{name if resume else teacher}.npz"
        start = Network.load(known) if resume or teacher else None
        network = untrained(COURSES[name], np.random.default_rng(0), start)
        train(
            network,
            COURSES[name],
            60 * minutes * share,
            report=lambda line, name=name: print(f"{name}: {line}", flush=True),  # type: ignore[misc]
            **(FINE_TUNING if start else {}),
        )
        network.save(folder / f"{name}.npz")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=55, help="of CPU time on each core")
    parser.add_argument("--out", type=Path, default=_SHIPPED, help="the folder for the weights")
    parser.add_argument("--resume", action="store_true", help="go on from the weights in it")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(len(_PLANS), multiprocessing.get_context("spawn")) as pool:
        settings = arguments.minutes, arguments.out, arguments.resume
        for job in [pool.submit(_follow, plan, *settings) for plan in _PLANS]:
            job.result()


if __name__ == "__main__":
    main()
