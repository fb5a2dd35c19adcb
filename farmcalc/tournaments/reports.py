"""Pairings and standings as tables, for the terminal, a spreadsheet or a printed page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from typing import Any

from farmcalc.errors import InputError
from farmcalc.files.spreadsheets import write_table
from farmcalc.files.text import FilePath, printable, write_atomically
from farmcalc.tournaments.names import tables_named
from farmcalc.tournaments.points import number
from farmcalc.tournaments.rounds import FINAL, SWISS, Round
from farmcalc.tournaments.simulation import deal_of
from farmcalc.tournaments.tournament import Tournament
from farmcalc.wording import listed

FORMAT_VERSION = 1
_PAGES = (".html", ".htm")
_DEALS = {
    "10-keep-7": "Deal 10 occupations and discard 3, then the same with minor improvements.",
    "draft": "Draft 7 occupations to the left, then 7 minor improvements.",
}

Row = dict[str, Any]


@dataclass
class Report:
    """A titled table. `columns` maps the keys of the rows to their headings.

    Rows with the same value under `grouped_by` belong together, as the seats of a table do.
    """

    title: str
    columns: dict[str, str]
    rows: list[Row]
    notes: list[str] = field(default_factory=list)
    grouped_by: str = ""
    facts: Row = field(default_factory=dict)  # further keys of the JSON document

    def groups(self) -> list[list[Row]]:
        groups: dict[object, list[Row]] = {}
        for row in self.rows:
            groups.setdefault(row.get(self.grouped_by), []).append(row)
        return list(groups.values())

    def is_text(self, key: str) -> bool:
        cells = [row[key] for row in self.rows if row[key] is not None]
        return bool(cells) and all(isinstance(cell, str) for cell in cells)

    def to_dict(self) -> Row:
        head = {"format_version": FORMAT_VERSION, "title": self.title, **self.facts}
        return {**head, "rows": self.rows, "notes": self.notes}

    def write(self, path: FilePath) -> None:
        """Write a page to print (.html) or a spreadsheet (.csv, .tsv, .xlsx)."""
        check_ending(path)
        if Path(path).suffix.lower() in _PAGES:
            write_atomically(path, self._html())
        else:
            rows = ([*(row[key] for key in self.columns), FORMAT_VERSION] for row in self.rows)
            write_table(Path(path), [*self.columns, "format_version"], rows)

    def _html(self) -> str:
        import jinja2

        source = files(__package__).joinpath("report.html.jinja").read_text("utf-8")
        page = jinja2.Template(source, autoescape=True, trim_blocks=True, lstrip_blocks=True)
        return page.render(report=self, cell=cell, version=FORMAT_VERSION)


def check_ending(path: FilePath) -> None:
    if Path(path).suffix.lower() not in (*_PAGES, ".csv", ".tsv", ".xlsx"):
        raise InputError(f"{path}: the name must end in .html, .csv, .tsv or .xlsx")


def cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    return "" if value is None else printable(str(value))


def round_name(tournament: Tournament, round: int) -> str:
    chosen = tournament.round(round)
    if chosen.kind != SWISS:
        return f"{'final table' if chosen.kind == FINAL else chosen.kind} (round {round})"
    return f"round {round}" + (f" (day {chosen.day})" if tournament.days > 1 else "")


def pairings(
    tournament: Tournament, round: int | None = None, tables: Sequence[int] = ()
) -> Report:
    """Return a round's tables, or some of them, with the results that are in."""
    chosen = tournament.round(round)
    round = round or len(tournament.rounds)
    rows = []
    for index, table in enumerate(chosen.tables, 1):
        points = table.points(tournament.points) if chosen.kind == SWISS else {}
        for name in table.players if index in tables or not tables else ():
            total = table.totals.get(name)
            rows.append(
                {
                    "table": index,
                    "player": name,
                    "total": "left" if table.totals and total is None else total,
                    "place": table.places().get(name),
                    "points": number(points[name]) if points else None,
                }
            )
    columns = {"table": "Table", "player": "Player", "total": "Score", "place": "Place"}
    columns |= {"points": "Points"} if chosen.kind == SWISS else {}
    deal, again = deal_of(tournament, round), tournament.rematches(round)
    notes = []
    if chosen.open_tables and not tables:
        notes.append(f"{_DEALS[deal]} Basic Wish for Children is the card of round 5.")
        if again:
            notes.append(f"Meeting again: {'; '.join(map(listed, again))}.")
        if chosen.kind == SWISS and (idle := _unseated(tournament, chosen)):
            notes.append(f"Without a seat: {listed(idle)}.")
    facts = {"round": round, "kind": chosen.kind, "day": chosen.day, "deal": deal}
    facts |= {"open_tables": chosen.open_tables, "rematches": again}
    title = f"{tournament.name}: {round_name(tournament, round)}"
    return Report(title, columns, rows, notes, "table", facts)


def _unseated(tournament: Tournament, chosen: Round) -> list[str]:
    return [name for name in tournament.active if not chosen.table_of(name)]


def standings(tournament: Tournament, day: int | None = None) -> Report:
    """Return the standings of the whole tournament or of one day, with each round's points."""
    columns = {"place": "Place", "player": "Player", "points": "Points", "wins": "Wins"}
    columns["total"] = "Scores"
    by_round: dict[str, Row] = {}
    for index, each in enumerate(tournament.rounds, 1):
        if each.kind == SWISS and day in (None, each.day):
            whole_days = day is None and tournament.days > 1
            key = f"day_{each.day}" if whole_days else f"round_{index}"
            columns[key] = f"Day {each.day}" if whole_days else f"R{index}"
            earned = by_round.setdefault(key, {})
            for table in each.tables:
                for name, points in table.points(tournament.points).items():
                    earned[name] = earned.get(name, 0) + points
    columns["note"] = "Note"
    rows = []
    for line in tournament.standings(day):
        remarks = [f"by {line.decided_by}"] if line.decided_by else []
        remarks += ["dropped out"] if line.name in tournament.dropped else []
        rows.append(
            {
                "place": line.place,
                "player": line.name,
                "points": number(line.points),
                "wins": line.wins,
                "total": line.total,
                "games": line.games,
                **{
                    k: number(v[line.name]) if line.name in v else None for k, v in by_round.items()
                },
                "note": ", ".join(remarks),
            }
        )
    over = tournament.is_over
    what = f"standings of day {day}" if day else "final standings" if over else "standings"
    notes = [] if day else [progress(tournament)]
    return Report(f"{tournament.name}: {what}", columns, rows, notes, facts={"over": over})


def progress(tournament: Tournament) -> str:
    """Say where the tournament stands."""
    if not tournament.rounds:
        return f"Players entered: {len(tournament.players)}. No round is paired yet."
    latest = round_name(tournament, len(tournament.rounds))
    if waiting := tournament.round().open_tables:
        return f"In {latest}, still to come: the result of {tables_named(waiting)}."
    if not tournament.is_over:
        return f"All results of {latest} are in."
    winners = [line.name for line in tournament.standings() if line.place == 1]
    return f"{listed(winners)} {'share first place' if winners[1:] else 'wins'}."
