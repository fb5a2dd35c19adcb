import pytest

from farmcalc.cards import CARDS
from farmcalc.cards.lookup import cards_named, find_card, reference
from farmcalc.files.game_file import game_from_dict
from farmcalc.rules.card import MAJOR


@pytest.mark.parametrize(
    ("name", "card_id"),
    [
        ("basketmaker’s WORKSHOP", "MAJ10"), ("Basketmakers Workshop", "MAJ10"),
        ("Töpferei", "MAJ09"), ("toepferei", "MAJ09"), ("b99", "B099"), ("Mantlepiece", "B033"),
        ("Greengrocer", "B142"), ("Green Grocer", "C103"), ("Lawn Fertilzer", "D011"),
        ("Field Rotation", "B061"), ("Cultivation", "A002"), ("Crop Rotation Field", "E070"),
    ],
)  # fmt: skip
def test_a_card_is_found_as_people_write_it(name, card_id):
    assert find_card(name).id == card_id


def test_the_expansion_in_play_decides_between_namesakes():
    assert (find_card("Firewood").id, find_card("Firewood", moor=True).id) == ("C075", "M082")


def test_every_card_is_found_by_its_id_and_by_what_a_game_file_calls_it():
    for card in CARDS.values():
        assert cards_named(card.id) == (card,)
        found = find_card(reference(card))
        assert found is card or (card.kind == MAJOR and found.name == card.name)


def test_two_players_with_a_fireplace_get_a_copy_each():
    player = {"farmyard": ". . . . ./R . . . ./R . . . .", "house": "wood", "people": 2}
    farms = game_from_dict({"players": [player | {"cards": ["Fireplace"]}] * 2}).position.farms
    assert [farm.cards[0].id for farm in farms] == ["MAJ01", "MAJ02"]


def test_the_card_command_lists_every_card_of_a_name(cli):
    run = cli("card", "market", "stall", "--json")
    assert [card["id"] for card in run.json["cards"]] == ["B008", "C054"]


def test_the_card_command_shows_cost_and_effect(cli):
    run = cli("card", "Joinery")
    assert "2 wood, 2 stone" in run.out
    assert "1 wood into 2 food" in run.out


def test_a_misspelt_name_gets_suggestions_and_no_guess(cli):
    run = cli("card", "Joinary", "--json")
    assert (run.status, run.out) == (2, "")
    assert "did you mean Joinery" in run.err
