"""Play the games of datasets/simulated. Run it again to resume.

Whole batches are kept in the work folder. What the reports need of each is then copied here.
"""

import argparse
import json
import math
import shutil
import sys
from collections.abc import Callable, Collection
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from farmcalc import FarmcalcError, Results, compare, simulate
from farmcalc.bots.quick import QuickBot
from farmcalc.engine.special_actions import SPECIAL_ACTIONS
from farmcalc.results.arrow import read_table
from farmcalc.results.folder import MANIFEST
from farmcalc.results.schemas import SCHEMAS
from farmcalc.setups.variants import variants
from farmcalc.strategies import SHIPPED

HERE = Path(__file__).resolve().parent
BOT = "quick"
SCORES = ("games", "players")
TABLE_NEEDED = {"weakened-cards": 3}  # Braggart, one of its cards, is not dealt to fewer.


class Thorough(QuickBot):
    """Tries every space, as `quick` does under any variant. Only the variant must differ."""

    most_doubt = math.inf


class Studies:
    def __init__(self, scale: float, jobs: int | None, work: Path, out: Path) -> None:
        self.scale, self.jobs, self.work, self.out = scale, jobs, work, out

    def draft(self) -> None:
        self.publish(self.batch("draft", 4, 5000, seed=1, deal="draft"), SCHEMAS)

    def random_deal(self) -> None:
        self.publish(self.batch("random-deal", 4, 1200, seed=2, deal="random"), SCHEMAS, moves=True)

    def strategies(self) -> None:
        self.publish(self.comparison("strategies", SHIPPED, 150, seed=3, players=4), SCORES)

    def moor(self) -> None:
        self.publish(self.batch("moor", 4, 602, seed=4, moor=3, deal="random"), SCHEMAS, moves=True)

    def special_actions(self) -> None:
        self.work.mkdir(parents=True, exist_ok=True)
        files = [self.work / f"no {action}.toml" for action in SPECIAL_ACTIONS]
        for file, action in zip(files, SPECIAL_ACTIONS, strict=True):
            file.write_text(f'bot = "{BOT}"\nforbid = ["{action}"]\n')
        results = self.comparison(
            "special-actions", files, 60, seed=5, players=2, moor=3, deal="random"
        )
        self.publish(results, (*SCORES, "special_actions"))

    def variants(self) -> None:
        seats: dict[str, pd.DataFrame] = {}
        for variant in variants().values():
            players = TABLE_NEEDED.get(variant.name) or min(set(variant.player_counts) - {1})
            moor = variant.needs.get("moor", 0)
            for name in ("", variant.name):
                folder = f"variants/{name or f'none-{players}-{moor}'}"
                if folder not in seats:
                    rules = {"moor": moor, "variants": [name] if name else []}
                    results = self.batch(
                        folder, players, 80, BOT if name else Thorough, seed=6, **rules
                    )
                    scores = results.players[["game", "seat", "total"]]
                    seats[folder] = scores.assign(variant=name, players=players, moor=moor)
        table = pd.concat(seats.values(), ignore_index=True)
        table.attrs = {"format": "farmcalc-variants", "version": 1, "bot": BOT}
        self.out.mkdir(parents=True, exist_ok=True)
        table.to_parquet(self.out / "variants.parquet", compression="zstd")

    def batch(
        self, name: str, players: int, games: int, bot: str | type = BOT, **rules: object
    ) -> Results:
        games = math.ceil(games * self.scale)
        print(f"{name}: {games} games", flush=True)
        return simulate(players, bot, games, out=self.work / name, jobs=self.jobs, **rules)

    def comparison(self, name: str, others: Collection, deals: int, **rules: object) -> Results:
        deals = math.ceil(deals * self.scale)
        print(f"{name}: {deals} deals for each of {len(others) + 1}", flush=True)
        return compare(
            BOT, *others, against=BOT, deals=deals, out=self.work / name, jobs=self.jobs, **rules
        ).results

    def publish(self, results: Results, tables: Collection[str], moves: bool = False) -> None:
        """Copy a batch with a single file per table, and with rows only in these `tables`."""
        target, rows = self.out / results.folder.name, {}
        shutil.rmtree(target, ignore_errors=True)
        for name in SCHEMAS:
            table = read_table(results.folder, results.manifest, name)
            if name not in tables:
                table = table.slice(0, 0)
            if name == "games" and not moves:
                column = table.column_names.index("record")
                table = table.set_column(column, "record", pa.nulls(len(table), pa.string()))
            (target / name).mkdir(parents=True)
            part = target / name / "part-000000.parquet"
            pq.write_table(table, part, compression="zstd", compression_level=15)
            rows[name] = len(table)
        manifest = {**results.manifest, "parts": 1, "rows": rows}
        (target / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n")


STUDIES: dict[str, Callable[[Studies], None]] = {
    "draft": Studies.draft,
    "random-deal": Studies.random_deal,
    "strategies": Studies.strategies,
    "moor": Studies.moor,
    "special-actions": Studies.special_actions,
    "variants": Studies.variants,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(STUDIES)}")
    parser.add_argument("--scale", type=float, default=1, help="play this share of the games")
    parser.add_argument("--jobs", type=int, help="worker processes; all cores by default")
    parser.add_argument("--work", type=Path, default=HERE.parent / "build" / "simulated")
    parser.add_argument("--out", type=Path, default=HERE / "simulated")
    given = parser.parse_args()
    if unknown := set(given.names) - set(STUDIES):
        parser.error(f"no study is named {', '.join(unknown)}; there are {', '.join(STUDIES)}")
    if not 0 < given.scale <= 1000:
        parser.error("--scale must be above 0, and 1000 at most")
    if given.work.resolve() == given.out.resolve():
        parser.error("--work and --out must be different folders")
    studies = Studies(given.scale, given.jobs, given.work, given.out)
    try:
        for name in given.names or STUDIES:
            STUDIES[name](studies)
    except FarmcalcError as error:
        sys.exit(f"{error}\nTo start that study afresh, remove its folder from {given.work}.")
    except KeyboardInterrupt:
        sys.exit("Stopped. The finished games are saved; run it again to go on.")


if __name__ == "__main__":
    main()
