"""Telling a file's format by its content, and handing it to its reader."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from farmcalc.errors import InputError
from farmcalc.files.spreadsheets import Sheet, read_grids
from farmcalc.files.text import ANY_SIZE, decode, read_start
from farmcalc.importers import bga, bgg, bgstats, own_records
from farmcalc.importers.card_tables import CardTable, has_card_table, read_card_tables
from farmcalc.importers.report import LeftOut
from farmcalc.importers.score_files import is_record
from farmcalc.importers.scored import read_scored
from farmcalc.results.logged import LoggedGame
from farmcalc.results.rows import GameRows

# What a reader yields. It raises `InputError` only if the rest of the file is lost too.
Item = LoggedGame | GameRows | CardTable | LeftOut | InputError

_SNIFFED = 64_000  # bytes


@dataclass
class Source:
    """A file to read. `values` says whether a score sheet holds points or counts."""

    path: Path
    values: str | None = None

    @cached_property
    def start(self) -> str:
        return decode(read_start(self.path, _SNIFFED, ANY_SIZE))

    @cached_property
    def sheets(self) -> list[Sheet]:
        is_table = not self.start.lstrip().startswith(("{", "["))
        try:
            return read_grids(self.path) if is_table else []
        except InputError:
            if "PWR" in self.start:
                raise
            return []  # It may be TOML, and if not, the reader of score sheets will say so.


@dataclass(frozen=True)
class Format:
    name: str
    fits: Callable[[Source], bool]
    read: Callable[[Source], Iterable[Item]]


# The first that fits reads the file. A format that tells whole games yields `LoggedGame`s: one
# entry here brings it to `farmcalc import`, `load` and `logged_games`.
FORMATS = [
    Format(bgg.SOURCE, lambda s: bgg.is_plays(s.start), lambda s: bgg.read_plays(s.path)),
    Format("BGA replay", lambda s: bga.is_replay(s.path), lambda s: [bga.read_replay(s.path)]),
    Format(
        bgstats.SOURCE, lambda s: bgstats.is_export(s.start), lambda s: bgstats.read_export(s.path)
    ),
    Format(
        own_records.SOURCE,
        lambda s: is_record(s.start),
        lambda s: own_records.read_logged(s.path),
    ),
    Format(
        "card statistics",
        lambda s: has_card_table(s.sheets),
        lambda s: read_card_tables(s.path, s.sheets),
    ),
    Format("game file or score sheet", lambda s: True, lambda s: read_scored(s.path, s.values)),
]


def format_of(source: Source) -> Format:
    return next(format for format in FORMATS if format.fits(source))
