"""Feed the readers damaged copies of the example files. Each must get a result or a clear refusal.

    python benchmarks/fuzz_parsers.py [--seconds 60] [--seed 0] [--keep DIR] [READER ...]

A fault is any exception but farmcalc's own, or an input that takes more than 10 seconds of CPU or
1,000 MB of memory. The peak of memory is the process's, so name one reader to measure it alone.
"""

import argparse
import csv
import io
import json
import random
import re
import resource
import shutil
import signal
import sys
import tempfile
import time
import tomllib
import traceback
import warnings
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from openpyxl import Workbook

from farmcalc import Farm, FarmcalcError, Game, load
from farmcalc.drawing.score_pad import score_pad
from farmcalc.drawing.web import game_html
from farmcalc.files.game_file import EXAMPLE
from farmcalc.importers.score_files import score_file
from farmcalc.records import read_records, to_dict
from farmcalc.records.replaying import follow
from farmcalc.review import review_game

ROOT = Path(__file__).parents[1]
DATASETS = ROOT / "datasets"
SLOWEST = 10  # seconds of CPU for one input
LARGEST = 1000  # MB of memory
LONGEST = 1_000_000  # characters that repeating a piece may add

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
TOKENS = [
    ".", "R", "F", "Fg2", "Fv1", "Fg1v1", ".g2", "S", "1", "1S", "2", "3S", "1T", "1F", "RS", "X",
    "T", "TT", "TM", "M", ".<", ".^_", "1>", "S<>^_", "Fg999999999999",
]  # fmt: skip
# A text is cut into lines, moves, cells, words, or words and signs.
_CUTS = [r"(?<=\n)", r"(?<=[;:\n])", r"([,;\t\n])", r"(\s)", r"(\W)"]

Sample = tuple[str, bytes]  # a file's name and content
Place = tuple[str | int, ...]  # the keys that lead to a value


def damaged_text(text: str, rng: random.Random) -> str:
    """Change, drop, repeat or move a few words or lines."""
    pieces = [piece for piece in re.split(rng.choice(_CUTS), text) if piece]
    for _ in range(rng.choice([1, 1, 2, 5])):
        pieces = pieces or [""]
        at = rng.randrange(len(pieces))
        own, other, word = pieces[at], rng.choice(pieces), rng.choice(WORDS)
        # Another number in a number's place keeps the text readable, so it gets further.
        renumbered = re.sub(r"\d+", lambda _: str(rng.choice([*range(16), 99, 10**9])), own)
        times = 20_000 if rng.random() < 0.02 else rng.choice([2, 2, 300])
        repeated = own * min(times, LONGEST // (len(own) + 1))
        ways = [[], [word], [own, word], [other], [own, other], [renumbered], [repeated]]
        pieces[at : at + 1] = rng.choice(ways)
    return "".join(pieces)


def damaged_json(text: str, rng: random.Random) -> str:
    """Change, drop or repeat some values, so that the syntax stays sound."""
    data = json.loads(text)
    by_key = _places_by_key(text)
    for _ in range(rng.choice([1, 1, 2, 5]) * (1 + len(text) // 10_000)):
        alike = rng.choice(by_key)  # so that a rare key has its turn as often as a common one
        *path, key = rng.choice(alike)
        try:
            holder = _value_at(data, tuple(path))
            way = rng.random()
            if way < 0.15:
                del holder[key]
            elif way < 0.25 and isinstance(holder, list):
                holder[key:key] = [holder[key]] * rng.choice([1, 1, 1, 30])
            elif way < 0.4 and isinstance(holder[key], str):
                holder[key] = damaged_text(holder[key], rng)
            else:
                other = rng.choice(alike if way < 0.6 else rng.choice(by_key))
                value = _value_at(data, other) if way < 0.65 else rng.choice(VALUES)
                holder[key] = json.loads(json.dumps(value))
        except (LookupError, TypeError):  # An earlier change has taken the place away.
            continue
    return json.dumps(data)


@cache
def _places_by_key(text: str) -> list[list[Place]]:
    groups: dict[tuple[str, ...], list[Place]] = {}
    for place in _places(json.loads(text), ()):
        keys = tuple(key if isinstance(key, str) else "" for key in place[-2:])
        groups.setdefault(keys, []).append(place)
    return list(groups.values())


def _places(data: Any, place: Place) -> Iterator[Place]:
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (*place, key)
            yield from _places(data[key], (*place, key))


def _value_at(data: Any, place: Place) -> Any:
    for key in place:
        data = data[key]
    return data


def rebuilt_farmyard(text: str, rng: random.Random) -> str:
    """Put other tokens on some spaces, and perhaps extensions around them."""
    farmyard, at, fences = text.partition("@")
    share, reach = rng.random() ** 2, rng.choice([0, 0, 1, 2])

    def beside(count: int) -> list[str]:
        return ["+" + rng.choice(TOKENS) if rng.random() < 0.2 else "-" for _ in range(count)]

    rows = [
        [rng.choice(TOKENS) if rng.random() < share else token for token in row.split()]
        for row in farmyard.split("/")
    ]
    rows = [beside(3 * reach), *[beside(reach) + row + beside(reach) for row in rows]]
    return " / ".join(" ".join(row) for row in rows if row) + at + fences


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
    if name == "farm.txt" and rng.random() < 0.5:
        return rebuilt_farmyard(text, rng).encode()
    if name == "page.html":
        return _replay_page(damaged_json(text, rng), rng).encode()
    if name.endswith(".json") and rng.random() < 0.85:
        return damaged_json(text, rng).encode()
    return damaged_text(text, rng).encode()


def _replay_page(parts: str, rng: random.Random) -> str:
    log, setup = (json.dumps(json.loads(parts).get(key)) for key in ("log", "setup"))
    frame = '<html><script>g_gamelogs = LOG;\ngameui.completesetup("agricola", 1, SETUP);</script>'
    frame = damaged_text(frame, rng) if rng.random() < 0.1 else frame
    return frame.replace("SETUP", setup, 1).replace("LOG", log, 1)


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
    golden = sorted((ROOT / "tests/records/golden").iterdir())
    samples += [(path.name, path.read_bytes()) for path in golden]
    farm = Farm("F Fg2 1 1S . / R . . . . / R . . . .", wood=9, sheep=2, cards=["Well", "Tutor"])
    settings: dict[str, Any]
    for settings in (
        {"deal": "draft"},
        {"moor": 3},
        {"farms": [farm, None], "round": 3},
        {"farms": [farm, Farm(grain=3)], "round": 13},
        {"players": 4, "variants": ["teams", "living-hand"]},
    ):
        game, rng = Game(seed=1, **settings), random.Random(1)
        last = game.round + 3
        while not game.is_over and game.round <= last:
            game.play(rng.choice(game.legal_moves()))
        samples.append(("record.txt", str(game.record()).encode()))
        samples.append(("record.json", json.dumps(to_dict(game.record())).encode()))
    return samples


def _replays() -> list[Sample]:
    """Return the whole replay, and cuts that are quick to read and have every kind of event."""
    whole, (_, setup) = _files("logs/replay.json", "logs/replay_setup.json")
    packets = json.loads(whole[1])["data"]["data"]
    kinds = [packet["data"][0]["type"] for packet in packets]
    samples = [whole]
    for most in (1, 1, 2, 2, 3, 6):  # of each kind, from the start and from the end
        cut = [
            packet
            for at, (packet, kind) in enumerate(zip(packets, kinds, strict=True))
            if kinds[:at].count(kind) < most or kinds[at:].count(kind) <= most
        ]
        page = {"log": cut, "setup": json.loads(setup)}
        samples += [
            ("cut.json", json.dumps(cut).encode()),
            ("page.html", json.dumps(page).encode()),
        ]
    return samples


def _logs() -> list[Sample]:
    export = json.loads((DATASETS / "logs/bgstats.json").read_bytes())
    export["plays"] = export["plays"][:2]
    return [*_files("logs/*.xml", "logs/*.tsv"), ("bgstats.json", json.dumps(export).encode())]


def read_farm(path: Path) -> None:
    farmyard, _, fences = path.read_text("utf-8", "replace").partition("@")
    farm = Farm(farmyard, fences=fences.split(";") if fences else (), sheep=3)
    farm.score(), str(farm), repr(farm)
    if path.stat().st_size % 20 == 0:  # Drawing takes far longer than reading.
        farm.to_svg()


def read_scores(path: Path) -> None:
    games = score_file(path)
    json.dumps([score.to_dict() for game in games for score in game.players], allow_nan=False)
    # Drawing takes several times as long as reading, and the limit of time is for reading.
    if path.stat().st_size % 5 == 0 and sum(len(game.players) for game in games) <= 1000:
        for game in games:
            score_pad(game).plain.encode(), game_html(game)


def read_record(path: Path) -> None:
    for record in read_records(path):
        follow(record).game.scores()


def read_replay(path: Path) -> None:
    review = review_game(path)
    review.game.rows(), json.dumps(review.to_dict(), allow_nan=False)
    if path.stat().st_size % 100 == 0:
        review.to_html()


READERS: dict[str, tuple[Callable[[], list[Sample]], Callable[[Path], object]]] = {
    "notation": (_farmyards, read_farm),
    "games": (_game_files, read_scores),
    "sheets": (_sheets, read_scores),
    "records": (_records, read_record),
    "replays": (_replays, read_replay),
    "logs": (_logs, load),
}


class TooSlow(BaseException):
    """No `Exception`, so that no reader can take it for a damaged file."""


def _give_up(*_: object) -> NoReturn:
    raise TooSlow


def peak_memory() -> float:
    """Return the most memory that this process has held, in MB."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def attempt(read: Callable[[Path], object], path: Path) -> tuple[str, str]:
    """Return "read", "refused" or the fault, and what the fault said."""
    outcome, before = "read", peak_memory()
    signal.signal(signal.SIGPROF, _give_up)
    signal.setitimer(signal.ITIMER_PROF, SLOWEST)
    try:
        read(path)
    except FarmcalcError:
        outcome = "refused"
    except (Exception, TooSlow) as error:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [f for f in frames if f.filename.startswith(str(ROOT)) and f.name != "_give_up"]
        place = f"{ours[-1].filename}:{ours[-1].lineno}"
        return f"{type(error).__name__} at {place}", ascii(str(error)[:120])
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return "too much memory" if peak_memory() > max(before, LARGEST) else outcome, ""


def fuzz(reader: str, seconds: float, seed: int, folder: Path, keep: Path | None) -> int:
    """Print each different fault once, and a summary. Return the number of different faults."""
    make_samples, read = READERS[reader]
    samples = make_samples()
    outcomes: Counter[str] = Counter()
    slowest, end = (0.0, "", 0), time.process_time() + seconds
    while time.process_time() < end:
        case = f"{reader}-{seed}-{outcomes.total()}"
        rng = random.Random(case)
        name, content = rng.choice(samples)
        path = folder / name
        size = path.write_bytes(damaged(name, content, rng))
        start = time.process_time()
        outcome, detail = attempt(read, path)
        slowest = max(slowest, (time.process_time() - start, case, size))
        if outcome not in ("read", "refused", *outcomes):
            print(f"{case}: {outcome} {detail}", flush=True)
            if keep:
                keep.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, keep / f"{case}{path.suffix}")
        outcomes[outcome] += 1
    inputs, accepted, refused = (
        outcomes.total(),
        outcomes.pop("read", 0),
        outcomes.pop("refused", 0),
    )
    taken, case, size = slowest
    print(
        f"{reader}: {inputs:,} inputs, {accepted:,} read, {refused:,} refused, "
        f"{outcomes.total():,} faulty; the slowest took {taken:.2f} s ({case}, {size:,} bytes); "
        f"peak memory {peak_memory():.0f} MB",
        flush=True,
    )
    return len(outcomes)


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
