"""The lines of a table as players, and the players as games."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from farmcalc.files.spreadsheets import Row
from farmcalc.files.values import LONGEST_TEXT
from farmcalc.rules.farm import MOST_PLAYERS
from farmcalc.sheets.columns import Columns, read_columns
from farmcalc.sheets.entry import COUNTS, EITHER, Cell, Entry, SheetGame, is_blank, number_in
from farmcalc.sheets.headers import SCORED, is_summary, kind_named
from farmcalc.sheets.tables import KIND_LABEL, Table

_GAME_PARTS = ("event", "round", "table", "game")
_NAMING = (*_GAME_PARTS, "date", "player")
_TIME = re.compile(r"[ T]\d\d?:\d\d.*")
_GUARDED = re.compile(r"^'(?=[=+\-@])")  # as CSV exports keep a name from being a formula


def read_games(tables: list[Table], source: str) -> list[SheetGame]:
    """Return the games of one worksheet's tables."""
    games: list[SheetGame] = []
    named: dict[str, list[Entry]] = {}
    noted: set[str] = set()
    for table in tables:
        columns = read_columns(table, source)
        runs = list(_runs(table, columns, source))
        for note in columns.notes if runs else []:
            if (gist := note.removeprefix(f"{source}, {table.header_place}")) not in noted:
                noted.add(gist)
                runs[0].entries[0].notes.append(note)
        for run in runs:
            for key, entries in _grouped(run.entries, lambda entry: entry.game).items():
                if not key:
                    games.append(SheetGame(run.label, entries))
                elif key in named:  # headers may come again in the middle of a game
                    named[key] += entries
                else:
                    named[key] = entries
                    games.append(SheetGame(entries[0].game, entries))
    parts = [part for game in games for part in split_game(game)]
    for number, game in enumerate(parts, 1):
        game.label = f"{source}, {game.label or f'game {number}'}"
    return parts


def split_game(game: SheetGame) -> list[SheetGame]:
    """Tell apart the games that share a label, by their dates and by players who come again."""
    named = bool(game.entries[0].game)
    names = Counter(entry.name.casefold() for entry in game.entries if entry.name)
    crowded = len(game.entries) > MOST_PLAYERS or any(times > 1 for times in names.values())
    days = _grouped(game.entries, lambda entry: entry.date if crowded or not named else "")
    return [
        SheetGame(game.label or day, part)
        for day, entries in days.items()
        for part in _without_repeats(entries, named)
    ]


def _without_repeats(entries: list[Entry], named: bool) -> list[list[Entry]]:
    parts: list[list[Entry]] = [[]]
    seen: set[object] = set()
    for entry in entries:
        # Two players of a numbered game may share a name, but hardly a name and all their scores.
        namesakes = named and len(entries) <= MOST_PLAYERS
        scores = tuple(cell.text for cells in entry.cells.values() for cell in cells)
        key = entry.name.casefold(), scores if namesakes else ()
        if entry.name and key in seen:
            parts.append([])
            seen.clear()
        seen.add(key)
        parts[-1].append(entry)
    return parts


def _grouped(entries: list[Entry], key: Callable[[Entry], str]) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(" ".join(key(entry).casefold().split()), []).append(entry)
    return groups


def _runs(table: Table, columns: Columns, source: str) -> Iterator[SheetGame]:
    """Yield the players between one gap or subtitle and the next."""
    categories = columns.categories()
    naming = {subject: columns.index(subject) for subject in _NAMING}
    scored = [i for i, header in columns.headers.items() if header.subject in {*SCORED, "total"}]
    kinds = table.headers.index(KIND_LABEL) if KIND_LABEL in table.headers else -1
    # Some programs leave a blank line after every row.
    spacing = min((b.number - a.number for a, b in pairwise(table.lines)), default=1)
    above = dict.fromkeys(_NAMING, "")  # what a merged or blank cell repeats
    run = SheetGame(table.title[:LONGEST_TEXT], [])
    last = 0
    for line in table.lines:
        has_gap = not table.is_pad and line.number - last > spacing
        last = line.number
        name = _GUARDED.sub("", line.cell(naming["player"]))[:LONGEST_TEXT]
        if is_summary(name) or is_summary(next(filter(None, line.cells))):
            continue
        for subject, index in naming.items():
            above[subject] = line.cell(index)[:LONGEST_TEXT] or above[subject]
        texts = [text for index in scored if not is_blank(text := line.cell(index))]
        numbers = [number for text in texts if (number := number_in(text)) is not None]
        # The unused lines of a template show a total of 0, or nothing but zeros.
        is_player = any(numbers) or bool(name and (len(texts) > 1 + len(numbers) or numbers[1:]))
        is_title = not is_player and not table.is_pad and sum(map(bool, line.cells)) == 1
        is_title &= not texts and not (name and naming["player"] > min(columns.headers))
        if run.entries and (has_gap or is_title):
            yield run
            run = SheetGame("", [])
        if is_title:
            run.label = line.cells[-1][:LONGEST_TEXT]
        elif not is_player and name and run.entries and kinds < 0:
            remark = f"{source}, {table.line_place(line)}: {name!r} has no scores, and is left out"
            run.entries[-1].notes.append(remark)
        if not is_player:
            continue
        kind = kind_named(line.cell(kinds))
        name = above["player"] if kind else name
        if not (kind and run.entries and run.entries[-1].name == name):
            game = [_part(subject, above[subject]) for subject in _GAME_PARTS if above[subject]]
            entry = Entry(source, table.line_place(line), categories, name, game=", ".join(game))
            entry.date = _TIME.sub("", above["date"])
            if naming["game"] >= 0 and not above["game"] and not run.entries:
                entry.notes.append(f"{entry.where('game')}: blank, so taken as a game of its own")
            run.entries.append(entry)
        _fill(run.entries[-1], table, columns, line, kind)
    if run.entries:
        yield run


def _part(subject: str, text: str) -> str:
    number = number_in(text) if re.fullmatch(r"\d+([.,]0+)?", text) else None
    return " ".join(text.split()) if number is None else f"{subject} {number}"


def _fill(entry: Entry, table: Table, columns: Columns, line: Row, kind: str) -> None:
    """Copy a line's cells. `kind` is what all of the line holds, if the sheet says so."""
    place = table.line_place(line) if kind else "{}"
    for index, header in columns.headers.items():
        if header.subject in _NAMING:
            continue
        cell = Cell(line.cell(index), table.cell_place(place, index))
        if header.kind == EITHER and header.subject in SCORED:
            entry.add(header.subject, kind or EITHER, cell)
        elif kind != COUNTS or header.subject in ("house", "in_bed"):
            entry.add(header.subject, header.kind, cell)
