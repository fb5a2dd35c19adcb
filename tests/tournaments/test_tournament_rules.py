import copy
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farmcalc.errors import InputError
from farmcalc.tournaments import Tournament
from farmcalc.tournaments.names import find
from farmcalc.tournaments.points import scheme_with


def play(cup, *tables):
    cup.pair([list(totals) for totals in tables] if cup.days == 1 or tables[1:] else ())
    for totals in tables:
        cup.enter(totals)


def one_game(*totals, **settings):
    cup = Tournament(list("ABCD"[: len(totals)]), rounds_a_day=1, **settings)
    play(cup, dict(zip(cup.players, totals, strict=True)))
    return cup


def points(cup):
    return [line.points for line in sorted(cup.standings(), key=lambda line: line.name)]


def places(cup):
    return {line.name: line.place for line in cup.standings()}


@pytest.mark.parametrize(
    ("totals", "expected"),
    [
        ((45, 43, 42, 40), [8, 5, 3, 1]),  # rule 9.1
        ((45, 43, 42), [7, 4, 2]),
        ((45, 42, 42, 40), [8, 4, 4, 1]),  # the example of rule 9.2
        ((44, 44, 41), [5.5, 5.5, 2]),  # the example of rule 9.3
        ((40, 40, 40, 3), [Fraction(16, 3)] * 3 + [1]),
        ((30, 40), [4, 7]),
        ((None, -20, 30, None), [0, 5, 8, 0]),
    ],
)
def test_tournament_points(totals, expected):
    assert points(one_game(*totals)) == expected


@given(st.lists(st.integers(38, 41), min_size=3, max_size=4))
def test_a_table_always_hands_out_all_its_points(totals):
    assert sum(points(one_game(*totals))) == {3: 13, 4: 17}[len(totals)]


def test_another_scheme():
    scheme = scheme_with(["10/6/2,5/0", "3, 1"])
    assert points(one_game(4, 3, 2, 1, points=scheme)) == [10, 6, 2.5, 0]
    assert points(one_game(4, 3, 2, points=scheme)) == [7, 4, 2]
    assert points(one_game(4, 3, points=scheme)) == [3, 1]


@pytest.mark.parametrize("row", ["8", "1/3/5/8", "8/5/x", "9/8/7/6/5/4/3", "1e9/1"])
def test_a_bad_scheme_is_refused(row):
    with pytest.raises(InputError, match="points"):
        scheme_with([row])


def test_a_correction_of_an_earlier_round_changes_the_standings():
    cup = Tournament(list("ABC"))
    play(cup, {"A": 31, "B": 30, "C": 20})
    play(cup, {"A": 31, "B": 30, "C": 20})
    cup.enter({"C": 40}, round=1, correct=True)
    assert points(cup) == [4 + 7, 2 + 4, 7 + 2]


def test_a_win_outweighs_higher_game_scores():
    cup = Tournament(list("ABCD"), rounds_a_day=2)
    play(cup, {"A": 31, "B": 30, "C": 20, "D": 10})
    play(cup, {"A": 10, "B": 60, "C": 61, "D": 60})
    a, b = cup.standings()[1:3]
    assert (a.name, a.points, a.wins, a.total, a.place) == ("A", 8 + 1, 1, 41, 2)
    assert (b.name, b.points, b.wins, b.total, b.place) == ("B", 5 + 4, 0, 90, 3)
    assert a.decided_by == "wins"


def test_then_game_scores_decide_and_then_the_place_is_shared():
    cup = Tournament(list("ABC"), rounds_a_day=2)
    play(cup, {"A": 40, "B": 30, "C": 10})
    play(cup, {"A": 30, "B": 41, "C": 10})
    assert places(cup) == {"B": 1, "A": 2, "C": 3}
    cup.enter({"B": 40}, correct=True)
    assert places(cup) == {"A": 1, "B": 1, "C": 3}


def test_a_playoff_parts_only_those_who_are_tied():
    cup = one_game(40, 40, 40, 30)
    assert cup.playoff().tables[0].players == list("ABC")
    assert not cup.is_over
    cup.enter({"A": 1, "B": 5, "C": 5})
    assert places(cup) == {"B": 1, "C": 1, "A": 3, "D": 4}
    cup.playoff()
    cup.enter({"B": 20, "C": 21})
    assert places(cup) == {"C": 1, "B": 2, "A": 3, "D": 4}
    assert points(cup) == [Fraction(16, 3)] * 3 + [1]
    with pytest.raises(InputError, match="not shared"):
        cup.playoff()


def two_days(second_winner):
    cup = Tournament(list("ABCDEF"), rounds_a_day=1, days=3)
    play(cup, {"A": 50, "B": 30, "C": 20}, {"D": 40, "E": 30, "F": 10})
    others = [name for name in "AF" if name != second_winner]
    play(cup, {second_winner: 50, "B": 35, "D": 20}, {"E": 40, others[0]: 30, "C": 10})
    return cup


def test_each_day_sends_its_best_to_the_final_which_decides():
    cup = two_days("F")
    assert [line.points for line in cup.standings(day=2)] == [7, 7, 4, 4, 2, 2]
    assert cup.pair().tables[0].players == ["A", "F", "D", "E"]
    cup.enter({"A": 30, "F": 31, "D": 45, "E": 20})
    assert places(cup) == {"D": 1, "F": 2, "A": 3, "E": 4, "B": 5, "C": 6}
    assert cup.is_over


def test_the_seat_of_a_double_winner_or_a_dropout_passes_down():
    assert two_days("A").finalists() == ["A", "E", "D", "B"]
    cup = two_days("F")
    cup.drop("A")
    assert cup.finalists() == ["D", "F", "B", "E"]


def test_three_days_send_only_their_winners():
    cup = Tournament(list("ABCD"), rounds_a_day=1, days=4)
    for winner in "CAB":
        play(cup, {name: 30 + (name == winner) for name in "ABCD"})
    assert cup.finalists() == list("CAB")


def test_a_final_table_needs_three_days():
    with pytest.raises(InputError, match="at least 3 days"):
        Tournament(days=2)


def test_a_dropout_keeps_their_results_and_may_return():
    cup = Tournament(list("ABCD"))
    play(cup, {"A": 40, "B": 30, "C": 20, "D": 10})
    cup.drop("A")
    assert sorted(cup.pair().tables[0].players) == list("BCD")
    assert places(cup)["A"] == 1
    cup.add(["a"])
    assert sorted(cup.pair(again=True).tables[0].players) == list("ABCD")


def test_a_no_show_frees_their_seat():
    cup = Tournament(list("ABCD"))
    cup.pair()
    cup.drop("A", now=True)
    cup.enter({"B": 3, "C": 2, "D": 1})
    assert cup.players == list("BCD")
    assert points(cup) == [7, 4, 2]


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda cup: cup.enter({"D": 1, "E": 2}), "needs a total for F"),
        (lambda cup: cup.enter({"D": 1, "E": 2, "A": 3}), "A is at table 1"),
        (lambda cup: cup.enter({"D": 1, "E": 2, "F": 445}), "at most 200"),
        (lambda cup: cup.enter({"D": 1, "E": 2, "F": 3.5}), "whole number"),
        (lambda cup: cup.enter({"D": 1, "d": 2, "F": 3}), "given twice"),
        (lambda cup: cup.enter(dict.fromkeys("DEF")), "must have finished"),
        (lambda cup: cup.enter({"A": 9, "B": 2, "C": 3}), "already has a result"),
        (lambda cup: cup.enter({"D": 9}, correct=True), "no result to correct"),
        (lambda cup: cup.enter({"D": 9}, round=0), "no round 0"),
        (lambda cup: cup.pair(), "lacks the result of table 2"),
        (lambda cup: cup.playoff(), "after the last result"),
        (lambda cup: cup.add(["G", "a"]), "two players named"),
        (lambda cup: cup.rename("A", "b"), "two players named"),
        (lambda cup: cup.move("D", 1), "still open: 2"),
    ],
)
def test_a_slip_changes_nothing(slip, message):
    cup = Tournament(list("ABCDEF"))
    cup.pair(["ABC", "DEF"])
    cup.enter({"A": 1, "B": 2, "C": 3})
    before = copy.deepcopy(cup)
    with pytest.raises(InputError, match=message):
        slip(cup)
    assert cup == before


def test_names_are_found_but_never_guessed():
    names = ["Ann", "Anna Berg", "Zoë Lind", "Ben Lind"]
    typed = ["ann", "anna", "BERG", "zoe", "Lind, Ben"]
    assert [find(name, names) for name in typed] == [names[i] for i in (0, 1, 1, 2, 3)]
    with pytest.raises(InputError, match="could be Zoë Lind or Ben Lind"):
        find("Lind", names)
    with pytest.raises(InputError, match="did you mean 'Anna Berg'"):
        find("Breg", names)
