import pytest
from table import PENS, THREE_ROOMS, Table

from farmcalc import Game, InputError

MAJOR = "Major Improvement"
PLENTY = dict.fromkeys(("wood", "clay", "reed", "stone"), 20)
LINKS = [
    ("Lessons (flat)", "Copse"),
    ("Lessons (rising)", "Modest Wish for Children"),
    ("House Building", "Traveling Players"),
]
SIX_ONLY = {"Farm Supplies", "Resource Trade", "Corral", "Side Job", "Improvement"}


def names(game):
    return [space.name for space in game.state.setup.spaces]


def test_setup():
    five, six = Game(5, seed=1), Game(6, seed=1)
    assert [six.goods(seat)["food"] for seat in range(6)] == [2, 3, 3, 3, 3, 3]
    assert (len(names(five)), set(names(six)) - set(names(five))) == (21, SIX_ONLY)
    assert [len(player.hand) for player in six.players] == [14] * 6
    assert [sum(map(len, game.state.stacks)) for game in (five, six)] == [10, 18]


@pytest.mark.parametrize("players", [5, 6])
def test_without_hand_cards_there_is_one_side_job_and_no_lessons(players):
    spaces = names(Game(players, "none", 1))
    assert spaces.count("Side Job") == 1
    assert not [name for name in spaces if "Lessons" in name]


def test_the_moor_leaves_the_copies_out():
    stacks = Game(6, moor=1, seed=1).state.stacks
    assert not [card for stack in stacks for card in stack if card.box == "5-6 players"]


@pytest.mark.parametrize(("used", "blocked"), LINKS + [pair[::-1] for pair in LINKS])
def test_a_linked_space_blocks_its_partner_for_the_round(used, blocked):
    hand = ["Conservator", "Stable Architect"]
    table = Table(hand=hand, yard=THREE_ROOMS, players=5, round=5, food=9, **PLENTY)
    assert blocked in table.spaces()
    table.use(used)
    if not table.at_turn:
        table.do(table.moves[0])
    assert blocked not in table.spaces()
    assert blocked in table.to_round(6).spaces()


def test_booklet_example_blocked_is_not_occupied():
    table = Table("Boat Painter", players=5, wood=5, reed=2).use("House Building", "room A1")
    assert "Traveling Players" not in table.spaces(1)
    table.use("Fishing", seat=1).to_round(2)
    assert (table.goods, table.on_space("Traveling Players")) == ({}, 2)


def test_sleeping_corner_does_not_open_a_blocked_wish():
    table = Table("Sleeping Corner", hand="Priest", yard=THREE_ROOMS, food=1, players=5, round=5)
    assert "Modest Wish for Children" not in table.use("Lessons (rising)").spaces()


@pytest.mark.parametrize(
    ("space", "goods"),
    [
        ("Copse", {"wood": 2}),
        ("Grove", {"wood": 4}),
        ("Riverbank Forest", {"wood": 2, "reed": 1}),
        ("Hollow", {"clay": 6}),
        ("Resource Market", {"wood": 1, "reed": 1, "stone": 1}),
        ("Traveling Players", {"food": 2}),
    ],
)
def test_goods_in_round_two(space, goods):
    assert Table(players=5).to_round(2).use(space).goods == goods


def test_modest_wish_needs_round_five_and_a_room():
    wish = "Modest Wish for Children"
    assert wish not in Table(yard=THREE_ROOMS, players=5, round=4).spaces()
    assert wish not in Table(players=5, round=5).spaces()


def test_animal_market():
    assert Table(players=5).use("Animal Market").moves == ["get 1 food + 1 sheep", "get 1 boar"]
    table = Table(players=5, food=1).use("Animal Market", "pay 1 food for 1 cattle")
    assert table.goods == {"cattle": 1}


def test_farm_supplies_each_once():
    table = Table(players=6, food=3).use("Farm Supplies", "pay 1 food", "plow E1")
    assert table.do("pay 1 food for 1 grain").at_turn
    assert table.goods == {"food": 1, "grain": 1}
    assert "Farm Supplies" not in Table(players=6).spaces()


def test_resource_trade():
    table = Table(players=6).use("Resource Trade")
    assert len(table.moves) == 4
    assert table.do("get 1 clay + 1 reed").goods == {"food": 1, "clay": 1, "reed": 1}


def test_booklet_example_corral():
    assert Table(players=6, yard=PENS, boar=1).use("Corral").goods == {"sheep": 1, "boar": 1}
    assert Table(players=6, yard=PENS, sheep=1, boar=1).use("Corral").goods["cattle"] == 1
    assert "Corral" not in Table(players=6, yard=PENS, sheep=1, boar=1, cattle=1).spaces()


def test_side_job():
    table = Table("Fireplace", players=6, wood=2, grain=1)
    assert table.use("Side Job", "stable E1", "bake 1 grain").goods == {"wood": 1, "food": 2}


def test_improvement_builds_majors_from_round_five():
    assert "Improvement" not in Table(players=6, clay=2, round=4).spaces()
    assert Table(players=6, clay=2, round=5).use("Improvement").cards == ["Fireplace"]
    assert Table(players=6, hand="Lasso", reed=1).use("Improvement").cards == ["Lasso"]


@pytest.mark.parametrize(
    ("top", "copy", "cost"),
    [
        ("MAJ02", "MAJ11", {"clay": 4}),
        ("MAJ04", "MAJ12", {"clay": 6}),
        ("MAJ05", "MAJ13", {"clay": 1, "stone": 3}),
        ("MAJ06", "MAJ14", {"clay": 4, "stone": 1}),
        ("MAJ07", "MAJ15", {"clay": 2, "stone": 3}),
        ("MAJ08", "MAJ16", {"wood": 2, "stone": 3}),
        ("MAJ09", "MAJ17", {"clay": 2, "stone": 3}),
        ("MAJ10", "MAJ18", {"reed": 2, "stone": 3}),
    ],
)
def test_a_copy_is_built_only_once_it_is_uncovered(top, copy, cost):
    def offers(table):
        moves = table.use(MAJOR).game.legal_moves()
        return [move for move in moves if move.card.id == copy and move.paid]

    assert not offers(Table(players=6, **PLENTY))
    table = Table(top, players=6, **PLENTY)
    assert table.do(*offers(table)).goods == {g: 20 - cost.get(g, 0) for g in PLENTY}


def test_a_returned_copy_goes_under_its_original():
    table = Table("MAJ11", players=6, clay=4)
    table.use(MAJOR, "build Cooking Hearth (4 clay) by returning Fireplace (4 clay)")
    assert [card.id for card in table.game.state.stacks[1]] == ["MAJ02", "MAJ11"]


def test_booklet_example_both_joineries():
    assert Table("MAJ08", "MAJ16", players=6, wood=14).bonus() == 6
    table = Table("MAJ08", "MAJ16", players=6, wood=3, round=4).wait_for("Joinery")
    table.do("exchange 1 wood for 2 food", "exchange 1 wood for 2 food")
    assert (table.game.round, table.goods, table.me.begging) == (5, {"wood": 1}, 0)


def test_both_wells():
    table = Table(players=6, round=5, **PLENTY).use(MAJOR, "build Well (1 wood + 3 stone)")
    table.use("Improvement", "build Well (1 clay + 3 stone)")
    assert table.income("food") == dict.fromkeys(range(6, 11), 2)


@pytest.mark.parametrize(
    ("ovens", "grain", "food"), [(("MAJ06", "MAJ14"), 2, 10), (("MAJ07", "MAJ15"), 4, 16)]
)
def test_both_ovens(ovens, grain, food):
    table = Table(*ovens, players=6, grain=9).use("Side Job")
    assert not table.offers(f"bake {grain + 1}")
    assert table.do(f"bake {grain} grain").goods["food"] == food


def test_the_occupations_are_mixed_or_dealt_alone():
    def boxes(**settings):
        return [card.box for card in Game(seed=1, **settings).state.setup.decks["occupations"]]

    assert sorted(boxes(players=5)) == ["5-6 players"] * 48 + ["base"] * 48
    assert boxes(players=6, variants=["five-six-occupations"]) == ["5-6 players"] * 48
    assert boxes(players=4) == ["base"] * 48


@pytest.mark.parametrize(
    ("players", "cards", "variant"),
    [(4, "base", "five-six-occupations"), (5, "none", "five-six-occupations"),
     (2, "none", "isle-of-skye")],
)  # fmt: skip
def test_a_variant_that_cannot_work_is_refused(players, cards, variant):
    with pytest.raises(InputError, match=variant):
        Game(players, cards, variants=[variant])
