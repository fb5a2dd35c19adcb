"""A move is legal if and only if it can be completed."""

import pytest
from table import PENS, Table, farm, idlers

from farmcalc import IllegalMoveError
from farmcalc.engine.legality import SEARCHES

ONE_SITE = "F F F F F / R F F F F / R F F F ."


def test_spaces_without_a_possible_action_are_closed():
    closed = {"Farm Expansion", "Fencing", "Grain Utilization", "Major Improvement", "Lessons"}
    assert not closed & Table(round=4).spaces()


def test_a_crop_opens_lessons():
    table = Table(*idlers(1), hand="Priest", grain=1).use("Lessons")
    assert (table.goods, table.cards[-1]) == ({}, "Priest")


@pytest.mark.parametrize(
    ("card", "space", "enough", "too_little"),
    [
        ("Grocer", "Farm Expansion", {"wood": 1, "food": 1}, {"food": 1}),
        # Grain is second in the pile, and the stone is fourth.
        ("Grocer", "Major Improvement", {"food": 3, "wood": 1, "stone": 1},
         {"food": 2, "wood": 1, "stone": 1}),
        ("Hard Porcelain", "Major Improvement", {"wood": 1, "stone": 2, "clay": 2}, {"clay": 1}),
        ("Sheep Walker", "Major Improvement", {"wood": 1, "sheep": 3}, {"wood": 1, "sheep": 2}),
    ],
)  # fmt: skip
def test_exchanges_open_an_action(card, space, enough, too_little):
    assert space in Table(card, yard=PENS, **enough).spaces()
    assert space not in Table(card, yard=PENS, **too_little).spaces()


def test_hard_porcelain_opens_a_renovation():
    table = Table("Hard Porcelain", house="clay", clay=3, reed=1, round=6)
    assert table.use("House Redevelopment").goods == {}  # Only 3 clay for 2 stone will do.
    table = Table("Hard Porcelain", house="clay", clay=2, reed=1, round=6)
    assert "House Redevelopment" not in table.spaces()


def test_paper_maker_opens_lessons():
    assert "Lessons" in Table("Paper Maker", hand="Priest", wood=1).spaces()
    assert "Lessons (flat)" not in Table("Paper Maker", hand="Priest", wood=1, players=3).spaces()


def test_the_last_seed_cannot_be_eaten_once_the_person_is_placed():
    table = Table(yard=". . . F F / R . . . . / R . . . .", grain=1, round=3)
    assert table.use("Grain Utilization").moves == ["sow grain on D1", "sow grain on E1"]


def test_a_card_cannot_take_the_last_site_from_the_action():
    table = Table("Moldboard Plow", yard=ONE_SITE).use("Farmland")
    assert table.at_turn
    assert [str(entry.move) for entry in table.game.history()] == ["Farmland", "plow E3"]


def test_wood_that_is_in_fences_cannot_be_spent_again():
    table = Table("Hard Porcelain", "Rammed Clay", clay=5, round=2).use("Fencing", "fence E1")
    assert (table.at_turn, table.goods) == (True, {"clay": 1})


@pytest.mark.parametrize("move", ["Fencing", "Forest", "plow A2", "Quarry", ""])
def test_an_illegal_move_changes_nothing(move):
    game = Table(round=2).use("Forest").game

    def view():
        return game.seat, game.legal_moves(), game.goods(0), game.goods(1), len(game.history())

    before = view()
    with pytest.raises(IllegalMoveError):
        game.play(move)
    assert view() == before


def test_a_move_from_an_earlier_turn_is_checked_again():
    game = Table().game
    forest = game.find_move("Forest")
    game.play(forest)
    with pytest.raises(IllegalMoveError):
        game.play(forest)


def test_no_move_after_the_end():
    game = Table(round=14).finish().game
    assert game.legal_moves() == []
    with pytest.raises(IllegalMoveError, match="over"):
        game.play("Forest")


MOOR = {"moor": 3}


@pytest.mark.parametrize(("reed", "legal"), [(1, False), (2, True)])
def test_a_large_herd_does_not_swamp_the_search(reed, legal):
    # The stall turns a reed into any one resource, and the cheapest improvement left takes two.
    cut_off = SEARCHES["cut off"]
    goods = {"reed": reed, "sheep": 12, "boar": 12, "grain": 9, "vegetables": 9}
    cards = "Basket Stall", "Horse Slaughterhouse", "Peat Charcoal Kiln"
    table = Table(*cards, yard=PENS, game=MOOR, **goods)
    assert ("Major Improvement" in table.spaces()) == legal
    assert SEARCHES["cut off"] == cut_off


def test_animals_that_a_card_asks_for_are_not_eaten_on_the_way():
    setting = {"hand": "Livestock Market", "yard": PENS, "wood": 1, "game": MOOR, "players": 4}
    assert Table("Fireplace", sheep=2, boar=3, **setting).offers("Black Market")
    assert not Table("Fireplace", sheep=2, boar=2, **setting).offers("Black Market")


def test_nor_are_they_when_another_card_only_seems_within_reach():
    # The wood must become the fuel, so it cannot also pay for the Corn Scoop.
    hand = ["Young Animal Market", "Corn Scoop"]
    rival = {"others": [farm(fuel=1)], "hands": [["Rammed Clay"]], "players": 4}
    game = {**MOOR, "starting_player": 1}
    table = Table("Fireplace", hand=hand, sheep=1, boar=1, wood=1, yard=PENS, game=game, **rival)
    table.game.play("Black Market")
    assert table.turn_of(0).offers("Black Market for 2 food")


def test_a_top_up_counts_even_when_nothing_is_lacking_yet():
    # Burn the wood, top it up twice, and ship 3 fuel for the 2 wood of a stable.
    goods = {"wood": 1, "clay": 1, "reed": 1, "stone": 1}
    assert "Farm Expansion" in Table("Hardware Store", "Peat Boat", game=MOOR, **goods).spaces()
    assert "Farm Expansion" not in Table("Peat Boat", game=MOOR, **goods).spaces()
