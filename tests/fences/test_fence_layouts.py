import pytest

from farmcalc.planning.layouts import layouts
from farmcalc.rules.farmyard import STARTING_FARMYARD
from farmcalc.rules.fencing import fenced, pasture_options
from farmcalc.rules.notation import parse_farmyard


def a_pasture_at_a_time(yard, most):
    """Return the fences that a player can reach by the moves of one action."""
    reached, pending = set(), [yard]
    for current in pending:
        left = most - (current.fences & ~yard.fences).bit_count()
        for shape in pasture_options(current, left):
            if current.fences | shape.border not in reached:
                reached.add(current.fences | shape.border)
                pending.append(fenced(current, shape))
    return reached


def test_there_are_7963_layouts_beside_the_starting_rooms():
    found = [fences for fences, _ in layouts(STARTING_FARMYARD)]
    assert len(found) == len(set(found)) == 7963


def test_four_fences_enclose_any_one_free_space():
    assert len(list(layouts(STARTING_FARMYARD, 4))) == 13
    assert not list(layouts(STARTING_FARMYARD, 3))


@pytest.mark.parametrize(
    ("rows", "most"),
    [
        (". . . . . / R . . . . / R . . . .", 10),
        ("F F . . S / R F . . . / R R . S .", 15),
        ("F F 1 1 . / R . 1 1 . / R . . . .", 15),
        (". . . 1 2 / R . . . . / R . . . .", 6),
        ("1 . . . . / R . F . . / R . . . 2", 7),  # a pasture apart, as a card allows
        ("T T 1T 2 . / R M . . . / R M . . .", 8),  # a fenced forest, likewise
        ("F F F . . +. / R F F . . +. / R R F . . -", 12),
    ],
)
def test_layouts_are_those_that_the_moves_of_the_game_reach(rows, most):
    yard = parse_farmyard(rows.split("/"))
    found = list(layouts(yard, most))
    assert sorted(fences for fences, _ in found) == sorted(a_pasture_at_a_time(yard, most))
    for fences, pastures in found:
        assert list(pastures) == yard.changed(fences=fences).pastures


def test_loose_fences_must_become_part_of_a_pasture():
    yard = parse_farmyard([". . . . .", "R . . . .", "R . . . ."], ["E1 top"])
    assert [pastures for _, pastures in layouts(yard, 4)] == [(yard.grid.mask("E1"),)]
