"""Many games as DataFrames."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from farmcalc.results.arrow import encode, read_table, to_table
from farmcalc.results.folder import read_manifest
from farmcalc.results.rows import GameRows
from farmcalc.results.schemas import SCHEMAS

if TYPE_CHECKING:
    import pandas as pd

    from farmcalc.importers.report import ImportReport


class Results:
    """Imported or simulated games as tidy DataFrames, each read when it is first used."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        """Open a results folder. Without one, the results are empty."""
        self.folder = None if folder is None else Path(folder)
        self.report: ImportReport | None = None  # what `load` read and left out
        self.manifest: dict[str, Any] = {} if self.folder is None else read_manifest(self.folder)
        self._tables: Mapping[str, pa.Table] = {}
        self._frames: dict[str, pd.DataFrame] = {}

    @classmethod
    def _of_tables(cls, tables: Mapping[str, pa.Table]) -> Results:
        results = cls()
        results._tables = tables
        return results

    @property
    def games(self) -> pd.DataFrame:
        """A row per game."""
        return self._frame("games")

    @property
    def players(self) -> pd.DataFrame:
        """A row per game and seat, with rank, total and points by category."""
        return self._frame("players")

    @property
    def cards(self) -> pd.DataFrame:
        """A row per card that a player was dealt, drafted or played."""
        return self._frame("cards")

    @property
    def actions(self) -> pd.DataFrame:
        """A row per person placed."""
        return self._frame("actions")

    @property
    def special_actions(self) -> pd.DataFrame:
        """A row per special action of Farmers of the Moor. Only simulated games have them."""
        return self._frame("special_actions")

    @property
    def rounds(self) -> pd.DataFrame:
        """A row per farm after each round."""
        return self._frame("rounds")

    @property
    def community(self) -> pd.DataFrame:
        """A row per card in each imported table of card statistics."""
        return self._frame("community")

    @property
    def failures(self) -> list[dict[str, Any]]:
        """The simulated games that raised an error, each with `game`, `seed` and `error`."""
        return list(self.manifest.get("details", {}).get("failures", []))

    def __len__(self) -> int:
        if self.folder is None:
            return len(self._table("games"))
        return int(self.manifest["rows"].get("games", 0))

    def __repr__(self) -> str:
        return f"<Results of {len(self)} games{f' in {self.folder}' if self.folder else ''}>"

    def to_csv(self, folder: str | os.PathLike[str]) -> list[Path]:
        """Write each table to `folder` as a CSV file, and return the files."""
        from farmcalc.files.spreadsheets import write_table

        Path(folder).mkdir(parents=True, exist_ok=True)
        paths = [Path(folder) / f"{name}.csv" for name in SCHEMAS]
        for path in paths:
            table = self._table(path.stem)
            rows = (
                [_cell(value) for value in row.values()]
                for batch in table.to_batches(max_chunksize=1000)
                for row in batch.to_pylist()
            )
            write_table(path, table.column_names, rows)
        return paths

    def _table(self, name: str) -> pa.Table:
        if self.folder is not None:
            table = read_table(self.folder, self.manifest, name)
        else:
            table = self._tables[name] if name in self._tables else to_table(name, b"")
        # Workers finish in any order. The sort is stable, so a game's rows keep theirs.
        return table.sort_by("game") if "game" in table.column_names else table

    def _frame(self, name: str) -> pd.DataFrame:
        if name not in self._frames:
            self._frames[name] = self._table(name).to_pandas()
        return self._frames[name]


def results_of(games: Iterable[GameRows]) -> Results:
    """Return games as results in memory, numbered from 0."""
    lines: dict[str, list[bytes]] = {name: [] for name in SCHEMAS}
    for number, game in enumerate(games):
        for name, rows in game.tables(number).items():
            lines[name].append(encode(rows))
    return Results._of_tables({name: to_table(name, b"".join(lines[name])) for name in SCHEMAS})


def in_memory(results: Results) -> Results:
    """Return a copy that no longer needs its folder."""
    copy = Results._of_tables({name: results._table(name) for name in SCHEMAS})
    copy.manifest = results.manifest
    return copy


def _cell(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value
