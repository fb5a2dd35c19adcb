"""What an organiser hands in: lists of players, typed results, and scored games."""

import re
from collections.abc import Sequence

from farmcalc.errors import InputError
from farmcalc.files.spreadsheets import read_grids
from farmcalc.files.text import FilePath
from farmcalc.files.values import at, shown, whole_number
from farmcalc.scoring.score import ScoredGame
from farmcalc.tournaments.names import by_player, distinct, tidy
from farmcalc.tournaments.rounds import HIGHEST, LOWEST
from farmcalc.tournaments.tournament import MOST_ENTRANTS, Tournament

LEFT = "left"

_WHOLE_NAME = {
    "name", "names", "player", "players", "player name", "full name", "participant",
    "spieler", "spielername", "teilnehmer",
}  # fmt: skip
_FIRST_NAME = {"first name", "firstname", "given name", "vorname"}
_LAST_NAME = {"last name", "lastname", "surname", "family name", "nachname", "name"}
_HEADER_ROWS = 10


def read_names(path: FilePath) -> list[str]:
    """Return the names in a text file with one a line, or in a table with a column of names."""
    rows = next((sheet.rows for sheet in read_grids(str(path)) if sheet.rows), [])
    rows = [row for row in rows if not row.cell(0).startswith("```")]  # as pasted from a chat
    columns = [0]
    for index, row in enumerate(rows[:_HEADER_ROWS]):
        if found := _name_columns(row.cells):
            columns, rows = found, rows[index + 1 :]
            break
    else:
        if wide := [row.number for row in rows if len(row.cells) > 1]:
            raise InputError(
                f"{path}: row {wide[0]} has several columns; head the one with the names `name`"
            )
    if len(rows) > MOST_ENTRANTS:
        raise InputError(f"{path}: has {len(rows):,} rows, and the limit is {MOST_ENTRANTS}")
    names: list[str] = []
    for row in rows:
        with at(f"{path}: row {row.number}"):
            names = distinct([*names, " ".join(row.cell(column) for column in columns)])
    if not names:
        raise InputError(f"{path}: holds no names")
    return names


def _name_columns(cells: list[str]) -> list[int]:
    heads = [" ".join(re.findall(r"[^\W_]+", cell.casefold())) for cell in cells]
    first, last, whole = (
        [column for column, head in enumerate(heads) if head in words][:1]
        for words in (_FIRST_NAME, _LAST_NAME, _WHOLE_NAME)
    )
    return first + last if first else whole


def assignments(words: Sequence[str], example: str) -> dict[str, str]:
    """Read NAME=VALUE pairs from a command line. A name with spaces needs no quotes."""
    found: dict[str, str] = {}
    waiting = ""
    for word in words:
        waiting = f"{waiting} {word}".strip()
        name, _, value = waiting.rpartition("=")
        if name and value.strip(" ,;"):
            if re.search(r"\S\s*=\s*\S+\s+\S", name):
                raise InputError(f"{shown(waiting)} holds several entries; quote each on its own")
            if tidy(name) in found:
                raise InputError(f"{tidy(name)} is given twice")
            found[tidy(name)], waiting = value.strip(" ,;"), ""
    if waiting.strip(",;") or not found:
        cause = f"{shown(waiting)} is not understood" if waiting else "nothing is given"
        raise InputError(f"{cause}; write it as in {example}")
    return found


def typed_total(name: str, text: str) -> int:
    return whole_number(text.replace("−", "-"), f"{name}'s total", LOWEST, HIGHEST)


def typed_totals(words: Sequence[str]) -> dict[str, int | None]:
    return {
        name: None if text.casefold() == LEFT else typed_total(name, text)
        for name, text in assignments(words, "Ann=45 Ben=42 Cem=38").items()
    }


def faults(games: Sequence[ScoredGame]) -> list[str]:
    """Return all that the scorer found wrong with these games."""
    return [
        ": ".join(filter(None, [game.label, score.name, problem.message]))
        for game in games
        for score in game.players
        for problem in score.problems
    ]


def enter_game(
    tournament: Tournament, game: ScoredGame, round: int | None = None, correct: bool = False
) -> int | None:
    """Enter a scored game, and return its table. One that is in already gives None.

    So one sheet can grow all day, and be handed in after each round.
    """
    with at(game.label):
        distinct(score.name for score in game.players)
        totals = by_player({score.name: score.total for score in game.players}, tournament.players)
        rounds = tournament.rounds if round is None else [tournament.round(round)]
        if any(table.totals == totals for each in rounds for table in each.tables):
            return None
        return tournament.enter(totals, round, correct)
