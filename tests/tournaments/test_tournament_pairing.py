import random
from itertools import combinations

import pytest

from farmcalc.errors import InputError
from farmcalc.tournaments import Tournament
from farmcalc.tournaments.pairing import rematches, seat, table_sizes

# The rule book's table 1: entrants, tables of 4, tables of 3.
PRESCRIBED = [
    (6, 0, 2), (7, 1, 1), (8, 2, 0), (9, 0, 3), (10, 1, 2), (11, 2, 1),
    (12, 3, 0), (13, 1, 3), (14, 2, 2), (15, 3, 1), (16, 4, 0),
]  # fmt: skip


def field(count, **settings):
    return Tournament([f"P{number}" for number in range(count)], **{"seed": count, **settings})


def finish(cup, rng):
    for table in cup.round().tables:
        cup.enter(dict(zip(table.players, rng.sample(range(20, 55), 4), strict=False)))


def seatings(players, sizes):
    if not sizes:
        yield []
        return
    for table in combinations(players, sizes[0]):
        for rest in seatings([p for p in players if p not in table], sizes[1:]):
            yield [table, *rest]


@pytest.mark.parametrize(("players", "fours", "threes"), PRESCRIBED)
def test_prescribed_tables(players, fours, threes):
    assert table_sizes(players) == [4] * fours + [3] * threes


def test_five_players_are_the_one_exception():
    assert table_sizes(5) == [3, 2]


def test_nobody_plays_alone():
    with pytest.raises(InputError, match="at least 2"):
        field(1).pair()


@pytest.mark.parametrize("count", range(5, 101))
def test_three_rounds(count):
    cup, rng, met = field(count), random.Random(count), set()
    for _ in range(3):
        tables = [table.players for table in cup.pair().tables]
        assert sorted(name for table in tables for name in table) == sorted(cup.players)
        sizes = sorted(map(len, tables))
        assert sizes == [2, 3] if count == 5 else set(sizes) <= {3, 4} and sizes.count(3) < 4
        pairs = {frozenset(pair) for table in tables for pair in combinations(table, 2)}
        # In the smaller fields a table has more seats than there are tables to fill them from.
        assert not pairs & met or count in (5, 6, 7, 8, 10, 11, 12)
        assert set(map(frozenset, cup.rematches())) == pairs & met
        met |= pairs
        finish(cup, rng)
    assert cup.is_over


@pytest.mark.parametrize("count", range(5, 12))
def test_no_seating_has_fewer_rematches(count):
    rng, met = random.Random(count), [[0] * count for _ in range(count)]
    for a, b in combinations(range(count), 2):
        met[a][b] = met[b][a] = rng.choice([0, 0, 1, 1, 2])
    fewest = min(rematches(each, met) for each in seatings(range(count), table_sizes(count)))
    assert rematches(seat(met), met) == fewest


@pytest.mark.parametrize("count", [17, 18, 20, 23, 28, 40])
def test_a_hidden_seating_without_rematches_is_found(count):
    rng = random.Random(count)
    order, hidden = rng.sample(range(count), count), {}
    for table, size in enumerate(table_sizes(count)):
        hidden |= {order.pop(): table for _ in range(size)}
    met = [[0] * count for _ in range(count)]
    for a, b in combinations(range(count), 2):
        met[a][b] = met[b][a] = int(hidden[a] != hidden[b] and rng.random() < 0.45)
    assert rematches(seat(met), met) == 0


@pytest.mark.parametrize("count", [9, 16, 32, 64])
def test_winners_meet_winners_and_seconds_meet_seconds(count):
    cup = field(count)
    cup.pair()
    finish(cup, random.Random(1))
    places = cup.round().places()
    found = [{places[name] for name in table.players} for table in cup.pair().tables]
    assert all(len(table) == 1 for table in found)
    assert found == sorted(found, key=min)


def test_the_third_round_goes_by_the_last_place_or_by_the_standings():
    top = {}
    for way in ("place", "standings"):
        cup, rng = field(64, pair_by=way), random.Random(1)
        for _ in range(2):
            cup.pair()
            finish(cup, rng)
        last = cup.round().places()
        points = {line.name: line.points for line in cup.standings()}
        names = [name for table in cup.pair().tables[:3] for name in table.players]
        top[way] = max(last[name] for name in names), min(points[name] for name in names)
    assert top["place"][0] == 1
    assert top["standings"] == (2, 13)  # Four have won twice, and eight have 8 + 5 points.


def test_the_seed_decides_the_first_round():
    assert field(20).pair() == field(20).pair() != field(20, seed=1).pair()


def test_the_organiser_fixes_tables_and_the_rest_is_paired_around_them():
    cup = field(11)
    tables = cup.pair([["p3", "P4", "P5", "P6"]]).tables
    assert tables[0].players == ["P3", "P4", "P5", "P6"]
    assert sorted(len(table.players) for table in tables[1:]) == [3, 4]


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ([["P0", "P1", "P0"]], "seated twice"),
        ([["P0", "P1", "P2"], ["P3", "P4", "P5"]], "P6 would sit alone"),
        ([["P0", "P1", "P2", "P3", "P4"]], "table of 5 has no points"),
        ([["P0"]], "2 to 6 players"),
    ],
)
def test_impossible_tables_are_refused(tables, message):
    cup = field(7)
    with pytest.raises(InputError, match=message):
        cup.pair(tables)
    assert cup.rounds == []


def test_swap_move_and_a_late_player():
    cup = field(7)
    first, second = cup.pair([["P0", "P1", "P2", "P3"], ["P4", "P5", "P6"]]).tables
    cup.swap("P0", "P6")
    cup.move("P1", 2)
    cup.add(["Late"])
    cup.move("Late", 1)
    assert first.players == ["P6", "P2", "P3", "Late"]
    assert second.players == ["P4", "P5", "P0", "P1"]
    cup.enter(dict.fromkeys(first.players, 30))
    with pytest.raises(InputError, match="already has its result"):
        cup.swap("P2", "P4")
    with pytest.raises(InputError, match="already has a result"):
        cup.pair(again=True)
