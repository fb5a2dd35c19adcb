"""A tournament from the entry of its players to its last result."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from farmcalc.errors import InputError
from farmcalc.files.values import one_of, whole_number
from farmcalc.rules.farm import MOST_PLAYERS
from farmcalc.tournaments.names import by_player, distinct, find, tables_named, tidy
from farmcalc.tournaments.pairing import seat
from farmcalc.tournaments.points import OFFICIAL, Scheme
from farmcalc.tournaments.rounds import (
    FINAL,
    HIGHEST,
    LOWEST,
    PLAYOFF,
    SWISS,
    Round,
    Standing,
    Table,
    meetings,
    standings,
)
from farmcalc.wording import listed

MOST_ENTRANTS = 500
MOST_ROUNDS = 10  # a day
MOST_DAYS = 7
FINAL_SEATS = 4
PAIR_BY = ("place", "standings")


@dataclass
class Tournament:
    """A tournament. With 3 or more `days`, each is an event of its own, and the last is the final.

    >>> cup = Tournament(["Ann", "Ben", "Cem"], rounds_a_day=1)
    >>> cup.pair().open_tables
    [1]
    >>> cup.enter({"Ann": 44, "Ben": 44, "Cem": 41})
    1
    >>> [(line.name, float(line.points)) for line in cup.standings()]
    [('Ann', 5.5), ('Ben', 5.5), ('Cem', 2.0)]

    Rounds and tables count from 1, and rounds run on from day to day. A call that is refused
    changes nothing.
    """

    players: list[str] = field(default_factory=list)
    name: str = "Tournament"
    rounds_a_day: int = 3
    days: int = 1
    points: Scheme = field(default_factory=lambda: dict(OFFICIAL))
    pair_by: str = "place"
    seed: int = field(default_factory=lambda: random.randrange(1 << 32))
    dropped: list[str] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.name = tidy(self.name, "the tournament's name")
        self.players = _entrants(self.players)
        self.rounds_a_day = whole_number(self.rounds_a_day, "the number of rounds", 1, MOST_ROUNDS)
        self.days = whole_number(self.days, "the number of days", 1, MOST_DAYS)
        self.pair_by = one_of(self.pair_by, PAIR_BY, "a way to pair")
        self.seed = whole_number(self.seed, "the seed")
        if self.days == 2:
            raise InputError(
                "a final table needs at least 3 days; to spread one set of rounds over "
                "several days, leave the days at 1"
            )
        for number, each in enumerate(self.rounds):
            if each.kind != PLAYOFF and (each.kind, each.day) != self._due(self.rounds[:number]):
                raise InputError(f"round {number + 1} does not fit this number of rounds and days")
            self._check_sizes(each.kind, [len(table.players) for table in each.tables])

    @property
    def active(self) -> list[str]:
        return [name for name in self.players if name not in self.dropped]

    @property
    def all_paired(self) -> bool:
        """Whether the last round of the plan has been paired."""
        return self._due(self.rounds) is None

    @property
    def is_over(self) -> bool:
        return self.all_paired and not self.rounds[-1].open_tables

    def round(self, number: int | None = None) -> Round:
        """Return a round: without a number, the latest."""
        if not self.rounds:
            raise InputError("no round is paired yet; `pair` seats the first")
        if number is not None and not 1 <= number <= len(self.rounds):
            raise InputError(f"there is no round {number}; the latest is {len(self.rounds)}")
        return self.rounds[-1 if number is None else number - 1]

    def standings(self, day: int | None = None) -> list[Standing]:
        """Return the standings of the whole tournament, or of those who played on one day."""
        if day is None:
            return standings(self.players, self.rounds, self.points)
        rounds = _of_day(self.rounds, day)
        if not rounds:
            raise InputError(f"no Swiss round has been paired for day {day}")
        names = [name for name in self.players if any(each.table_of(name) for each in rounds)]
        return standings(names, rounds, self.points)

    def add(self, names: Iterable[str]) -> None:
        """Enter players from the next round on, or take back some who had dropped out."""
        typed = distinct(names)
        away = {name.casefold(): name for name in self.dropped}
        back = [away[name.casefold()] for name in typed if name.casefold() in away]
        self.players = _entrants([*self.players, *(n for n in typed if n.casefold() not in away)])
        self.dropped = [name for name in self.dropped if name not in back]

    def drop(self, name: str, now: bool = False) -> str:
        """Pair a player no more; `now` also frees their seat. Who never had one is struck off."""
        name = find(name, self.players)
        table = self.rounds[-1].table_of(name) if self.rounds else None
        if now and table and not table.totals:
            if len(table.players) == 2:
                other = next(player for player in table.players if player != name)
                raise InputError(f"{other} would sit alone; leave out --now, then `pair --again`")
            self._check_sizes(self.rounds[-1].kind, [len(table.players) - 1])
            table.players.remove(name)
        self.dropped = [other for other in self.dropped if other != name]
        if any(each.table_of(name) for each in self.rounds):
            self.dropped.append(name)
        else:
            self.players.remove(name)
        return name

    def rename(self, old: str, new: str) -> None:
        spelling = {find(old, self.players): tidy(new)}

        def renamed(names: Iterable[str]) -> list[str]:
            return [spelling.get(name, name) for name in names]

        self.players, self.dropped = distinct(renamed(self.players)), renamed(self.dropped)
        for table in (table for each in self.rounds for table in each.tables):
            table.players = renamed(table.players)
            table.totals = dict(zip(renamed(table.totals), table.totals.values(), strict=True))

    def pair(self, tables: Sequence[Sequence[str]] = (), again: bool = False) -> Round:
        """Seat the next round or the final, or the latest one `again`. `tables` are fixed."""
        earlier = self.rounds
        if again:
            if any(table.totals for table in self.round().tables):
                raise InputError("the round already has a result; use `swap` or `move`")
            earlier = self.rounds[:-1]
        _check_finished(earlier)
        due = self._due(earlier)
        if due is None:
            raise InputError(
                "all rounds are played; `playoff` parts a tie, and `set --rounds` allows more"
            )
        kind, day = due
        seated = self._fixed(tables)
        if kind == SWISS:
            free = [name for name in self.active if not any(name in table for table in seated)]
            if seated and len(free) == 1:
                raise InputError(f"{free[0]} would sit alone; add them to a table")
            seated += self._swiss(free, earlier, day) if free or not seated else []
        elif len(seated) > 1:
            raise InputError("the final has one table")
        else:
            seated = seated or [self.finalists()]
        self._check_sizes(kind, map(len, seated))
        self.rounds = [*earlier, Round(kind, day, [Table(table) for table in seated])]
        return self.rounds[-1]

    def finalists(self, absent_too: bool = False) -> list[str]:
        """Return each day's winner, and each day's runner-up if all of those fit at a table of 4.

        The seat of one who has dropped out, or has a seat already, goes to the next of that day.
        """
        days = [self.standings(day) for day in range(1, self.days)]
        able = self.players if absent_too else self.active
        chosen: list[str] = []
        for lap in range(2):
            if lap and len(chosen) + len(days) > FINAL_SEATS:
                break
            for lines in days:
                if lap and len(chosen) >= FINAL_SEATS:
                    break
                waiting = [line for line in lines if line.name in able and line.name not in chosen]
                chosen += [line.name for line in waiting if line.place == waiting[0].place]
        return chosen

    def playoff(self, place: int = 1) -> Round:
        """Seat those who share a place at the end for one more game."""
        if not self.is_over:
            raise InputError("a play-off comes after the last result of the last round")
        sharing = [line.name for line in self.standings() if line.place == place]
        if len(sharing) < 2:
            raise InputError(f"place {place} is not shared, so it needs no play-off")
        present = [name for name in sharing if name not in self.dropped]
        if not 2 <= len(present) <= MOST_PLAYERS:
            raise InputError(
                f"a play-off seats 2 to {MOST_PLAYERS}, and of {listed(sharing)}, "
                f"{len(present)} are still in the tournament"
            )
        self.rounds.append(Round(PLAYOFF, self.days, [Table(present)]))
        return self.rounds[-1]

    def swap(self, first: str, second: str) -> None:
        """Let two players of the latest round change seats."""
        a, b = find(first, self.players), find(second, self.players)
        one, other = self._open_table(a), self._open_table(b)
        if one is other:
            raise InputError(f"{a} and {b} sit at the same table")
        one.players[one.players.index(a)], other.players[other.players.index(b)] = b, a

    def move(self, name: str, table: int) -> None:
        """Seat a player, perhaps a late one, at a table of the latest round."""
        name, latest = self._present(name), self.round()
        if table not in latest.open_tables:
            tables = listed(latest.open_tables or ["none"])
            raise InputError(f"there is no table {table} without a result; still open: {tables}")
        target = latest.tables[table - 1]
        source = self._open_table(name) if latest.table_of(name) else None
        if source is target:
            raise InputError(f"{name} already sits at table {table}")
        if source and len(source.players) == 2:
            raise InputError(
                "that would leave one player alone; `pair --again` seats everybody anew"
            )
        sizes = [len(target.players) + 1, *([len(source.players) - 1] if source else [])]
        self._check_sizes(latest.kind, sizes)
        if source:
            source.players.remove(name)
        target.players.append(name)

    def enter(
        self, totals: Mapping[str, int | None], round: int | None = None, correct: bool = False
    ) -> int:
        """Enter one table's game scores, and return its number. None is for one who left the game.

        A result that is in changes only with `correct`, which needs just the totals that differ.
        """
        given = {
            name: None if total is None else whole_number(total, f"{name}'s total", LOWEST, HIGHEST)
            for name, total in by_player(totals, self.players).items()
        }
        chosen = self.round(round)
        number = self._table_number(list(given), round or len(self.rounds))
        table = chosen.tables[number - 1]
        if correct and not table.totals:
            raise InputError(
                f"table {number} has no result to correct in round {round or len(self.rounds)}; "
                "for an earlier round, add --round"
            )
        merged = {**table.totals, **given}
        if table.totals and merged != table.totals and not correct:
            old = ", ".join(f"{n} {'left' if t is None else t}" for n, t in table.totals.items())
            raise InputError(f"table {number} already has a result ({old}); --correct changes it")
        if missing := [name for name in table.players if name not in merged]:
            raise InputError(
                f"table {number} also needs a total for {listed(missing)}; "
                "give `left` for one who left the game"
            )
        if all(total is None for total in merged.values()):
            raise InputError("at least one player must have finished the game")
        table.totals = {name: merged[name] for name in table.players}
        return number

    def rematches(self, round: int | None = None) -> list[tuple[str, str]]:
        """Return the pairs of a Swiss round who have met earlier that day."""
        chosen = self.round(round)
        met = meetings(_of_day(self.rounds[: (round or len(self.rounds)) - 1], chosen.day))
        pairs = [pair for table in chosen.tables for pair in combinations(table.players, 2)]
        return [pair for pair in pairs if met[pair] and chosen.kind == SWISS]

    def _due(self, earlier: list[Round]) -> tuple[str, int] | None:
        """Return the kind and day of the round that comes after these."""
        if any(each.kind != SWISS for each in earlier):
            return None
        day = len(earlier) // self.rounds_a_day + 1
        if day < max(2, self.days):
            return SWISS, day
        return (FINAL, day) if self.days > 1 else None

    def _swiss(self, names: list[str], earlier: list[Round], day: int) -> list[list[str]]:
        today = _of_day(earlier, day)
        order = list(names)
        random.Random(f"{self.seed} {len(earlier)}").shuffle(order)
        lines = {line.name: line for line in standings(self.players, today, self.points)}
        last = today[-1].places() if today else {}
        group = {
            name: last.get(name, MOST_PLAYERS) if self.pair_by == "place" else -lines[name].points
            for name in names
        }
        order.sort(key=lambda name: (group[name], lines[name].place))
        levels = sorted(set(group.values()))
        # A day's first round has no order to keep, so it can avoid the meetings of other days.
        met = meetings(today or earlier)
        seating = seat(
            [[met.get((a, b), 0) for b in order] for a in order],
            [levels.index(group[name]) for name in order],
        )
        return [[order[index] for index in table] for table in seating]

    def _fixed(self, tables: Sequence[Sequence[str]]) -> list[list[str]]:
        seated = [[self._present(name) for name in table] for table in tables]
        everyone = [name for table in seated for name in table]
        for name in everyone:
            if everyone.count(name) > 1:
                raise InputError(f"{name} is seated twice")
        return seated

    def _present(self, name: str) -> str:
        name = find(name, self.players)
        if name in self.dropped:
            raise InputError(f"{name} has dropped out; `add` takes them back")
        return name

    def _open_table(self, name: str) -> Table:
        table = self.round().table_of(name)
        if table is None:
            raise InputError(f"{name} has no seat in this round; `move` gives them one")
        if table.totals:
            raise InputError(f"{name}'s table already has its result")
        return table

    def _table_number(self, names: list[str], round: int) -> int:
        tables = self.rounds[round - 1].tables
        at = {name: number for number, t in enumerate(tables, 1) for name in t.players}
        numbers = {at.get(name, 0) for name in names}
        if len(numbers) == 1 and 0 not in numbers:
            return numbers.pop()
        if not names:
            raise InputError("give each player's total, as in Ann=45 Ben=42 Cem=38")
        where = ", ".join(
            f"{name} is at table {at[name]}" if name in at else f"{name} has no seat"
            for name in names
        )
        for number, each in enumerate(self.rounds, 1):
            if any(set(names) <= set(table.players) for table in each.tables):
                where += f"; for round {number}, add --round {number}"
        raise InputError(f"that is not one table of round {round}: {where}")

    def _check_sizes(self, kind: str, sizes: Iterable[int]) -> None:
        for size in sizes:
            if not 2 <= size <= MOST_PLAYERS:
                raise InputError(
                    f"a table seats 2 to {MOST_PLAYERS} players, not {size}; "
                    '`pair --table "Ann, Ben, Cem"` seats one as you choose'
                )
            if kind == SWISS and size not in self.points:
                raise InputError(f"a table of {size} has no points; `set --points` gives it some")


def _entrants(names: Sequence[str]) -> list[str]:
    if isinstance(names, str):
        raise InputError(f"players must be given as a list, as in [{names!r}]")
    if len(names) > MOST_ENTRANTS:
        raise InputError(f"a tournament has at most {MOST_ENTRANTS} players, not {len(names):,}")
    return distinct(names)


def _of_day(rounds: list[Round], day: int) -> list[Round]:
    return [each for each in rounds if each.kind == SWISS and each.day == day]


def _check_finished(rounds: list[Round]) -> None:
    if rounds and (waiting := rounds[-1].open_tables):
        raise InputError(
            f"round {len(rounds)} still lacks the result of {tables_named(waiting)}; "
            "to seat that round anew, add --again"
        )
