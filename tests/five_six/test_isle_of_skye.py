import pytest
from table import Table

from farmcalc import Game


def test_the_cards_are_dealt_only_on_request():
    def minors(*variants):
        return Game(2, seed=1, variants=variants).state.setup.decks["minor improvements"]

    assert [card.id for card in minors("isle-of-skye")[48:]] == ["L061", "L062", "L063", "L064"]
    assert len(minors()) == 48


def test_bagpipe():
    table = Table(hand="Bagpipe", sheep=1, food=4, round=4).play()
    assert table.to_round(5).goods == {"sheep": 1, "food": 1}
    assert not Table(hand="Bagpipe").can_play()


def test_broch():
    assert [Table(hand="Broch", stone=n + 1).play().bonus() for n in (1, 2, 4, 9)] == [0, 1, 2, 3]


@pytest.mark.parametrize(("round", "points"), [(6, 5), (7, 3), (8, 3), (10, 2), (12, 1), (13, 0)])
def test_whisky_barrels(round, points):
    table = Table(hand="Whisky Barrels", grain=3, round=round).play()
    assert (table.goods, table.bonus()) == ({}, points)


def test_highland_cattle():
    table = Table(hand="Highland Cattle", round=4).play().use("Sheep Market")
    assert (table.goods, table.at_turn) == ({"sheep": 1, "cattle": 1}, True)
    assert not Table(hand="Highland Cattle", sheep=1).can_play()
