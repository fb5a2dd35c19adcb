"""The LegenDairy Forest deck: how it is drawn, and each of its 26 cards."""

import random

import pytest
from stacked_decks import crops, drawn, pile, stacked
from table import PENS, THREE_ROOMS, farm

from farmcalc import Game
from farmcalc.rules.goods import goods
from farmcalc.rules.housing import STRANGERS, living_space
from farmcalc.scoring.validator import problems

SOWN = "Fg2 Fv1 F . . / R . . . . / R . . . ."
ONE_PEN = ". . . . 1 / R . . . . / R . . . ."


def categories(t, seat=0):
    return t.game.scores()[seat].categories


def test_3_wood_from_any_accumulation_space_draw_a_card():
    t = stacked("LF24", players=3).use("Grove")
    assert t.cards == []
    t.game.state.put_on(t.game.state.space_named("Fishing"), goods(wood=3))
    assert t.use("Fishing").cards == ["Camelot"]


@pytest.mark.parametrize(("players", "cards"), [(2, 25), (3, 26)])
def test_the_revenant_needs_3_players(players, cards):
    assert len(Game(players, variants=["legendairy"]).state.piles["LegenDairy deck"]) == cards


def test_the_lady_of_the_lake_1():
    t = drawn("LF01").do("plow B1", "plow C1", "plow D1")
    assert t.at_turn and categories(t)["fields"] == 2


def test_the_unicorn_1():
    t = drawn("LF02", round=4, yard=PENS, goods={"sheep": 1, "boar": 1})
    t.wait_for("pair off").do("pair off the boar")
    assert t.goods == {"wood": 3, "sheep": 1, "boar": 2} and categories(t)["cattle"] == 1


def test_the_unicorn_can_be_a_llama():
    t = drawn("LF26", "LF02", round=14, yard=PENS, goods={"sheep": 1})
    t.finish()
    assert t.me.counter(STRANGERS) == 2
    t = drawn("LF26", "LF02", round=14).wait_for("as a llama").do("score the unicorn as a llama")
    assert t.bonus() == 1 and categories(t)["sheep"] == -1


def test_the_unicorn_2():
    assert drawn("LF03").me.newborns == 1
    t = drawn("LF03", people=5)
    assert t.me.people == 5 and categories(t)["cards"] == -3


def test_feral_child():
    t = drawn("LF04", round=4, goods={"food": 7})
    assert (t.me.people, t.me.newborns, t.me.at_home) == (3, 0, 2)
    assert t.to_round(5).me.people == 2 and t.goods["food"] == 1 and t.to_round(8).me.people == 2
    assert drawn("LF04", round=4, people=5).to_round(5).me.people == 5


def test_the_hermit():
    assert drawn("LF05", "Fireplace", yard=PENS, goods={"sheep": 4}).goods == {"wood": 7}


def test_the_lady_of_the_lake_2():
    t = stacked("LF06").use("Forest", seat=1).use("Meeting Place")
    assert t.game.state.starting_player == 1 and pile(t) == ["LF06"]
    assert t.to_round(3).use("Forest").game.state.starting_player == 0


def test_the_boar_king():
    assert drawn("LF07", yard=PENS, goods={"boar": 3}).goods["boar"] == 6
    assert crops(drawn("LF07", yard=SOWN)) == [2]
    t = drawn("LF07").do("plow B1")
    assert t.me.farmyard.fields and t.cards == [] and pile(t) == ["LF07"]


def test_men_in_tights():
    others = [farm(goods={"wood": 1, "clay": 2, "stone": 1}), farm(goods={"clay": 2, "reed": 1})]
    t = drawn("LF08", players=3, others=others, goods={"stone": 1})
    assert t.goods == {"wood": 2, "clay": 2, "reed": 1}  # 1 reed does not divide among two.
    assert t.goods_of(1) == {"wood": 1, "clay": 1}
    assert t.goods_of(2) == {"wood": 1, "clay": 1, "stone": 2} and pile(t) == ["LF08"]


@pytest.mark.parametrize(
    ("before", "after"), [((2, 3), (4, 3)), ((0, 3), (0, 6)), ((0, 0), (1, 1))]
)
def test_noblesse_oblige(before, after):
    held = drawn("LF09", goods={"grain": before[0], "vegetables": before[1]}).game.goods(0)
    assert (held["grain"], held["vegetables"]) == after


def test_a_midsummer_nights_dream():
    t = drawn("LF10", players=3).to_round(3)
    assert [player.at_home for player in t.game.players] == [1, 1, 1] and pile(t) == ["LF10"]
    assert t.offers("Fishing") and t.do("send seat 3 to Fishing").goods_of(2) == {"food": 2}
    t.do("send seat 1 to Clay Pit", "Reed Bank", "Day Laborer", "Grain Seeds")
    assert t.goods == {"wood": 3, "clay": 2, "food": 2} and "skip" not in t.moves
    assert t.do("send seat 2 to Hollow").game.round == 4 and t.me.at_home == 2


def test_french_castle():
    t = drawn("LF11").turn_of(0)
    assert t.goods == {"wood": 3, "food": 3, "stone": 3} and t.moves[0].endswith("sit out")
    assert t.spaces() == set() and t.do("sit out").game.seat == 1
    assert "Fishing" in t.spaces() and t.game.round == 2


def test_all_your_wood():
    t = drawn("LF12", yard=SOWN, goods={"wood": 5})
    assert t.goods == {} and crops(t) == [4, 2] and pile(t) == ["LF12"]
    assert not problems(t.me, t.game.state.position())


def test_revenant():
    t = drawn("LF13", players=3)
    assert living_space(t.me) == 3 and t.use("Fishing").at_turn
    t.to_round(3).use("Fishing")
    assert t.spaces() == set() and t.do("wait").turn_of(0).game.players[2].at_home == 0
    assert not t.do("Clay Pit").offers("Clay Pit")
    assert t.do("use Reed Bank").game.round == 4 and t.goods["reed"] == t.goods["clay"] == 2


def test_werewolf():
    t = drawn("LF14", goods={"sheep": 1}, others=[farm("Fireplace", goods={"boar": 1})])
    assert t.wait_for("use Fishing").game.seat == 0 and "sheep" not in t.do("use Fishing").goods
    assert t.wait_for("use Grain Seeds").game.seat == 1
    assert t.do("use Grain Seeds").goods_of(1) == {"grain": 1}
    assert t.until(lambda: t.game.round == 5 or t.offers("use ")).game.round == 5


def test_the_noble_knight():
    assert drawn("LF15").use("Fishing").goods == {"wood": 5, "food": 1}


def test_the_fire_bog_oven():
    t = drawn("LF16 LF26", yard=PENS, goods={"cattle": 1, "sheep": 2}).to_round(3).use("Forest")
    t.turn_of(0).do("cook 1 cattle for 2 food", "cook a llama for 2 food")
    assert t.goods["food"] == 4 and t.me.counter(STRANGERS) == 1 and categories(t)["cards"] == 1


def test_land_of_milk_and_honey():
    t = drawn("LF17").use("Land of Milk and Honey", seat=1)
    assert t.goods_of(1) == {"food": 10} and t.game.players[1].people == 2
    assert [player.people for player in t.to_round(3).game.players] == [2, 1]


def test_warrior_princess():
    t = drawn("LF18", yard=THREE_ROOMS).use("Warrior Princess", seat=1).to_round(5)
    assert t.bonus(1) == 5 and t.game.players[1].people == 1
    assert "Basic Wish for Children" not in t.spaces()
    assert "Urgent Wish for Children" in t.to_round(12).spaces()


def test_dragons_lair():
    herd = {"sheep": 1, "boar": 1, "cattle": 2}
    t = drawn("LF19", yard=PENS, goods=herd, others=[farm("Wood Cutter")])
    t.use("Dragon's Lair", "pay 1 sheep", "scorch A1", "scorch B1", "scorch B2", "pay 1 boar")
    t.do(*["pay 1 cattle for 3 stone"] * 2, "give a person to remove Wood Cutter").settle()
    assert t.goods == {"wood": 3, "stone": 6} and len(t.me.hand) == 2
    assert categories(t)["unused"] == -4 and t.game.players[1].occupations == 0
    assert t.to_round(3).me.people == 1 and not problems(t.me, t.game.state.position())


def test_the_dragon_pays_fuel_for_a_horse():
    t = drawn("LF19", game={"moor": 3}, goods={"horses": 1}).use("Dragon's Lair").settle()
    assert t.goods == {"wood": 3, "fuel": 4}


def test_the_dragon_takes_no_occupation_of_the_player_who_feeds_it():
    t = drawn("LF19", "Wood Cutter")
    twin = t.me.copy()  # as when a card sends somebody there, or a conversion is weighed
    lair = t.game.state.space_named("Dragon's Lair")
    assert lair.action.moves(t.game.state, twin, lair.cause) == []


def test_fairy_ring():
    t = drawn("LF20", round=12).to_round(13).use("Fairy Ring")
    assert t.me.counter("fairies") == 3 and (t.bonus(), t.bonus(1)) == (5, 0)
    assert t.finish().me.counter("fairies") == 5 and categories(t)["unused"] == 5 - 13
    assert not problems(t.me, t.game.state.position())


def test_fairies_need_unused_spaces():
    t = drawn("LF20", yard="F F F F F / R F F F F / R F F F .").to_round(3).use("Fairy Ring")
    assert t.me.counter("fairies") == 2
    assert t.use("Farmland").me.counter("fairies") == 0 and t.bonus() == 0


@pytest.mark.parametrize(
    ("side", "got"), [("clay", {"clay": 1}), ("reed and stone", {"reed": 1, "stone": 1})]
)
def test_the_road_not_taken(side, got):
    t = drawn("LF21", round=8, players=3).use("The Road Not Taken", f"go for {side}", seat=1)
    assert t.use("Hollow").goods_of(1) == {} and t.to_round(9).goods_of(1) == got


def test_fences_of_unusual_size():
    t = drawn("LF22", goods={"wood": 1}).use("Fencing", "fence C1 D1 E1 C2 D2 E2 C3 D3 E3")
    assert t.settle().goods == {} and t.me.farmyard.fences.bit_count() == 12


def test_the_witch():
    t = drawn("LF23 LF15 LF16 LF24 LF25").turn_of(0).do("scry")
    assert t.goods == {"wood": 2} and t.offers("order 3 1 2 (Camelot / The Noble Knight")
    assert pile(t.do("order 3 1 2")) == ["LF24", "LF15", "LF16", "LF25"]
    assert "Camelot" not in str(t.game.history()[-1].move)
    top = t.game.state.piles["LegenDairy deck"][:3]
    views = [t.game.imagine(seat, random.Random(1)).state.piles for seat in (0, 1)]
    assert views[0]["LegenDairy deck"][:3] == top != views[1]["LegenDairy deck"][:3]
    t.do(*["scry", "order 1 2 3"] * 2)
    assert "LF23" in pile(t) and t.cards == [] and not t.offers("scry")


def test_camelot():
    t = drawn("LF24", round=4, goods={"sheep": 1}).use("Sheep Market")
    assert t.goods["sheep"] == 2 and living_space(t.me) == 3
    t = drawn("LF26", "LF24", goods={"sheep": 2, "boar": 1, "cattle": 1})
    assert t.at_turn and t.me.counter(STRANGERS) == 2


def test_chuck_the_wood_chuck():
    assert drawn("LF25", players=5).use("Grove").goods == {"wood": 3 + 3}
    assert drawn("LF25", players=5).use("Riverbank Forest").goods == {"wood": 4, "reed": 1}
    t = drawn("LF25", game={"moor": 3}, yard="T . . . . / R . . . . / R . . . .")
    assert t.use("Fell Trees").goods == {"wood": 3 + 3}


@pytest.mark.parametrize(("sheep", "points"), [(0, -1), (1, 1), (3, 1), (4, 2), (6, 3), (8, 4)])
def test_peruvian_inquisition(sheep, points):
    t = drawn("LF26", yard=PENS, goods={"sheep": sheep})
    assert t.goods == {"wood": 3} and (t.bonus(), t.bonus(1)) == (points, -1)


def test_llamas_breed_and_take_up_room():
    t = drawn("LF26", round=4, yard=PENS, goods={"sheep": 3}).to_round(5)
    assert t.me.counter(STRANGERS) == 4 and t.bonus() == 2
    t = drawn("LF26", round=4, yard=ONE_PEN, goods={"sheep": 3}).use("Sheep Market")
    assert t.offers("release 1 sheep") and t.do("release a llama").goods["sheep"] == 1
    assert t.wait_for("raise").do("raise no llama").me.counter(STRANGERS) == 2
