import pytest
from table import Table

MAJOR = "Major Improvement"


@pytest.mark.parametrize(
    ("label", "cost", "points"),
    [
        ("Fireplace (2 clay)", {"clay": 2}, 1),
        ("Fireplace (3 clay)", {"clay": 3}, 1),
        ("Cooking Hearth (4 clay)", {"clay": 4}, 1),
        ("Cooking Hearth (5 clay)", {"clay": 5}, 1),
        ("Well", {"wood": 1, "stone": 3}, 4),
        ("Clay Oven", {"clay": 3, "stone": 1}, 2),
        ("Stone Oven", {"clay": 1, "stone": 3}, 3),
        ("Joinery", {"wood": 2, "stone": 2}, 2),
        ("Pottery", {"clay": 2, "stone": 2}, 2),
        ("Basketmaker's Workshop", {"reed": 2, "stone": 2}, 2),
    ],
)
def test_cost_and_points(label, cost, points):
    plenty = dict.fromkeys(("wood", "clay", "reed", "stone"), 9)
    table = Table(**plenty).use(MAJOR, f"build {label}")
    assert table.goods == {good: 9 - cost.get(good, 0) for good in plenty}
    assert table.game.scores()[0].categories["cards"] == points


@pytest.mark.parametrize(
    ("card", "rates", "bread"),
    [
        ("MAJ01", (2, 2, 2, 3), 2),
        ("MAJ02", (2, 2, 2, 3), 2),
        ("MAJ03", (3, 2, 3, 4), 3),
        ("MAJ04", (3, 2, 3, 4), 3),
    ],
)
def test_cooking_and_baking(card, rates, bread):
    for good, food in zip(("vegetable", "sheep", "boar", "cattle"), rates, strict=True):
        assert Table(card, **{good: 1}).do(f"cook 1 {good} for {food} food").goods == {"food": food}
    table = Table(card, grain=5, round=3).use("Grain Utilization", "bake 5 grain")
    assert table.goods == {"food": 5 * bread}


def test_a_returned_fireplace_can_be_built_again():
    table = Table("MAJ01", clay=2)
    table.use(MAJOR, "build Cooking Hearth (5 clay) by returning Fireplace (2 clay)")
    assert (table.cards, table.goods) == (["Cooking Hearth"], {"clay": 2})
    assert table.to_round(2).use(MAJOR).cards == ["Cooking Hearth", "Fireplace"]


@pytest.mark.parametrize(("round", "rounds"), [(1, [2, 3, 4, 5, 6]), (12, [13, 14])])
def test_well(round, rounds):
    table = Table(wood=1, stone=3, round=round).use(MAJOR)
    assert table.income("food") == dict.fromkeys(rounds, 1)


def test_ovens_bake_when_built_and_have_limits():
    table = Table(clay=4, stone=4, grain=9).use(MAJOR, "build Clay Oven")
    assert not table.offers("bake 2")
    assert table.do("bake 1 grain").goods["food"] == 5
    table.to_round(2).use(MAJOR)
    assert not table.offers("bake 4")
    assert table.do("bake 3 grain").goods["food"] == 5 + 5 + 4 + 4


@pytest.mark.parametrize(
    ("card", "good", "food", "steps"),
    [
        ("Joinery", "wood", 2, (3, 5, 7)),
        ("Pottery", "clay", 2, (3, 5, 7)),
        ("Basketmaker's Workshop", "reed", 3, (2, 4, 5)),
    ],
)
def test_crafts(card, good, food, steps):
    table = Table(card, round=4, **{good: 3})
    assert not table.offers(card)
    table.wait_for(card).do(f"exchange 1 {good} for {food} food")
    assert (table.offers(card), table.me.begging) == (False, 4 - food)
    assert table.wait_for(card).game.round == 7
    for points, amount in enumerate(steps):
        assert [Table(card, **{good: n}).bonus() for n in (amount - 1, amount)] == [
            points, points + 1,
        ]  # fmt: skip
