"""The additional action tiles and Szongott's Copse."""

import pytest
from table import THREE_ROOMS, Table

TILE = {"Animal Market", "Modest Wish for Children"}
LARGE_TILE = TILE | {"Copse", "Resource Market"}


def table(*variants, **keys):
    return Table(game={"variants": variants or ["additional-spaces"]}, **keys)


def test_the_copse_gains_one_wood_a_round():
    assert table("copse").to_round(3).use("Copse").goods == {"wood": 3}


@pytest.mark.parametrize(("players", "tile"), [(2, LARGE_TILE), (3, TILE), (4, TILE)])
def test_one_person_a_round_uses_the_tile(players, tile):
    keys = {"players": players, "round": 5, "yard": THREE_ROOMS}
    t = table(**keys)
    assert t.spaces() - Table(**keys).spaces() == tile
    assert not t.use("Animal Market", "get 1 boar").spaces() & tile
    assert t.to_round(6).spaces() >= tile


def test_the_wood_stays_when_another_space_of_the_tile_is_used():
    t = table().use("Resource Market")
    assert t.goods == {"stone": 1, "food": 1}
    assert t.to_round(2).on_space("Copse") == 2


@pytest.mark.parametrize(
    ("choice", "goods"),
    [(0, {"food": 2, "sheep": 1}), (1, {"food": 1, "boar": 1}), (2, {"cattle": 1})],
)
def test_the_animal_market(choice, goods):
    t = table(goods={"food": 1}).use("Animal Market")
    assert t.do(t.moves[choice]).goods == goods


def test_the_modest_wish_needs_round_five_and_a_room():
    assert "Modest Wish for Children" not in table(round=4, yard=THREE_ROOMS).spaces()
    assert "Modest Wish for Children" not in table(round=5).spaces()
    assert table(round=5, yard=THREE_ROOMS).use("Modest Wish for Children").me.people == 3


def test_a_space_that_the_board_already_has_is_there_twice():
    t = table("copse", "additional-spaces").use("Copse (tile)")
    assert "Copse" in t.spaces(1) and "Resource Market" not in t.spaces(1)
    moor = Table(game={"variants": ["additional-spaces"], "moor": 1})
    assert moor.spaces() >= {"Resource Market", "Resource Market (tile)"}
