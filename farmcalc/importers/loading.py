"""From files and folders to the tidy tables."""

import os
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from farmcalc.errors import InputError
from farmcalc.files.text import FilePath
from farmcalc.importers.bga.files import is_setup
from farmcalc.importers.card_tables import CardTable
from farmcalc.importers.formats import Item, Source, format_of
from farmcalc.importers.report import FileReport, ImportReport, LeftOut
from farmcalc.results.folder import is_results_folder
from farmcalc.results.frames import Results, in_memory
from farmcalc.results.logged import LoggedGame
from farmcalc.results.rows import GameRows
from farmcalc.results.store import Store
from farmcalc.sheets.values import stated_values

Paths = FilePath | Iterable[FilePath]

SETTINGS = {"games": "imported"}
_GAMES_PER_PART = 100
# In a folder, only files with these endings are opened.
_ENDINGS = {
    ".json", ".jsonl", ".ndjson", ".toml", ".html", ".htm", ".gz", ".xml", ".bgsplay",
    ".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls",
}  # fmt: skip


def load(*paths: Paths, values: str | None = None) -> Results:
    """Return the games in files and folders of any format, or in one results folder, as tables.

    `values` says whether score sheets hold "points" or "counts". A damaged file is skipped with a
    warning; `InputError` is raised only if nothing could be read. The result's `report` says what
    was read and what was left out.
    """
    named = _flat(paths)
    if len(named) == 1 and is_results_folder(named[0]):
        return Results(named[0])
    with tempfile.TemporaryDirectory() as folder:
        report = import_files(named, folder, values=values)
        results = in_memory(Results(folder))
    if report.errors and not any(file.games or file.card_tables for file in report.files):
        raise InputError("\n".join(report.errors[:10]))
    if report.errors:
        warnings.warn("\n".join(["skipped:", *report.errors[:10]]), stacklevel=2)
    results.report = report
    return results


def import_files(
    paths: Paths,
    out: FilePath,
    *,
    values: str | None = None,
    on_file: Callable[[FileReport], None] | None = None,
) -> ImportReport:
    """Add what files and folders hold to the results folder `out`, one file at a time."""
    named = _flat([paths])
    values = stated_values(values)
    if not any(path.exists() for path in named):
        raise InputError(f"{named[0]}: there is no such file" if named else "name a file to import")
    report = ImportReport()
    with Store(out, SETTINGS, _GAMES_PER_PART) as store:
        for path, passed_over in _files(named, Path(out)):
            entry = FileReport(str(path))
            if passed_over:
                entry.left_out[passed_over] = 1
            else:
                _import_file(Source(path, values), store, entry)
            report.files.append(entry)
            if on_file:
                on_file(entry)
    return report


def logged_games(path: FilePath) -> list[LoggedGame]:
    """Return the games of a file that tells them move by move, such as a BGA replay."""
    source = Source(Path(path))
    games = []
    for item in format_of(source).read(source):
        if isinstance(item, InputError):
            raise item
        if isinstance(item, LoggedGame):
            games.append(item)
    if not games:
        raise InputError(f"{path}: holds no game with its moves, as a record or a replay does")
    return games


def _flat(paths: Iterable[Paths]) -> list[Path]:
    groups = ([group] if isinstance(group, str | os.PathLike) else group for group in paths)
    return [Path(path).expanduser() for group in groups for path in group]


def _files(paths: list[Path], out: Path, named: bool = True) -> Iterator[tuple[Path, str]]:
    """Yield each file, with the reason to pass it over if there is one."""
    for path in paths:
        if not path.is_dir():
            known = named or (path.suffix.lower() in _ENDINGS and path.is_file())
            yield path, "" if known else "not a kind of file that holds games"
        elif is_results_folder(path):
            if named or not path.samefile(out):
                yield path, "a results folder, which needs no import"
        elif not named and path.is_symlink():
            yield path, "a link to a folder; name it to have it read"
        elif not named and path.name.endswith("_files"):
            yield path, "the scripts and pictures of a saved page"
        elif not os.access(path, os.R_OK | os.X_OK):
            yield path, "a folder that may not be read"
        else:
            inside = sorted(p for p in path.iterdir() if not p.name.startswith((".", "~$")))
            yield from _files(inside, out, named=False)


def _import_file(source: Source, store: Store, entry: FileReport) -> None:
    for item in _items(source, entry):
        if isinstance(item, InputError):
            entry.errors.append(str(item))
        elif isinstance(item, LeftOut):
            entry.left_out[item.reason] += item.count
        elif isinstance(item, LoggedGame) and not item.decided:
            # It would keep out the whole game, should that be saved later.
            entry.left_out[
                f"game that stops in round {item.positions[-1].round} with no result"
            ] += 1
        elif isinstance(item, CardTable):
            _add_table(item, store, entry)
        else:
            _add_game(item.rows() if isinstance(item, LoggedGame) else item, store, entry)


def _items(source: Source, entry: FileReport) -> Iterator[Item]:
    try:
        if is_setup(source.path):
            yield LeftOut("a replay's setup, which is read with its log")
            return
        format = format_of(source)
        entry.format = format.name
        yield from format.read(source)
    except InputError as error:
        yield error


def _add_table(table: CardTable, store: Store, entry: FileReport) -> None:
    if store.add_community(table.rows):
        entry.card_tables += 1
        entry.card_rows += len(table.rows)
        entry.notes += table.notes
    else:
        entry.duplicates += 1


def _add_game(rows: GameRows, store: Store, entry: FileReport) -> None:
    label = rows.game.get("label") or "a game"
    try:
        new = store.add(rows)
    except InputError as error:
        entry.errors.append(f"{entry.path}: {label}: {error}")
        return
    entry.format = rows.game["source"]
    if not new:
        entry.duplicates += 1
        return
    entry.games += 1
    entry.notes += [f"{label}: {note}" for note in (rows.game.get("notes") or "").splitlines()]
    for player in rows.players:
        faults = (player.get("problems") or "").splitlines()
        entry.problems += [f"{label}: {player['name']}: {fault}" for fault in faults]
