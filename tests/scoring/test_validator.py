"""Impossible farms, and the cards and house rules that excuse them."""

import pytest
from scoring.farms import EMPTY, FULL, game, player, score, scores

from farmcalc.cards import CARDS
from farmcalc.rules.bonuses import GoodsBonus, LossBonus
from farmcalc.rules.card import MINOR, Card
from farmcalc.rules.farmyard import STARTING_FARMYARD
from farmcalc.rules.fencing import fenced, pasture_options
from farmcalc.rules.grid import members
from farmcalc.rules.leeway import GUEST_ANIMALS, Leeway
from farmcalc.scoring.scorer import points
from farmcalc.scoring.validator import problems


def top(row):
    return row + " / R . . . . / R . . . ."


def faults(*cards, moor=False, variants=(), **farm):
    (found,) = scores(player(*cards, **farm), moor=moor, variants=list(variants))
    return {problem.code: problem.message for problem in found.problems}


SIXTEEN_FENCES = top("1 2 3 4 5")


@pytest.mark.parametrize(
    ("farm", "code", "words"),
    [
        ({"yard": "R . . . . / R . . . . / . . . . ."}, "starting_rooms", "no room on A3"),
        ({"yard": top(". R . . .")}, "rooms_apart", "B1 | A2 A3"),
        ({"yard": top("F . F . .")}, "fields_apart", "A1 | C1"),
        ({"yard": top("1 . 2 . .")}, "pastures_apart", "A1 | C1"),
        ({"yard": SIXTEEN_FENCES}, "too_many_fences", "16 fences"),
        ({"more": {"fences": ["C1 top", "E3 right"]}}, "loose_fence", "C1 top, E3 right"),
        ({"yard": ". 1 1> 1 . / R 1 1 1 . / R . . . ."}, "loose_fence", "D1 left"),
        ({"yard": top("1 1F . . .")}, "fenced_tile", "a field (B1)"),
        ({"yard": top("S S S S S")}, "too_many_stables", "5 stables"),
        ({"yard": top("FS . . . .")}, "stable_on_tile", "a field (A1)"),
        ({"yard": top("Fg4 . . . .")}, "crops", "A1 holds 4 grain"),
        ({"yard": top("Fv3 . . . .")}, "crops", "A1 holds 3 vegetables"),
        ({"yard": top("Fg1v1 . . . .")}, "crops", "not both"),
        ({"yard": top(". .g1 . . .")}, "crops", "B1, where there is no field"),
        ({"yard": top("X . . . .")}, "needs_card", "blocked spaces at A1"),
        ({"yard": top(". . . . . +.")}, "needs_card", "beyond the board at F1"),
        ({"yard": top("T . . . .")}, "expansion", "forest on A1"),
        ({"horses": 1}, "expansion", "1 horse"),
        ({"more": {"people_in_bed": 1}}, "expansion", "people in bed"),
        ({"people": 6}, "people", "6 people"),
        ({"people": 1}, "people", "never has fewer than 2"),
        ({"people": 3, "more": {"newborns": 2}}, "people", "newborns"),
        ({"sheep": 2}, "animals", "room for 1 at most"),
        ({"yard": top("1S . . . ."), "sheep": 2, "boar": 2}, "animals", "pasture A1 holds 4"),
    ],
)
def test_one_fault(farm, code, words):
    found = faults(**farm)
    assert list(found) == [code]
    assert words in found[code]


@pytest.mark.parametrize(
    ("card", "farm"),
    [
        ("Animal Tamer", {"sheep": 1, "boar": 1}),
        ("Drinking Trough", {"yard": top("1 . . . ."), "sheep": 5}),
        ("Stockyard", {"sheep": 3, "boar": 1}),
        ("Mud Patch", {"yard": top("F F Fg1 . ."), "boar": 3}),
        ("Woolgrower", {"sheep": 7}),
        ("Truffle Searcher", {"boar": 7}),
        ("Feedyard", {"yard": top("1 . . . ."), "sheep": 2, "boar": 2}),
        ("Tinsmith Master", {"yard": top("1 Fg4 . . ."), "sheep": 4}),
        ("Pet Broker", {"sheep": 2}),
        ("Sheep Agent", {"sheep": 2}),
        ("Wildlife Reserve", {"sheep": 2, "boar": 1, "cattle": 1}),
        ("Cattle Farm", {"yard": top("1 . . . ."), "cattle": 4}),
        ("Livestock Feeder", {"grain": 2, "sheep": 3}),
        ("Stable Master", {"yard": top("S S . . ."), "sheep": 5}),
        ("Lawn Fertilizer", {"yard": top("1 2S 3 3 ."), "sheep": 14}),
        ("Domestician Expert", {"sheep": 3}),
        ("Petting Zoo", {"yard": top("1 . . . ."), "sheep": 5}),
        ("Animal Bedding", {"yard": top("S 1S . . ."), "sheep": 9}),
        ("Dolly's Mother", {"sheep": 2}),
        ({"name": "Pen Builder", "wood": 2}, {"sheep": 5}),
        ("Highland Cattle", {"cattle": 2}),
        ("Camelot", {"sheep": 2, "boar": 1, "cattle": 1}),
        ("X20", {"yard": top("S 1 . . ."), "sheep": 7}),
    ],
)
def test_a_card_makes_exactly_this_much_room(card, farm):
    assert "animals" in faults(**farm)
    assert faults(card, **farm) == {}
    animal = next(name for name in ("sheep", "boar", "cattle") if name in farm)
    assert list(faults(card, **{**farm, animal: farm[animal] + 1})) == ["animals"]


@pytest.mark.parametrize(
    ("card", "farm"),
    [
        ("Newly-Plowed Field", {"yard": top("F . F . .")}),
        ("Wood Palisades", {"yard": SIXTEEN_FENCES}),
        ("Midnight Fencer", {"yard": SIXTEEN_FENCES}),
        ("Heresy Teacher", {"yard": top("Fg2v1 . . . .")}),
        ("Calcium Fertilizers", {"yard": top("Fg6 . . . .")}),
        ("Love for Agriculture", {"yard": top("1g2 . . . .")}),
        ("Lawn Caretaker", {"yard": top("X X X . .")}),
        ("Alien Abduction", {"people": 1}),
        ("Mind the Jets!", {"yard": ". . . . . / . . . . . / . . . . ."}),
        ("Nature Reserve", {"yard": top("1 2T . . .")}),
        ("Special Pasture", {"yard": top("1 . 2 . .")}),
        ("Farm Extension", {"yard": ". . . . . +. / R . . . . +. / R . . . ."}),
        ("No-Till Farming", {"yard": top(".g1 .v1 . . .")}),
        ("Thicket", {"yard": top("TT . . . .")}),
    ],
)
def test_a_card_bends_a_limit(card, farm):
    assert faults(moor=True, **farm)
    assert faults(card, moor=True, **farm) == {}


@pytest.mark.parametrize(
    ("card", "farm", "code"),
    [
        ("Milking Place", {"sheep": 1}, "animals"),
        ("Herbal Garden", {"yard": top("1 2 2 . ."), "sheep": 6}, "animals"),
        ("Beaver Colony", {"yard": top("1 2S . . ."), "sheep": 4}, "animals"),
        ("Open Air Farmer", {"yard": top("S S . . .")}, "too_many_stables"),
        ("Walking Boots", {"people": 5}, "people"),
        ({"name": "Beanfield", "grain": 1}, {}, "crops"),
        ({"name": "Beanfield", "vegetables": 3}, {}, "crops"),
        ("Peat Charcoal Kiln", {}, "expansion"),
    ],
)
def test_a_card_makes_a_farm_impossible(card, farm, code):
    assert faults(**farm) == {}
    assert list(faults(card, **farm)) == [code]


def test_cards_and_seats_are_limited():
    found = scores(player("Well", "Fireplace"), player("Well", "Fireplace"))
    assert [problem.code for problem in found[0].problems] == ["card_twice"]
    assert "Well (MAJ05) is also with Player 2" in found[0].problems[0].message
    assert not scores(player("Well"), player("Well"), player_count=6)[0].problems
    assert "listed twice" in faults("Loom", "Loom")["card_twice"]
    assert scores(*[player()] * 7)[6].problems[0].code == "players"
    assert scores(player(), player(), player_count=1)[1].problems[0].code == "players"


def test_house_rules():
    loose = {"yard": EMPTY, "more": {"fences": ["C1 top"]}}
    assert faults(variants=["incomplete-pastures"], **loose) == {}
    assert faults(variants=["separate-pastures"], yard=top("1 . 2 . .")) == {}
    strict = ["strict-adjacency"]
    assert faults(variants=strict, yard=top("F 1 S . .")) == {}
    assert "C1" in faults(variants=strict, yard=top("F . S . ."))["strict_adjacency"]
    one = ["one-pasture-per-kind"]
    assert faults(variants=one, yard=FULL, sheep=9, boar=4) == {}
    assert "house rule" in faults(variants=one, yard=FULL, sheep=10)["animals"]


def test_a_billion_of_everything():
    cards = ["Organic Farmer", "Cow Prince", "Soldier", "Joinery", "Sheep Walker", "Hide Farmer"]
    goods = dict.fromkeys(["sheep", "cattle", "wood", "stone", "food"], 10**9)
    found = score(*cards, yard=FULL, **goods)
    assert [problem.code for problem in found.problems] == ["animals"]
    assert found.categories["bonus"] > 10**9


def test_the_7963_fence_layouts():
    layouts, pending = {}, [STARTING_FARMYARD]
    while pending:
        yard = pending.pop()
        for shape in pasture_options(yard, 15):
            if yard.fences | shape.border not in layouts:
                pending.append(fenced(yard, shape))
                layouts[pending[-1].fences] = pending[-1]
    assert len(layouts) == 7963
    position = game(player()).position
    (farm,) = position.farms
    for number, yard in enumerate(layouts.values()):
        farm.farmyard = yard
        assert not problems(farm, position)
        # One fence more or less is legal only if that is itself one of the layouts.
        for edge in members((1 << 38) - 1) if number % 100 == 0 else ():
            farm.farmyard = yard.changed(fences=yard.fences ^ 1 << edge)
            assert (not problems(farm, position)) == (farm.farmyard.fences in layouts)


def test_another_players_card_can_take_an_animal():
    position = game(player(sheep=2), player()).position
    guest, host = position.farms
    assert problems(guest, position)
    host.add_card(Card("inn", "Inn", MINOR, (Leeway(GUEST_ANIMALS, 1, everyone=True),)))
    assert not problems(guest, position)


def test_an_extension_must_adjoin():
    yard = ". . . . . - +. / R . . . . - +. / R . . . ."
    assert list(faults("Farm Extension", moor=True, yard=yard)) == ["extension_apart"]


def test_a_search_that_is_cut_short_says_so():
    cards = [card for card in CARDS.values() if card.of(GoodsBonus) or card.of(LossBonus)]
    goods = dict.fromkeys(["wood", "clay", "reed", "stone", "food", "grain", "vegetables"], 9)
    (found,) = points(game(player(*cards, yard=top("F F F . ."), **goods), moor=True).position)
    assert "too many ways" in found.notes[0]
