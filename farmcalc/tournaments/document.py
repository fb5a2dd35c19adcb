"""The tournament file."""

from typing import Any

from farmcalc.errors import InputError
from farmcalc.files import values
from farmcalc.files.text import FilePath
from farmcalc.files.values import at, items, one_of, short_text, whole_number
from farmcalc.rules.farm import MOST_PLAYERS
from farmcalc.tournaments.names import distinct, tidy
from farmcalc.tournaments.points import scheme_rows, scheme_with
from farmcalc.tournaments.rounds import FINAL, HIGHEST, LOWEST, PLAYOFF, SWISS, Round, Table
from farmcalc.tournaments.saving import read_document, write_document
from farmcalc.tournaments.tournament import MOST_DAYS, MOST_ENTRANTS, Tournament

KIND = "tournament"
_SETTINGS = ("name", "rounds_a_day", "days", "pair_by", "seed")
_KEYS = (*_SETTINGS, "points", "players", "dropped", "rounds")
_MOST_ROUNDS = 100


def write_tournament(tournament: Tournament, path: FilePath, change: str = "") -> None:
    """Save a tournament in one step. `change` is what an undo will say that it took back."""
    content = {
        **{key: getattr(tournament, key) for key in _SETTINGS},
        "points": scheme_rows(tournament.points),
        "players": tournament.players,
        "dropped": tournament.dropped,
        "rounds": [
            {**vars(each), "tables": [vars(table) for table in each.tables]}
            for each in tournament.rounds
        ],
    }
    write_document(path, KIND, content, change)


def read_tournament(path: FilePath) -> Tournament:
    """Load a tournament, and check all that an edit may have broken."""
    content = read_document(path, KIND)
    with at(str(path)):
        data = values.table(content, _KEYS, "a key of a tournament")
        players = distinct(items(data.get("players", []), "players", MOST_ENTRANTS))
        rounds = []
        for number, each in enumerate(items(data.get("rounds", []), "rounds", _MOST_ROUNDS), 1):
            with at(f"round {number}"):
                rounds.append(_round(each, players))
        rows = items(data.get("points", []), "points", MOST_PLAYERS)
        return Tournament(
            players,
            points=scheme_with(short_text(row, "a row of points") for row in rows),
            dropped=_among(data.get("dropped", []), players, "dropped"),
            rounds=rounds,
            **{"seed": 0, **{key: data[key] for key in _SETTINGS if key in data}},
        )


def _round(value: object, players: list[str]) -> Round:
    data = values.table(value, ("kind", "day", "tables"), "a key of a round")
    kinds = (SWISS, FINAL, PLAYOFF)
    kind = one_of(data.get("kind"), kinds, "a kind of round", {"play_off": PLAYOFF})
    tables = []
    for number, each in enumerate(items(data.get("tables"), "tables", MOST_ENTRANTS), 1):
        with at(f"table {number}"):
            tables.append(_table(each, players))
    if not tables or (kind != SWISS and len(tables) > 1):
        raise InputError(f"a {kind} round cannot have {len(tables)} tables")
    _among([name for table in tables for name in table.players], players, "the round")
    return Round(kind, whole_number(data.get("day"), "day", 1, MOST_DAYS), tables)


def _table(value: object, players: list[str]) -> Table:
    data = values.table(value, ("players", "totals"), "a key of a table")
    seated = _among(data.get("players"), players, "players")
    totals: Any = data.get("totals", {})
    if totals == {}:
        return Table(seated)
    if not isinstance(totals, dict) or sorted(map(tidy, totals)) != sorted(seated):
        raise InputError("totals must be empty, or name exactly the table's players")
    checked = {
        tidy(name): None if n is None else whole_number(n, f"{name}'s total", LOWEST, HIGHEST)
        for name, n in totals.items()
    }
    return Table(seated, {name: checked[name] for name in seated})


def _among(value: object, players: list[str], what: str) -> list[str]:
    names = [tidy(name) for name in items(value, what, MOST_ENTRANTS)]
    for name in names:
        if name not in players:
            raise InputError(f"{name!r} is not among the tournament's players")
        if names.count(name) > 1:
            raise InputError(f"{name!r} is in {what} twice")
    return names
