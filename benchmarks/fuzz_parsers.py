"""Feed the readers damaged copies of the example files. Each must get a result or a clear refusal.

    python benchmarks/fuzz_parsers.py [--seconds 60] [--seed 0] [--keep DIR] [READER ...]

A fault is any exception but farmcalc's own, or an input that takes longer than the limit.
"""

import argparse
import copy
import csv
import io
import json
import random
import re
import shutil
import sys
import tempfile
import time
import tomllib
import traceback
import warnings
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from openpyxl import Workbook

from farmcalc import Farm, FarmcalcError, Game, load
from farmcalc.drawing.score_pad import score_pad
from farmcalc.drawing.web import game_html
from farmcalc.files.game_file import EXAMPLE
from farmcalc.importers.score_files import score_file
from farmcalc.records import read_records, to_dict
from farmcalc.records.replaying import follow
from farmcalc.review import review_game

DATASETS = Path(__file__).parents[1] / "datasets"
SLOWEST = 10.0  # seconds of CPU for one input

WORDS = [
    "", " ", "\n", "\r", "\t", "\0", '"', "'", ",", ";", ":", "#", "/", "|", "[", "]", "{", "}",
    "0", "1", "7", "15", "-1", "1.5", "1e999", "nan", "999999999", "9" * 30, "9" * 5000, "²", "٣",
    "\ufeff", "\u2028", "İ", "ß", "🐑", "=1+1", "<script>", "[red]", "\\ud800", "&#0;", "-", "X",
    "R", "F", "Fg9", "1S", "S", "T", "M", "Z9", "A0", "total", "Round 99", "2024-02-30", "x" * 3000,
]  # fmt: skip
VALUES = [
    None, True, 0, 1, -1, 2, 7, 15, 1.5, 10**9, 10**30, float("inf"), float("nan"), "", "1", "-1",
    "²", "x", "\ud800", "9" * 5000, [], [[]], [None], ["x"], {}, {"x": {}}, {"name": 1},
]  # fmt: skip
_PIECES = re.compile(r"\w+|\W")

Sample = tuple[str, bytes]  # a file's name and content


def damaged_text(text: str, rng: random.Random) -> str:
    """Change, drop, repeat or move a few words or lines."""
    pieces = text.splitlines(keepends=True) if rng.random() < 0.25 else _PIECES.findall(text)
    for _ in range(rng.choice([1, 1, 2, 5])):
        pieces = pieces or [""]
        at = rng.randrange(len(pieces))
        own, other, word = pieces[at], rng.choice(pieces), rng.choice(WORDS)
        ways = [[], [word], [own, word], [other], [own, other], [own] * rng.choice([2, 300])]
        pieces[at : at + 1] = rng.choice(ways)
    return "".join(pieces)


def damaged_data(data: Any, rng: random.Random) -> Any:
    """Change, drop or repeat a few values, so that the syntax stays sound."""
    places = list(_places(data))
    for holder, key in rng.choices(places, k=rng.choice([1, 1, 2, 5])):
        other, its_key = rng.choice(places)
        try:
            way = rng.random()
            if way < 0.15:
                del holder[key]
            elif way < 0.25 and isinstance(holder, list):
                holder.insert(key, copy.deepcopy(holder[key]))
            elif way < 0.45 and isinstance(holder[key], str):
                holder[key] = damaged_text(holder[key], rng)
            else:
                holder[key] = copy.deepcopy(other[its_key] if way < 0.6 else rng.choice(VALUES))
        except LookupError:  # An earlier change has taken the place away.
            continue
    return data


def _places(data: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _places(data[key])


def damaged(name: str, content: bytes, rng: random.Random) -> bytes:
    if rng.random() < 0.06:
        at = rng.randrange(len(content) or 1)
        return content[:at] + rng.choice([b"", rng.randbytes(1) + content[at + 1 :]])
    if name.endswith(".xlsx"):
        packed = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(packed, "w") as new:
            chosen = rng.choice([*old.namelist(), *["xl/worksheets/sheet1.xml"] * 8])
            for part in old.namelist():
                inner = old.read(part)
                new.writestr(part, damaged(part, inner, rng) if part == chosen else inner)
        return packed.getvalue()
    text = content.decode(errors="replace")
    if name.endswith(".json") and rng.random() < 0.85:
        return json.dumps(damaged_data(json.loads(text), rng)).encode()
    return damaged_text(text, rng).encode()


def _files(*patterns: str) -> list[Sample]:
    paths = [path for pattern in patterns for path in sorted(DATASETS.glob(pattern))]
    return [(path.name, path.read_bytes()) for path in paths]


def _game_files() -> list[Sample]:
    written = [*_files("games/*.toml"), ("example.toml", EXAMPLE.read_bytes())]
    parsed = [json.dumps(tomllib.loads(text.decode())).encode() for _, text in written]
    return written + [("game.json", text) for text in parsed]


def _farmyards() -> list[Sample]:
    games = [json.loads(text) for name, text in _game_files() if name.endswith(".json")]
    yards = [" / ".join(player["farmyard"]) for game in games for player in game["players"]]
    fenced = ". . . . . / R . . . S / R . . . . @ E1 top left bottom right; E2 left"
    return [("farm.txt", yard.encode()) for yard in [*yards, fenced]]


def _sheets() -> list[Sample]:
    book, packed = Workbook(), io.BytesIO()
    for row in csv.reader((DATASETS / "sheets/season.csv").read_text("utf-8").splitlines()):
        book.active.append([int(cell) if cell.lstrip("-").isdigit() else cell for cell in row])
    book.save(packed)
    typed = b"Fields = 1, Pasture = 1, Grain = -1, Sheep (9) = 4, Tutor = 5, Family Members (3) = 9"
    more = [("season.xlsx", packed.getvalue()), ("typed.txt", typed)]
    return _files("sheets/*.csv", "sheets/*.json") + more


def _records() -> list[Sample]:
    samples = _files("records/*.txt", "records/*.json")
    settings: dict[str, Any]
    for settings in ({"deal": "draft"}, {"moor": 3}, {"farms": [Farm(wood=9), None], "round": 3}):
        game, rng = Game(seed=1, **settings), random.Random(1)
        while game.round < 5:
            game.play(rng.choice(game.legal_moves()))
        samples.append(("record.txt", str(game.record()).encode()))
        samples.append(("record.json", json.dumps(to_dict(game.record())).encode()))
    return samples


def _logs() -> list[Sample]:
    export = json.loads((DATASETS / "logs/bgstats.json").read_bytes())
    export["plays"] = export["plays"][:2]
    return [*_files("logs/*.xml", "logs/*.tsv"), ("bgstats.json", json.dumps(export).encode())]


def read_farm(path: Path) -> None:
    farmyard, _, fences = path.read_text("utf-8", "replace").partition("@")
    farm = Farm(farmyard, fences=fences.split(";") if fences else (), sheep=3)
    farm.score(), farm.to_svg(), str(farm), repr(farm)


def read_scores(path: Path) -> None:
    for game in score_file(path):
        json.dumps([score.to_dict() for score in game.players], allow_nan=False)
        score_pad(game).plain.encode(), game_html(game)


def read_record(path: Path) -> None:
    for record in read_records(path):
        follow(record).game.scores()


def read_replay(path: Path) -> None:
    review = review_game(path)
    review.game.rows(), json.dumps(review.to_dict(), allow_nan=False)
    if path.stat().st_size % 20 == 0:  # Drawing the page takes far longer than reading.
        review.to_html()


READERS: dict[str, tuple[Callable[[], list[Sample]], Callable[[Path], object]]] = {
    "notation": (_farmyards, read_farm),
    "games": (_game_files, read_scores),
    "sheets": (_sheets, read_scores),
    "records": (_records, read_record),
    "replays": (lambda: _files("logs/replay.json"), read_replay),
    "logs": (_logs, load),
}


def fuzz(reader: str, seconds: float, seed: int, folder: Path, keep: Path | None) -> int:
    """Print each different fault once, and a summary. Return the number of different faults."""
    make_samples, read = READERS[reader]
    samples = make_samples()
    outcomes: Counter[str] = Counter()
    faults: set[str] = set()
    slowest, end = 0.0, time.process_time() + seconds
    while time.process_time() < end:
        case = f"{reader}-{seed}-{outcomes.total()}"
        rng = random.Random(case)
        name, content = rng.choice(samples)
        path = folder / name
        path.write_bytes(damaged(name, content, rng))
        fault, detail, outcome, start = "", "", "read", time.process_time()
        try:
            read(path)
        except FarmcalcError:
            outcome = "refused"
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            frame = [f for f in frames if "site-packages" not in f.filename][-1]
            fault = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
            detail = ascii(str(error)[:120])
        taken = time.process_time() - start
        slowest = max(slowest, taken)
        fault = fault or ("too slow" if taken > SLOWEST else "")
        outcomes["faulty" if fault else outcome] += 1
        if fault and fault not in faults:
            faults.add(fault)
            print(f"{case}: {fault} {detail}", flush=True)
            if keep:
                keep.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, keep / f"{case}{path.suffix}")
    counts = ", ".join(f"{outcomes[kind]:,} {kind}" for kind in ("read", "refused", "faulty"))
    print(f"{reader}: {counts}; the slowest took {slowest:.2f} s", flush=True)
    return len(faults)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("readers", nargs="*", metavar="READER", help=", ".join(READERS))
    parser.add_argument("--seconds", type=float, default=60, help="of CPU, for each reader")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder for the inputs that show a fault")
    options = parser.parse_args()
    if unknown := set(options.readers) - set(READERS):
        parser.error(f"there is no reader {unknown.pop()!r}; choose from {', '.join(READERS)}")
    warnings.simplefilter("ignore")  # `load` warns of what it skips.
    with tempfile.TemporaryDirectory() as folder:
        faults = [
            fuzz(reader, options.seconds, options.seed, Path(folder), options.keep)
            for reader in options.readers or READERS
        ]
    sys.exit(any(faults))


if __name__ == "__main__":
    main()
