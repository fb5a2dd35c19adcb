"""From a file of score sheets to scored games."""

import re
from collections.abc import Iterator
from pathlib import Path

from farmcalc.errors import InputError
from farmcalc.files.dates import day_in
from farmcalc.files.game_file import OnError
from farmcalc.files.spreadsheets import read_grids
from farmcalc.files.text import FilePath, decode, parse_json, read_start, read_text
from farmcalc.files.values import at
from farmcalc.rules.farm import MOST_PLAYERS
from farmcalc.rules.points import places
from farmcalc.scoring.score import Problem, Score, ScoredGame
from farmcalc.sheets.apps import read_backup
from farmcalc.sheets.checks import check_entry
from farmcalc.sheets.entry import POINTS, Entry, SheetGame, number_in
from farmcalc.sheets.games import read_games
from farmcalc.sheets.tables import find_tables
from farmcalc.sheets.typed import LONGEST, read_typed
from farmcalc.sheets.values import decide_values, stated_values

_JSON_START = re.compile(r'\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[{\]]|$))')

_Part = tuple[list[SheetGame], str]  # a worksheet's games, and what its unmarked cells hold


def score_sheet(
    path: FilePath, values: str | None = None, on_error: OnError | None = None
) -> list[ScoredGame]:
    """Score and check every game of a CSV, TSV or XLSX score sheet, or of a score app's JSON.

    `values` is "points" or "counts", for a sheet that leaves that in doubt. A faulty row is a
    problem of its player. A worksheet that cannot be understood goes to `on_error` while the
    others are read; without `on_error` it raises `InputError`.
    """
    scored = []
    duplicates = _Duplicates()
    for games, reading in _parts(Path(path), stated_values(values), on_error):
        for game in games:
            scored.append(_score_game(game, reading))
            duplicates.check(game, scored[-1])
    return scored


def _parts(path: Path, values: str | None, on_error: OnError | None) -> Iterator[_Part]:
    start = decode(read_start(path, 4 * (LONGEST + 2)))
    if path.suffix.lower() == ".json" or _JSON_START.match(start):
        games = read_backup(parse_json(read_text(path), str(path)), str(path))
        if not games:
            raise InputError(
                f"{path}: the backup holds no score sheet of Agricola; "
                "`farmcalc import` reads plays that have only totals"
            )
        yield games, POINTS
        return
    if typed := read_typed(start, str(path)):
        yield [typed], POINTS
        return
    has_headers = has_games = False
    for sheet in read_grids(path):
        source = f"{path}, sheet {sheet.name}" if sheet.name else str(path)
        with at(source):
            tables = find_tables(sheet)
        has_headers |= bool(tables)
        try:
            games = read_games(tables, source)
            reading = values or decide_values([entry for game in games for entry in game.entries])
        except InputError as error:
            if on_error is None:
                raise
            on_error(error)
            has_games = True
        else:
            has_games |= bool(games)
            yield games, reading
    if not has_headers:
        raise InputError(
            f"{path}: no score sheet found; it needs a row or a column of headers such as "
            "player, fields, pastures, grain, ..., total"
        )
    if not has_games:
        raise InputError(f"{path}: there are headers, but no scores; fill in a row for each player")


def _score_game(game: SheetGame, values: str) -> ScoredGame:
    entries = game.entries
    horses = [
        cells[0].text
        for entry in entries
        for (subject, _), cells in entry.cells.items()
        if subject == "horses"
    ]
    moor = bool(horses)
    scores = [check_entry(entry, values, moor) for entry in entries]
    if len(entries) > 1 and set(map(number_in, horses)) == {0} and all(s.problems for s in scores):
        # A season's sheet may fill the column with zeros for games without the Moor.
        plain = [check_entry(entry, values, False) for entry in entries]
        if not all(score.problems for score in plain):
            scores = plain
            scores[0].notes.append(f"{game.label}: nobody has horses, so scored without the Moor")
    for seat, score in enumerate(scores, 1):
        score.name = score.name or f"Player {seat}"
    _rank(scores)
    if len(scores) <= MOST_PLAYERS:
        _check_ranks(entries, scores)
    elif entries[0].game:
        message = f"{game.label}: {len(scores)} players, but a game has at most {MOST_PLAYERS}"
        scores[MOST_PLAYERS].problems.append(Problem("too_many_players", message))
    else:
        scores[0].notes.append(
            f"{entries[0].where()}: {len(scores):,} players are ranked together; "
            "add a game column to tell their games apart"
        )
    return ScoredGame(scores, game.label, date=day_in(entries[0].date))


def _rank(scores: list[Score]) -> None:
    merits = [(score.total, score.tie_break) for score in scores]
    for score, place in zip(scores, places(merits), strict=True):
        score.rank = place


def _check_ranks(entries: list[Entry], scores: list[Score]) -> None:
    """Note a player whom the sheet ranks above a better one."""
    claims = [number_in(entry.text("rank")) for entry in entries]
    ranked = [(c, s, e) for c, s, e in zip(claims, scores, entries, strict=True) if c is not None]
    for claim, score, entry in ranked:
        if any(claim < other and score.rank > rival.rank for other, rival, _ in ranked):
            message = f"the sheet says {claim}, but the points make it {score.rank}"
            score.notes.append(f"{entry.where('rank')}: {message}")


class _Duplicates:
    """Notes a game whose scores have all come before, together in one game."""

    def __init__(self) -> None:
        self._by_player: dict[object, SheetGame] = {}
        self._by_scores: dict[object, SheetGame] = {}

    def check(self, game: SheetGame, scored: ScoredGame) -> None:
        points = [tuple(score.categories.values()) for score in scored.players]
        if not any(map(any, points)):
            return
        players = [(e.name.casefold(), row) for e, row in zip(game.entries, points, strict=True)]
        earlier = [self._by_player.setdefault(player, game) for player in players]
        original = earlier[0] if all(other is earlier[0] for other in earlier) else game
        if original is game and len(points) > 1:  # a whole table's scores, under other names
            original = self._by_scores.setdefault(tuple(sorted(points)), game)
        if original is not game:
            first = original.entries[0]
            label = original.label.removeprefix(f"{game.entries[0].source}, ")
            place = "" if label == first.place else f" (from {first.place})"
            scored.players[0].notes.append(
                f"{game.entries[0].where()}: duplicate of {label}{place}, with the same points "
                "in every category"
            )
