"""Team play. With four players, seat 0's partner is seat 2."""

import pytest
from table import THREE_ROOMS, Table, farm


def table(*cards, partner=None, variants=("teams",), **keys):
    others = [farm(), partner or farm()]
    return Table(*cards, others=others, game={"variants": variants}, **{"players": 4, **keys})


def theirs(t):
    return t.game.players[2].farmyard


def test_the_marketplace_moves_any_number_of_a_good_for_one_of_that_good():
    t = table(goods={"wood": 6}, partner=farm(goods={"food": 4})).use("Marketplace")
    assert not t.offers("give 6 wood")
    t.do("give 5 wood")
    assert not t.offers("wood")
    t.do("take 3 food")
    assert (t.goods, t.goods_of(2)) == ({"food": 3}, {"wood": 5}) and t.at_turn


def test_the_marketplace_needs_something_to_trade():
    assert "Marketplace" not in table(goods={"wood": 1}).spaces()


def test_traded_animals_need_room():
    t = table(yard=". . . 1 1 / R . . . . / R . . . .", goods={"sheep": 4})
    t.use("Marketplace", "give 3 sheep").settle()
    assert (t.goods, t.goods_of(2)) == ({}, {"sheep": 1})


def test_with_six_players_the_partner_is_three_seats_on():
    t = table(players=6, goods={"clay": 2, "food": 1}).use("Marketplace")
    assert t.goods_of(3) == {"clay": 1}
    t.use("Farm Supplies", "pay 1 food", "partner's field E1")
    assert t.game.players[3].farmyard.fields and t.goods == {}


@pytest.mark.parametrize("house", ["wood", "clay", "stone"])
def test_a_partners_room_costs_six_of_their_material_and_three_reed(house):
    t = table(goods={house: 6, "reed": 3}, partner=farm(house=house))
    t.use("Farm Expansion", "partner's room A1").settle()
    assert (t.me.rooms, t.game.players[2].rooms, t.goods) == (2, 3, {})


def test_one_action_builds_for_both_and_a_partners_stable_costs_three_wood():
    t = table(goods={"wood": 16, "reed": 5}).use("Farm Expansion", "room A1", "done")
    t.do("partner's room B2 for 6 wood + 3 reed", "stable E1", "done")
    t.do("partner's stable E3 for 3 wood")
    assert t.goods == {} and t.at_turn
    assert theirs(t).stables == theirs(t).grid.mask("E3") and t.game.players[2].rooms == 3


def test_the_builders_discounts_apply_to_what_they_build_for_the_partner():
    t = table("Stonecutter", goods={"stone": 5, "reed": 3}, partner=farm(house="stone"))
    assert t.use("Farm Expansion").offers("partner's room A1 for 3 reed + 5 stone")


def test_a_field_is_plowed_for_the_partner_instead():
    t = table(partner=farm(yard="F . . . . / R . . . . / R . . . .")).use("Farmland")
    assert t.at_turn is False and [m for m in t.moves if "partner" in m] == ["partner's field B1"]
    t.do("partner's field B1")
    assert not t.me.farmyard.fields and theirs(t).fields == theirs(t).grid.mask("A1", "B1")
    assert t.at_turn


@pytest.mark.parametrize(
    ("before", "pastures", "wood"),
    [
        (". . . . 1", ["D1"], 3 + 1),
        (". . . . .", ["E1"], 4 + 2),
        (". . . . .", ["D1 E1"], 6 + 2),
        (". . . . .", ["E1", "D1"], 7 + 3),
        (". . . 1 1", ["D1"], 1 + 1),
    ],
)
def test_a_partners_fences_cost_one_more_wood_for_each_three_begun(before, pastures, wood):
    partner = farm(yard=f"{before} / R . . . . / R . . . .")
    t = table(round=2, goods={"wood": 20}, partner=partner).use("Fencing")
    t.do(*[f"partner's fence {spaces}" for spaces in pastures], "done")
    assert t.goods == {"wood": 20 - wood} and not t.me.farmyard.fences


def test_a_discount_on_fences_counts_once_for_both_farms():
    t = table("Hedge Keeper", round=2, goods={"wood": 7}).use("Fencing", "fence E1")
    t.do("done for 1 wood", "partner's fence E3 for 6 wood")
    assert len(t.me.farmyard.pastures) == len(theirs(t).pastures) == 1 and t.at_turn


def test_the_lower_value_of_each_category_counts():
    t = table(goods={"grain": 8}, partner=farm(yard=THREE_ROOMS, people=3, goods={"grain": 1}))
    scores = t.game.scores()
    # A bare farm has -7 for what it lacks, -13 for spaces and 6 for people. Both have grain.
    assert [score.team.total for score in scores] == [-12, -14, -12, -14]
    assert [score.rank for score in scores] == [1, 2, 1, 2]


@pytest.mark.parametrize("variants", [["teams-product"], ["teams", "teams-product"]])
def test_the_totals_can_be_multiplied_instead(variants):
    t = table(variants=variants, bonus_points=17, partner=farm(bonus_points=19))
    assert t.game.scores()[0].team.total == 3 * 5
    assert [space.name for space in t.game.state.spaces].count("Marketplace") == 1


def test_an_action_from_a_card_can_be_for_the_partner_too():
    t = table(hand="Shifting Cultivation", goods={"food": 2}).play("partner's field B1")
    assert theirs(t).fields and not t.me.farmyard.fields and t.at_turn
    t = table("Groom", house="stone", goods={"wood": 2}).do("partner's stable E3")
    assert theirs(t).stables and t.goods == {}
