"""Rounds, their tables, and the standings that follow from them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import permutations
from typing import Any

from farmcalc.rules.points import places
from farmcalc.tournaments.points import Scheme, split_points

SWISS, FINAL, PLAYOFF = "swiss", "final", "play-off"
LOWEST, HIGHEST = -150, 200  # a total beyond these is a slip of the finger


@dataclass
class Table:
    """`totals` is empty until the result is in. A player who left the game has None."""

    players: list[str]
    totals: dict[str, int | None] = field(default_factory=dict)

    def places(self) -> dict[str, int]:
        merits = [LOWEST - 1 if total is None else total for total in self.totals.values()]
        return dict(zip(self.totals, places(merits), strict=True))

    def points(self, scheme: Scheme) -> dict[str, Fraction]:
        if not self.totals:
            return {}
        shares = split_points(list(self.places().values()), scheme[len(self.players)])
        return {
            name: Fraction(0) if total is None else share
            for (name, total), share in zip(self.totals.items(), shares, strict=True)
        }


@dataclass
class Round:
    """A Swiss round, or the single table of a final or a play-off."""

    kind: str
    day: int
    tables: list[Table]

    @property
    def open_tables(self) -> list[int]:
        """The numbers of the tables that have no result yet."""
        return [number for number, table in enumerate(self.tables, 1) if not table.totals]

    def table_of(self, name: str) -> Table | None:
        return next((table for table in self.tables if name in table.players), None)

    def places(self) -> dict[str, int]:
        return {name: place for table in self.tables for name, place in table.places().items()}


@dataclass
class Standing:
    """A player's line. `points` are tournament points, and `total` is the sum of game scores."""

    name: str
    place: int = 1
    points: Fraction = Fraction(0)
    wins: int = 0
    total: int = 0
    games: int = 0
    decided_by: str = ""  # what parts the player from others with as many points

    @property
    def merit(self) -> tuple[Fraction, int, int]:
        return self.points, self.wins, self.total


def meetings(rounds: Iterable[Round]) -> Counter[tuple[str, ...]]:
    """Count the games that each two players have shared, under both orders of their names."""
    tables = [table for each in rounds for table in each.tables]
    return Counter(pair for table in tables for pair in permutations(table.players, 2))


def standings(names: Iterable[str], rounds: Sequence[Round], scheme: Scheme) -> list[Standing]:
    """Rank by tournament points, wins and game scores; then let a final and play-offs decide."""
    lines = {name: Standing(name) for name in names}
    for table in (table for each in rounds if each.kind == SWISS for table in each.tables):
        for name, points in table.points(scheme).items():
            line = lines[name]
            line.points += points
            line.wins += table.places()[name] == 1
            line.total += table.totals[name] or 0
            line.games += 1
    order = list(lines.values())
    _rank(order, [line.merit for line in order])
    for line in order:
        level = [other for other in order if other.points == line.points]
        if any(other.wins == line.wins and other.total != line.total for other in level):
            line.decided_by = "game scores"
        elif any(other.wins != line.wins for other in level):
            line.decided_by = "wins"
    for each in rounds:
        if each.kind != SWISS and (result := each.places()):
            _decide(order, result, each.kind)
    return sorted(order, key=lambda line: (line.place, line.name.casefold()))


def _decide(lines: list[Standing], result: dict[str, int], kind: str) -> None:
    """A final comes before all else. A play-off only parts those who share a place."""
    there = [-result.get(line.name, len(lines) + 1) for line in lines]
    if kind == FINAL:
        merits = [
            (merit, 0 if line.name in result else -line.place)
            for line, merit in zip(lines, there, strict=True)
        ]
    else:
        merits = [(-line.place, merit) for line, merit in zip(lines, there, strict=True)]
    sharing = Counter(line.place for line in lines if line.name in result)
    for line in lines:
        if line.name in result and (kind == FINAL or sharing[line.place] > 1):
            line.decided_by = kind
    _rank(lines, merits)


def _rank(lines: list[Standing], merits: Sequence[Any]) -> None:
    for line, place in zip(lines, places(merits), strict=True):
        line.place = place
