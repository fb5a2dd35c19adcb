"""The scoring table, ranks, claims and notes."""

import pytest
from scoring.farms import FULL, bonus, player, score, scores

from farmcalc.rules.points import points_for

TABLE = {
    "fields": [-1, -1, 1, 2, 3, 4, 4],
    "pastures": [-1, 1, 2, 3, 4, 4],
    "grain": [-1, 1, 1, 1, 2, 2, 3, 3, 4, 4],
    "vegetables": [-1, 1, 2, 3, 4, 4],
    "sheep": [-1, 1, 1, 1, 2, 2, 3, 3, 4, 4],
    "boar": [-1, 1, 1, 2, 2, 3, 3, 4, 4],
    "cattle": [-1, 1, 2, 2, 3, 3, 4, 4],
    "horses": [-1, 1, 2, 3, 4, 5, 6],
    "fenced_stables": [0, 1, 2, 3, 4, 4],
}


@pytest.mark.parametrize("category", TABLE)
def test_table(category):
    assert [points_for(category, n) for n in range(len(TABLE[category]))] == TABLE[category]


def test_the_starting_farm_scores_minus_14():
    assert score().total == -14


def test_crops_count_on_fields_and_cards():
    assert score(yard="Fg3 . . . . / R . . . . / R . . . .").categories["grain"] == 1
    beans = score({"name": "Beanfield", "vegetables": 2}, yard="F . . . . / R . . . . / R . . . .")
    assert (beans.categories["vegetables"], beans.categories["fields"]) == (2, -1)


def test_only_fenced_stables_score():
    assert score().categories["fenced_stables"] == 0
    assert score(yard="S . 1S 1S 1S / R . . . . / R . . . .").categories["fenced_stables"] == 3


def test_only_fences_enclose():
    assert score(yard="F F F . . / R . F . . / R R R . .").categories["pastures"] == -1


@pytest.mark.parametrize("name", ["Mantelpiece", "Mantlepiece"])
def test_negative_points(name):
    found = score(name, more={"bonus_points": -2}).categories
    assert (found["cards"], found["bonus"]) == (-3, -2)


def test_a_traveling_card_scores_nothing():
    found = score("B008")
    assert found.total == -14
    assert "passed on" in found.notes[0]


def test_the_moor():
    assert "horses" not in score().categories
    (found,) = scores(player(people=3, more={"people_in_bed": 2}), moor=True)
    assert (found.categories["horses"], found.categories["people"]) == (-1, 5)


def test_ranks_and_tie_breaks():
    players = [player(wood=2), player(clay=1, reed=1), player(food=9), player(people=3)]
    assert [found.rank for found in scores(*players)] == [2, 2, 4, 1]
    assert [found.rank for found in scores(*players, moor=True)] == [2, 2, 2, 1]
    assert [found.rank for found in scores(*players, variants=["tournament"])] == [2, 2, 2, 1]


def test_exactly_42_wins_at_the_space_diner():
    players = [player("X13", more={"bonus_points": 70}), player(more={"bonus_points": 56})]
    assert [(found.total, found.rank) for found in scores(*players)] == [(56, 2), (42, 1)]


def test_claims():
    assert not score(more={"claimed": -14}).problems
    claim = {"grain": 4, "sheep": -1, "horses": -1, "total": -9}
    assert [p.message for p in score(grain=7, more={"claimed": claim}).problems] == [
        "grain: claimed 4, but it is 3",
        "horses: claimed -1, but it is 0; horses are not scored in this game",
        "total: claimed -9, but it is -10",
    ]


def test_a_bonus_that_the_farm_cannot_show_is_asked_for():
    assert '{ name = "Tutor", bonus = N }' in score("Tutor").notes[0]
    given = score({"name": "Tutor", "bonus": 2}, "Grocer", "Hedge Keeper")
    assert (given.categories["bonus"], given.notes) == (2, [])
    assert not score({"name": "Tutor", "bonus": 0}).notes
    assert "part of bonus_points" in score("Tutor", more={"bonus_points": 2}).notes[0]
    assert "Chapel" in scores(player("Chapel"), player())[1].notes[0]
    assert not score("Butler").notes
    assert score("Butler", yard=FULL).notes


def test_a_bonus_is_not_counted_twice():
    found = score({"name": "Joinery", "bonus": 2}, wood=5)
    assert found.categories["bonus"] == 2
    assert "worked out" in found.notes[0]


def test_missing_farms_and_players_are_noted():
    assert not score("House Steward").notes
    assert "only 1 of the 4" in scores(player("House Steward"), player_count=4)[0].notes[0]
    assert "give player_count" in score("Fodder Chamber").notes[0]
    assert "3 or more" in scores(player("Braggart"), player_count=2)[0].notes[0]


def test_an_overlooked_exchange_is_a_note():
    found = score("Sheep Walker", yard="1 . . . . / R . . . . / R . . . .", sheep=2)
    assert found.total == -9
    assert found.notes == [
        "Sheep Walker: turning 1 sheep into 1 boar before scoring would have raised the total to -7"
    ]
    assert not score("Sheep Walker", sheep=1).notes
    assert "releasing 1 cattle" in score("Ox Skull", cattle=1).notes[0]
    assert "Grocer" in score({"name": "Grocer", "counter": 1}, food=1).notes[0]
    assert bonus("Kettle", grain=12) == 0
    assert "Kettle" in score("Kettle", grain=12).notes[0]


def test_teams():
    players = [player(grain=8), player(people=3), player(vegetables=4), player(people=4)]
    lowest = scores(*players, variants=["teams"])
    assert [(found.team.total, found.rank) for found in lowest] == [(-14, 2), (-11, 1)] * 2
    assert lowest[0].to_dict()["team"]["players"] == ("Player 1", "Player 3")
    players = [player(more={"bonus_points": 14 + total}) for total in (30, 10, 30, 60)]
    product = scores(*players, variants=["teams-product"])
    assert [(found.team.total, found.rank) for found in product] == [(900, 1), (600, 2)] * 2
    assert "4 or 6" in scores(*players[:3], variants=["teams"])[0].notes[0]
