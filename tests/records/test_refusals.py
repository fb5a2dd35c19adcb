import random

import pytest
from table import Table

from farmcalc import Farm, Game, IllegalMoveError

ROUND_CARDS = [
    "Major Improvement", "Fencing", "Grain Utilization", "Sheep Market",
    "Basic Wish for Children", "House Redevelopment",
]  # fmt: skip
YARD = "F Fg1 . . 1 / R F . . . / R . S . ."
RICH = {"wood": 7, "clay": 4, "reed": 2, "grain": 2, "food": 2}


def position(goods, moves):
    farms = [Farm(YARD, **goods), Farm(cards=["Well"])]
    hands = [
        ["Tutor", "Groom", "Loom", "Lasso", "Caravan", "Stone Tongs", "Mantelpiece"],
        ["Priest"],
    ]
    game = Game(2, seed=1, farms=farms, hands=hands, round=6, round_cards=ROUND_CARDS)
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("goods", "moves", "illegal", "rule"),
    [
        ({}, ["Forest"], "Forest", "occupied by a person of Player 1"),
        ({}, [], "Cultivation", "not been turned up"),
        ({}, [], "Basic Wish for Children", r"no free room \(2 people, room for 2\)"),
        ({"wood": 1}, [], "Farm Expansion", r"room costs 5 wood \+ 2 reed.* stable costs 2 wood"),
        ({}, [], "House Redevelopment", r"costs 2 clay \+ 1 reed, and the player has 0 clay"),
        ({}, [], "Grain Utilization", "no crop to sow; baking takes an improvement"),
        ({"wood": 2}, [], "Fencing", "11 fences left and the means for 2"),
        ({}, [], "Major Improvement", "can afford no major"),
        ({}, [], "plow C1", "Player 1 is to place a person"),
        ({}, [], "Forrest", "did you mean 'Forest'"),
        ({}, [], "eat 1 grain", "has no grain"),
        ({"sheep": 1}, [], "cook 1 sheep", "no improvement that cooks"),
        ({}, ["Farmland"], "plow D3", "adjacent to another field"),
        ({}, ["Farmland"], "plow E1", "E1 is in a pasture"),
        ({}, ["Farmland"], "plow F9", "from A1 to E3"),
        ({}, ["Farmland"], "Forest", "is to plow 1 field"),
        (RICH, ["Farm Expansion"], "room D2", "adjacent to another room"),
        (RICH, ["Farm Expansion"], "room B3 for 5 wood", "not its price"),
        (RICH, ["Farm Expansion"], "stable C3", "already has a stable"),
        ({"wood": 2}, ["Farm Expansion"], "room B3", r"costs 5 wood \+ 2 reed"),
        (RICH, ["Fencing"], "fence B3", "adjacent to another pasture"),
        (RICH, ["Fencing"], "fence D1 E2", "adjacent to each other"),
        (RICH, ["Fencing"], "fence B1 C1 D1", "B1 is a field"),
        (RICH, ["Fencing"], "fence E1", "already a pasture"),
        (RICH, ["Fencing"], "fence D1 E1", "never taken down"),
        (RICH, ["Fencing"], "fence C2 D2 E2 C3 D3 E3", "takes 9 fences, .* pay for 7"),
        (RICH, ["Fencing", "fence D1"], "fence E2 E3", "takes 5 fences, .* pay for 4"),
        (RICH, ["Grain Utilization"], "sow grain on B1", "only an empty field"),
        (RICH, ["Grain Utilization"], "sow vegetables on A1", "no vegetables"),
        (RICH, ["Grain Utilization"], "bake 1 grain", "improvement that bakes"),
        (RICH, ["House Redevelopment"], "renovate", "only legal move, .* made already"),
        (RICH, ["Major Improvement"], "build Well", "belongs to Player 2"),
        (RICH, ["Major Improvement"], "build Joinery", r"costs 2 wood \+ 2 stone"),
        (RICH, ["Major Improvement"], "play Loom", "prerequisite"),
        (RICH, ["Major Improvement"], "play Tutor", "is an occupation"),
        (RICH, ["Lessons"], "play Priest", "not in the player's hand"),
        (RICH, ["Lessons"], "play Tuter", "did you mean Tutor"),
    ],
)
def test_the_rule_is_named_and_nothing_changes(goods, moves, illegal, rule):
    game = position(goods, moves)
    before = str(game), game.legal_moves()
    with pytest.raises(IllegalMoveError, match=rule):
        game.play(illegal)
    assert (str(game), game.legal_moves()) == before


def test_special_actions():
    game = Game(2, seed=1, moor=1)
    with pytest.raises(IllegalMoveError, match=r"costs 1 food \+ 1 fuel"):
        game.play("Illicit Work")
    for move in ("Hiring Fair", "Forest"):
        game.play(move)
    with pytest.raises(IllegalMoveError, match="twice in a row"):
        game.play("Horse Market")


@pytest.mark.parametrize(
    ("moves", "text", "meant"),
    [
        (["Fencing"], "FENCE e3, e2", "fence E2 E3"),
        (["Major Improvement"], "lasso", "play Lasso for 1 reed"),
        (["Major Improvement"], "build cooking hearth", "build Cooking Hearth (4 clay) for 4 clay"),
        ([], "eat 1 grain", "exchange 1 grain for 1 food"),
    ],
)
def test_short_forms(moves, text, meant):
    assert str(position(RICH, moves).find_move(text)) == meant


@pytest.mark.parametrize("settings", [{"players": 4}, {"players": 2, "moor": 3}])
def test_any_text_at_any_decision_is_found_or_refused(settings):
    game, rng = Game(seed=3, **settings), random.Random(3)
    texts = ["", "fence", "room", "play", "build  by returning", "sow on", "bake ² grain", "a: b"]
    while not game.is_over:
        moves = game.legal_moves()
        chosen = rng.choice(moves)
        assert game.find_move(str(chosen)) == chosen
        texts.append(str(rng.choice(moves)))
        for text in rng.sample(texts, 4):
            try:
                assert game.find_move(text) in moves
            except IllegalMoveError as error:
                assert not str(error).endswith(": ")
        game.play(chosen)


def with_the_moor(*cards, **keys):
    return Table(*cards, game={"moor": 3}, **keys)


def with_variant(name, **keys):
    return Table(game={"variants": [name]}, **keys)


def dig_with_a_fence():
    table = with_the_moor("Moor Archaeology", yard="M . . . . / R . . . . / R . . . .", round=2)
    return table.use("Cut Peat", "block A1").turn_of(0)


FULL_HOUSE = {"yard": "R R R T . / R . . . . / R . . . .", "people": 4, "wood": 2, "round": 5}


@pytest.mark.parametrize(
    ("arrange", "illegal", "rule"),
    [
        (
            lambda: with_variant("separate-pastures", yard=YARD, wood=4, round=2).use("Fencing"),
            "fence B3 C3",
            "takes 6 fences, and the player can pay for 4",
        ),
        (lambda: with_variant("strict-adjacency").use("Farmland"), "plow E1", "must adjoin what"),
        (
            lambda: with_variant("strict-adjacency", wood=4, round=2).use("Fencing"),
            "fence E1",
            "must adjoin what",
        ),
        (lambda: with_variant("seasons-winter"), "Farmland", "a field costs 1 food"),
        (dig_with_a_fence, "Fencing", "14 fences left"),
        (
            lambda: with_the_moor(hand="Forest Hut", **FULL_HOUSE).play().turn_of(0),
            "Basic Wish for Children",
            "at most 5 people, counting those on cards",
        ),
        (
            lambda: with_the_moor("Thicket", yard="TT T T . . / R . . . . / R . . . .").use(
                "Slash and Burn"
            ),
            "burn A1",
            "another tile lies under the forest",
        ),
        (
            lambda: with_the_moor(hand="Oven Installation", clay=5).use("Major Improvement"),
            "play Oven Installation",
            "returning a Heating Oven",
        ),
        (
            lambda: Table("Village Idiot", hand="Tutor", players=5, food=1),
            "Lessons",
            "a card in play rules out an occupation",
        ),
    ],
)
def test_cards_and_variants_change_the_rule_that_is_named(arrange, illegal, rule):
    with pytest.raises(IllegalMoveError, match=rule):
        arrange().do(illegal)
