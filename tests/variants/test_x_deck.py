"""The X deck: how it is drawn, and each of its 24 cards."""

import random

import pytest
from stacked_decks import crops, drawn, pile, stacked
from table import PENS, THREE_ROOMS, farm

from farmcalc import Game
from farmcalc.errors import InputError
from farmcalc.scoring.validator import problems

SOWN = "Fg2 Fv1 F . . / R . . . . / R . . . ."


def is_valid(t):
    position = t.game.state.position()
    return not any(problems(each, position) for each in position.farms)


def test_only_the_western_quarry_draws_and_an_empty_deck_gives_nothing():
    t = stacked("X07", round=12).use("Eastern Quarry")
    assert t.cards == [] and t.use("Western Quarry").cards == ["Ley Lines"]
    assert t.to_round(13).use("Western Quarry").cards == ["Ley Lines"] and t.at_turn


def test_the_deck_is_whole_and_hidden():
    game = Game(variants=["x-deck"], seed=1)
    views = [game.imagine(0, random.Random(n)).state.piles["X deck"] for n in range(9)]
    assert len(game.state.piles["X deck"]) == 24 and len({view[0] for view in views}) > 4
    game.state.set_pile("X deck", game.state.piles["X deck"][::-1])
    assert game.imagine(0, random.Random(0)).state.piles["X deck"] == views[0]


def test_its_cards_are_never_dealt_and_need_their_deck():
    with pytest.raises(InputError, match="never dealt"):
        Game(extra_cards=["Rebel"])
    with pytest.raises(InputError, match="needs a game with the X deck"):
        Game(hands=[["Rebel"]])


def test_extraterrestrial_excrement():
    t = drawn("X01", yard=SOWN)
    assert "Extraterrestrial Excrement" not in t.spaces(1)
    assert crops(t.use("Extraterrestrial Excrement")) == [3, 2]


def test_homemade_space_rocket():
    t = drawn("X02", others=[farm(goods={"wood": 2, "clay": 2, "reed": 1, "stone": 1})])
    t.use("Homemade Space Rocket", seat=1)
    assert t.bonus(1) == 4 and t.goods_of(1) == {}


def test_transmogrifier():
    t = drawn("X03", goods={"food": 5}).use("Transmogrifier", "transmogrify 5 food")
    assert not t.offers("horses") and t.do("into reed").goods == {"reed": 5, "stone": 1}
    t = drawn("X03").use("Transmogrifier", "transmogrify the goods on Forest", "into grain", seat=1)
    assert t.use("Forest").goods == {"grain": 3, "stone": 1}


def wins(t, name):
    assert t.do(*[move for move in t.moves if name in move]).cards == [name]
    return t.game.scores()[0].categories["cards"] == 2 and not t.game.state.face_up


def test_merchants_of_jupiter():
    t = drawn("X04", goods={"wood": 2, "reed": 2})
    assert t.cards == [] and wins(t.use("Farm Expansion", "stable E1"), "Merchants of Jupiter")
    assert t.goods == {"stone": 1}


def test_merchants_of_mars():
    t = drawn("X05", yard=THREE_ROOMS, round=12, goods={"food": 2})
    assert wins(t.use("Basic Wish for Children"), "Merchants of Mars")
    t = drawn("X05", yard=THREE_ROOMS, round=12, goods={"food": 2})
    assert t.use("Urgent Wish for Children").at_turn and t.cards == []


def test_merchants_of_pluto():
    t = drawn("X06", goods={"wood": 4, "stone": 1}).use("Fencing", "fence E1")
    assert wins(t, "Merchants of Pluto") and t.goods == {}


def test_ley_lines():
    assert drawn("X07", yard="R F . 1 1 / R F . 1 1 / R F . 1 1").bonus() == 3


def test_strange_alien_energy():
    t = drawn("X08", goods={"food": 20})
    assert not t.wait_for("use Grain Seeds").offers("use Western Quarry")
    for _ in range(3):
        t.wait_for("use Grain Seeds").do("use Grain Seeds")
    t.until(lambda: t.game.is_over or t.offers("use Grain Seeds"))
    assert t.game.is_over and t.goods["grain"] == 3
    assert t.game.scores()[0].categories["cards"] == -3


def test_alien_farmhand():
    t = drawn("X09").do("mark Forest").wait_for("take 1 wood").do("take 1 wood")
    assert t.goods["wood"] == 1 and t.on_space("Forest") == 2 + 3
    t.use("Forest", seat=1).until(lambda: t.game.round == 10 or t.offers("take 1 wood"))
    assert t.game.round == 10


def test_replicator():
    t = drawn("X10").use("Forest")
    assert t.goods == {"wood": 6, "stone": 1} and t.cards == []
    assert t.use("Clay Pit", seat=1).goods_of(1) == {"clay": 2} and t.cards == ["Replicator"]


def test_the_x_file():
    t = drawn("X11", goods={"wood": 15, "reed": 4, "food": 9})
    t.use("Farm Expansion", "room A1", "room B1", "stable E1", "stable E2", "done")
    assert t.goods["wood"] == 15 - 9 - 3
    assert "wood" not in t.use("Fencing", "fence D1").settle().goods


def test_furry_friends():
    t = drawn("X12", goods={"food": 12}).wait_for("keep 3 of 3 woozles")
    assert t.do("keep 3 of 3 woozles").bonus() == 3
    assert t.wait_for("keep 4 of 4").do("keep 1 of 4 woozles").bonus() == 1 - 3


def test_space_diner():
    t = drawn("X13")
    for player, total in zip(t.game.players, (50, 42), strict=True):
        player.bonus_points = total - t.game.scores()[player.seat].total
    assert [score.rank for score in t.game.scores()] == [2, 1]


def test_earthlings_are_easy():
    t = drawn("X14")
    assert (t.me.people, t.me.newborns, t.me.at_home) == (3, 1, 1)
    assert drawn("X14", people=5).me.people == 5


def test_tripods():
    t = drawn("X15", yard=THREE_ROOMS, goods={"food": 1})
    assert t.use("Basic Wish for Children").goods == {"stone": 1} and t.me.people == 3
    t.wait_for("give up 1 stone").do("give up 1 stone")
    assert [player.people for player in t.game.players] == [3, 1] and t.goods == {} and is_valid(t)
    assert "Basic Wish for Children" not in drawn("X15", yard=THREE_ROOMS).spaces()


def test_beam_me_down():
    t = drawn("X16")
    assert t.game.seat == 1 and t.spaces(1) == set()
    t.do("be beamed down")
    assert t.game.seat == 0 and not t.offers("Fencing") and not t.offers("Western Quarry")
    assert t.do("send seat 2 to Reed Bank").goods_of(1) == {"reed": 1}
    assert t.game.players[1].at_home == 1 and "Forest" in t.spaces(1)


def test_candy_trail():
    t = drawn("X17").do("take 2 points")
    t.do(*(f"candy on {space}" for space in ("Forest", "Clay Pit", "Fishing", "Fencing")))
    assert t.use("Clay Pit", seat=1).bonus() == 2 - 4 and t.use("Forest").bonus() == 2 - 3


def test_i_am_your_father():
    t = drawn("X18", goods={"wood": 4, "food": 1}, others=[farm(people=3)])
    t.do("adopt from seat 2", "give 1 stone", *["give 1 wood"] * 4)
    assert [player.people for player in t.game.players] == [3, 2]
    assert t.goods == {"food": 1} and t.goods_of(1) == {"wood": 4, "stone": 1}
    assert drawn("X18", goods={"wood": 9}).at_turn


def test_alien_abduction():
    t = drawn("X19", yard=PENS)
    assert t.goods == {"stone": 1, "sheep": 1, "boar": 1, "cattle": 1} and t.me.people == 2
    assert t.to_round(9).me.people == 1 and is_valid(t)


def test_darling_i_shrunk():
    t = drawn("X20", "Fireplace", yard=". . . S 1 / R . . . . / R . . . .", goods={"cattle": 1})
    t.turn_of(0).do("cook 1 cattle for 1 food").game.state.put_on(
        t.game.state.space_named("Sheep Market"), ((8, 9),)
    )
    assert t.use("Sheep Market").settle().goods["sheep"] == 4 + 2 + 1


def test_mind_the_jets():
    others = [farm(house="clay"), farm(house="stone")]
    t = drawn("X21", players=3, others=others, goods={"wood": 2, "reed": 1, "sheep": 1})
    assert t.me.rooms == 0 and "sheep" not in t.goods and is_valid(t)
    assert [score.categories["stone_rooms"] for score in t.game.scores()] == [0, 4, 4]
    assert t.game.scores()[0].categories["unused"] == -15
    t.use("House Redevelopment", "rebuild A2 A3").settle()
    assert t.me.rooms == 2 and t.goods == {"stone": 1}


def test_carbonite_cousin():
    t = drawn("X22", goods={"food": 20}).use("Meeting Place", seat=1).to_round(11)
    assert t.me.people == 1 and t.goods["food"] == 18 and is_valid(t)
    t.to_round(12)
    assert t.game.seat == 0 and t.do("Forest").game.seat == 1 and t.me.at_home == 1
    assert t.me.people == 2 and t.game.scores()[0].categories["cards"] == 3


def test_crop_circles():
    t = drawn("X23", yard=". Fg3 1S 1 2 / R . . . . / R . . . .", goods={"sheep": 5})
    yard = t.do("cover B1 C1").settle().me.farmyard
    assert not (yard.fields or yard.crops or yard.stables) and yard.fences.bit_count() == 4
    assert t.goods["sheep"] == 3 and t.game.scores()[0].categories["unused"] == -10 and is_valid(t)


def test_rebel():
    t = drawn("X24", goods={"food": 4})
    assert t.bonus() == 5 and t.me.at_home == 1 and t.me.occupations == 1
    assert t.to_round(9).me.at_home == 1 and "food" not in t.to_round(10).goods
    assert pile(t, "X deck") == []
