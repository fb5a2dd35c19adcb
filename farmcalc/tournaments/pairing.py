"""Swiss pairing. Players are numbers here: their positions in the order of merit."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, combinations, product

from farmcalc.errors import InputError

EXACT_UP_TO = 16  # players, for whom every seating is considered
_NEARBY = 16  # places over which a swap can bring equals together
_TRIES = 400
_POLISHED = 24  # players from the top, where the prizes are

Matrix = Sequence[Sequence[int]]
Seating = list[list[int]]


def table_sizes(players: int) -> list[int]:
    """Return as many tables of 4 as leave no table smaller than 3. Five players sit 3 and 2."""
    if players < 2:
        raise InputError(f"a table needs at least 2 players, not {players}")
    if players in (2, 5):
        return [3, 2] if players == 5 else [2]
    threes = -players % 4
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def seat(met: Matrix, groups: Sequence[int] = ()) -> Seating:
    """Return tables with the fewest rematches, and then with the closest players at each.

    `met[a][b]` counts the games that two players have shared. `groups` rises along the order, and
    is equal for players who belong together, such as the winners of the last round.
    """
    count = len(met)
    sizes = table_sizes(count)
    ends = list(accumulate(sizes))
    strict = [list(range(end - size, end)) for size, end in zip(sizes, ends, strict=True)]
    if not rematches(strict, met):
        return strict
    # Each of these outweighs all that follows: a rematch, a pair's further meetings, distance.
    spot = [player + count * group for player, group in enumerate(groups or [0] * count)]
    further = 2 * count * (spot[-1] + 1) ** 2
    rematch = further * 2 * count * max(map(max, met)) ** 2
    cost = [
        [times * rematch + times**2 * further + (spot[a] - spot[b]) ** 2 for b, times in row]
        for a, row in enumerate(map(enumerate, met))
    ]
    tables = _best(cost, sizes) if count <= EXACT_UP_TO else _searched(cost, strict, met)
    return sorted(sorted(table) for table in tables)


def rematches(tables: Seating, met: Matrix) -> int:
    return sum(met[a][b] for table in tables for a, b in combinations(table, 2))


def _best(cost: Matrix, sizes: list[int]) -> Seating:
    """Seat the best player who is left in every way, and remember the best way to seat the rest."""

    @cache
    def price(table: tuple[int, ...]) -> int:
        return sum(cost[a][b] for a, b in combinations(table, 2))

    @cache
    def finish(left: frozenset[int], sizes: tuple[int, ...]) -> tuple[int, Seating]:
        if len(sizes) == 1:
            return price(tuple(sorted(left))), [sorted(left)]
        first, *others = sorted(left)
        best: tuple[int, Seating] | None = None
        for size in dict.fromkeys(sizes):  # Large first: of equal seatings, the first one stays.
            index = sizes.index(size)
            later = sizes[:index] + sizes[index + 1 :]
            for company in combinations(others, size - 1):
                table = (first, *company)
                if best is None or price(table) < best[0]:
                    rest, tables = finish(left.difference(table), later)
                    if best is None or price(table) + rest < best[0]:
                        best = price(table) + rest, [list(table), *tables]
        assert best is not None
        return best

    return finish(frozenset(range(len(cost))), tuple(sizes))[1]


def _searched(cost: Matrix, start: Seating, met: Matrix) -> Seating:
    """Swap players while that helps. If a rematch remains, break it up by force and go on."""
    rng = random.Random(0)
    best = _Room(cost, met, start)
    best.settle(set(range(len(cost))))
    for _ in range(_TRIES):
        troubled = [player for player in range(len(cost)) if best.troubled(player)]
        if not troubled:
            break
        trial = _Room(cost, met, best.tables)
        moved = trial.swap(rng.choice(troubled), rng.randrange(len(cost)))
        for _ in range(rng.randrange(4)):
            moved |= trial.swap(rng.randrange(len(cost)), rng.randrange(len(cost)))
        trial.settle(moved)
        # Seatings with as many rematches are taken too, as a way out of a dead end.
        if rematches(trial.tables, met) <= rematches(best.tables, met):
            best = trial
    # Some gains need two swaps, of which the first is a loss.
    price = best.price()
    for a, step in product(range(min(len(cost), _POLISHED)), range(1, _NEARBY // 2)):
        b = min(a + step, len(cost) - 1)
        if best.table_of[a] is not best.table_of[b]:
            trial = _Room(cost, met, best.tables)
            trial.settle(trial.swap(a, b), frozenset((a, b)))
            if trial.price() < price:
                best, price = trial, trial.price()
    return best.tables


class _Room:
    def __init__(self, cost: Matrix, met: Matrix, tables: Seating) -> None:
        self.cost = cost
        self.met = met
        self.tables = [list(table) for table in tables]
        self.table_of = {player: table for table in self.tables for player in table}

    def price(self) -> int:
        return sum(self.cost[a][b] for table in self.tables for a, b in combinations(table, 2))

    def troubled(self, player: int) -> bool:
        return any(self.met[player][other] for other in self.table_of[player])

    def swap(self, a: int, b: int) -> set[int]:
        """Let two players change seats, and return all at their tables."""
        first, second = self.table_of[a], self.table_of[b]
        i, j = first.index(a), second.index(b)
        first[i], second[j] = b, a
        self.table_of[a], self.table_of[b] = second, first
        return {*first, *second}

    def settle(self, restless: set[int], pinned: frozenset[int] = frozenset()) -> None:
        count = len(self.cost)
        while restless := restless - pinned:
            a = min(restless)
            restless.remove(a)
            reach = count if self.troubled(a) else _NEARBY
            others = range(max(0, a - reach), min(count, a + reach + 1))
            change, b = min((self._change(a, b), b) for b in others if b not in pinned)
            if change < 0:
                restless |= self.swap(a, b)

    def _change(self, a: int, b: int) -> int:
        first, second = self.table_of[a], self.table_of[b]
        if first is second:
            return 0
        with_a, with_b = self.cost[a], self.cost[b]
        change = -2 * with_a[b]
        for other in first:
            change += with_b[other] - with_a[other]
        for other in second:
            change += with_a[other] - with_b[other]
        return change
