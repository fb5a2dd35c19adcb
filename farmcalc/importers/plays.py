"""A play as a logging app keeps it: who played, with what score, and who won."""

import datetime
import json
import re
from dataclasses import dataclass, field

from farmcalc.files.editions import UNKNOWN_EDITION, id_text
from farmcalc.files.sums import parse_sum
from farmcalc.files.values import MOST, shown
from farmcalc.results.rows import GameRows, Row, fingerprint
from farmcalc.rules.points import places

MOST_ENTRIES = 200
CROWDED = f"play with more than {MOST_ENTRIES} players"
OTHER_GAME = "play of another game"


def bgg_fingerprint(play_id: object, date: str | None) -> str:
    """Name a play on BoardGameGeek, the same from there and from an app that posted it."""
    return fingerprint("bgg", id_text(play_id), (date or "")[:10])


def iso_date(value: object) -> str | None:
    try:
        moment = datetime.datetime.fromisoformat(str(value).strip())
    except ValueError:
        return None
    return moment.replace(tzinfo=None).isoformat(" ", "seconds").removesuffix(" 00:00:00")


def date_notes(value: object) -> list[str]:
    unread = value not in (None, "", "0000-00-00") and iso_date(value) is None
    return [f"the date {shown(value)} is not like 2024-03-31, and is left empty"] if unread else []


def place(value: object) -> int | None:
    """Return a rank or a start position. The apps write 0 or nothing for none."""
    return int(text) if re.fullmatch(r"[1-9][0-9]?", text := id_text(value)) else None


def points_in(value: object) -> float | None:
    """Return a number, or a sum typed as text."""
    points = parse_sum(str(value))
    return points if points is None or abs(points) <= MOST else None


@dataclass
class Entry:
    """One player of a play. `score` is as typed, and `sheet` has points by the row's label."""

    name: str
    score: object = None
    won: bool = False
    rank: int | None = None
    start_position: int | None = None
    sheet: dict[str, float] = field(default_factory=dict)
    categories: dict[str, int] = field(default_factory=dict)

    @property
    def total(self) -> float | None:
        typed = points_in(self.score)
        return self.sheet_total if typed is None else typed

    @property
    def sheet_total(self) -> float | None:
        return round(sum(self.sheet.values()), 10) if self.sheet else None


@dataclass
class Play:
    source: str
    fingerprints: list[str]
    date: str | None
    edition: str
    entries: list[Entry]
    moor: bool = False
    complete: bool = True
    notes: list[str] = field(default_factory=list)

    def rows(self) -> GameRows:
        notes = self.notes + [
            f"{entry.name}: the score {shown(entry.score)} is no number or sum, and is left empty"
            for entry in self.entries
            if entry.score not in (None, "") and entry.total is None
        ]
        game = {
            "source": self.source,
            "fingerprint": " ".join(self.fingerprints),
            "label": f"play of {self.date[:10]}" if self.date else "play without a date",
            "date": self.date,
            "edition": None if self.edition == UNKNOWN_EDITION else self.edition,
            "moor": self.moor,
            "player_count": len(self.entries) or None,
            "complete": self.complete,
            "notes": "\n".join(notes) or None,
        }
        ranks = _ranks(self.entries)
        players = [
            {"seat": seat, "rank": ranks[seat], **_row(entry)}
            for seat, entry in enumerate(self.entries)
        ]
        return GameRows(game, players)


def _row(entry: Entry) -> Row:
    problem = None
    if entry.sheet and entry.total != entry.sheet_total:
        problem = f"the score is {entry.total:g}, but the sheet adds up to {entry.sheet_total:g}"
    return {
        "name": entry.name or None,
        "start_position": entry.start_position,
        "total": entry.total,
        "sheet": json.dumps(entry.sheet, ensure_ascii=False) if entry.sheet else None,
        "problems": problem,
        **entry.categories,
    }


def _ranks(entries: list[Entry]) -> list[int | None]:
    """Rank by the marked winners, who settle a tie; then by the given ranks, or else the scores."""
    given, totals = [e.rank for e in entries], [e.total for e in entries]
    if None not in given:
        merits = [-float(rank or 0) for rank in given]
    elif None not in totals:
        merits = [total or 0 for total in totals]
    elif any(entry.won for entry in entries):
        merits = [0] * len(entries)
    else:
        return given
    standings = [(e.won, 0 if e.won else merit) for e, merit in zip(entries, merits, strict=True)]
    return [*places(standings)]
