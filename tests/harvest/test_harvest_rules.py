import csv
import json
import re

import pytest
from table import Table

from farmcalc import Farm
from farmcalc import vocabulary as v
from farmcalc.cards import CARDS
from farmcalc.files.game_file import game_from_dict
from farmcalc.planning import harvest
from farmcalc.planning.harvest import harvests_ahead, plan_harvest
from farmcalc.rules.bonuses import Bonus, CountsAs, NotedBonus
from farmcalc.rules.goods import NAMES, bundle

BARE = ". . . . . / R . . . . / R . . . ."
THREE_ROOMS = "R . . . . / R . . . . / R . . . ."
PASTURES = ". . 1 1S 2 / R . 1 1 2S / R . . . ."
BILLION = 10**9


def game(farmyard=BARE, cards=(), moor=False, solo=False, round=14, house="wood", **rest):
    counts = {key: rest.pop(key) for key in ("newborns", "people_in_bed", "begging") if key in rest}
    player = {"farmyard": farmyard, "house": house, "people": rest.pop("people", 2), **counts}
    player |= {"cards": list(cards), "goods": rest}
    settings = {"expansions": ["moor"] * moor, "player_count": 1 if solo else None, "round": round}
    return {"players": [player], **settings}


def plan(*arguments, **keys):
    return plan_harvest(game_from_dict(game(*arguments, **keys)).position)


def left(plan):
    return {NAMES[good]: amount for good, amount in bundle(plan.after.goods)}


def counted(name, counter):
    return {"name": name, "counter": counter}


@pytest.fixture
def run(cli, tmp_path):
    def run(document, *flags):
        path = tmp_path / "farms.json"
        path.write_text(json.dumps(document))
        return cli("harvest", path, *flags)

    return run


def test_two_adults_and_a_child_born_in_a_harvest_round_eat_five_food():
    fed = plan(people=3, newborns=1, food=6)
    assert (fed.food_needed, fed.begging, left(fed)) == (5, 0, {"food": 1})


def test_a_solo_adult_eats_three_and_a_newborn_still_one():
    assert plan(people=3, newborns=1, solo=True).food_needed == 7


def test_a_child_born_before_a_harvest_round_eats_as_an_adult():
    later = plan(people=3, newborns=1, round=5)
    assert (later.round, later.food_needed) == (7, 6)
    assert "adult" in later.notes[0]


def test_the_joinery_takes_one_wood_for_two_food_once():
    fed = plan(cards=["Joinery"], wood=3)
    assert (fed.begging, left(fed)) == (2, {"wood": 2})


def test_round_14_ends_with_the_sixth_harvest():
    plans = harvests_ahead(game_from_dict(game(round=1)).position)
    assert [plan.round for plan in plans] == [4, 7, 9, 11, 13, 14]
    assert plans[-1].after.begging == 6 * 4


def test_animals_give_no_food_without_a_card_and_grain_is_not_baked():
    assert plan(PASTURES, sheep=4).begging == 4
    assert plan(cards=["Clay Oven"], grain=1).begging == 3


def test_the_crop_of_this_field_phase_can_be_eaten():
    fed = plan("Fg3 Fv1 . . . / R . . . . / R . . . .", ["Fireplace"], food=1)
    assert (fed.begging, left(fed)) == (0, {})
    assert fed.to_dict()["after"]["farmyard"][0] == "Fg2 F . . ."


def test_the_last_animal_is_cooked_for_a_single_missing_food():
    fed = plan(cards=["Fireplace"], food=3, sheep=1)
    assert (fed.begging, left(fed)) == (0, {"food": 1})


def test_a_breeding_pair_is_spared_if_something_else_can_pay():
    fed = plan(PASTURES, ["Fireplace"], sheep=5, boar=2)
    assert left(fed) == {"sheep": 4, "boar": 3}


def test_an_animal_is_given_up_to_make_room_for_a_better_newborn():
    fed = plan(". . . . 1 / R . . . 2 / R . . . .", food=4, sheep=3, boar=2)
    assert left(fed) == {"sheep": 2, "boar": 3}
    assert "Release 1 sheep, to make room" in fed.steps


def test_without_room_nothing_is_born():
    assert left(plan(". . . . 1 / R . . . . / R . . . .", food=4, sheep=3)) == {"sheep": 3}


@pytest.mark.parametrize(
    ("farmyard", "card", "goods", "expected"),
    [
        (PASTURES, "Loom", {"sheep": 4}, {"food": 2, "sheep": 5}),
        (PASTURES, "Butter Churn", {"sheep": 6, "cattle": 1}, {"food": 2, "sheep": 7, "cattle": 1}),
        ("Fg1 Fv1 F . . / R . . . . / R . . . .", "Three-Field Rotation", {},
         {"food": 3, "grain": 1, "vegetables": 1}),
        ("Fg1 Fv1 . . . / R . . . . / R . . . .", "Three-Field Rotation", {},
         {"grain": 1, "vegetables": 1}),
        ("Fg3 Fg1 Fv2 . . / R . . . . / R . . . .", "Scythe Worker", {},
         {"grain": 3, "vegetables": 1}),
        (BARE, {"name": "Beanfield", "vegetables": 2}, {}, {"vegetables": 1}),
        (BARE, "Sheep Walker", {"sheep": 1}, {"sheep": 1}),
    ],
)  # fmt: skip
def test_base_cards_in_the_field_phase(farmyard, card, goods, expected):
    assert left(plan(farmyard, [card], food=4, **goods)) == expected


def test_the_clearing_spade_spreads_crops_only_when_that_helps():
    fields = "Fg3 F F . . / R . . . . / R . . . ."
    assert plan(fields, ["Clearing Spade"], food=1).begging == 0
    assert plan(fields, ["Clearing Spade"], food=4).steps == ["Reap 1 grain", "Pay 4 food"]


def test_the_grocer_needs_food_before_he_brings_any():
    cards = ["Cooking Hearth", counted("Grocer", 1)]
    assert plan(cards=cards).begging == 4
    assert plan(cards=cards, food=1).begging == 1


@pytest.mark.parametrize(
    ("house", "cards", "fuel"),
    [
        ("wood", [], 3), ("clay", [], 2), ("stone", [], 1), ("wood", ["Heating Oven"], 2),
        ("wood", ["Tiled Oven"], 1), ("stone", ["Tiled Oven", "Heating Oven"], 0),
        ("wood", ["Oven Installation"], 0), ("wood", ["Peat Hut"], 4),
    ],
)  # fmt: skip
def test_fuel_needed_for_three_rooms(house, cards, fuel):
    assert plan(THREE_ROOMS, cards, moor=True, house=house).fuel_needed == fuel


def test_nothing_is_heated_without_the_moor():
    fed = plan(THREE_ROOMS, food=4, wood=3)
    assert (fed.fuel_needed, fed.people_in_bed, left(fed)) == (0, 0, {"wood": 3})


def test_the_only_wood_goes_to_food_before_it_goes_to_warmth():
    fed = plan(cards=["Joinery"], moor=True, food=2, fuel=1, wood=1)
    assert (fed.begging, fed.people_in_bed) == (0, 1)


def test_fuel_that_keeps_nobody_out_of_bed_is_saved():
    fed = plan(THREE_ROOMS, moor=True, food=4, fuel=1)
    assert (fed.people_in_bed, fed.fuel_short, left(fed)) == (2, 2, {"fuel": 1})


def test_begging_and_beds_are_what_this_harvest_adds():
    fed = plan(moor=True, people=3, people_in_bed=1, begging=2, food=5, fuel=1)
    assert (fed.begging, fed.after.begging) == (1, 3)
    assert (fed.people_in_bed, fed.after.people_in_bed) == (1, 2)


def test_sheep_count_for_the_spinning_mill_even_if_they_are_then_cooked():
    fed = plan(PASTURES, ["Spinning Mill", "Fireplace"], moor=True, sheep=4)
    assert (fed.fuel_needed, fed.begging, fed.people_in_bed) == (0, 0, 0)


def test_the_winter_storehouse_works_between_payments_but_not_within_one():
    fed = plan(THREE_ROOMS, [counted("Winter Storehouse", 3)], moor=True)
    assert (fed.begging, fed.people_in_bed) == (2, 1)


def test_the_winter_storehouse_is_used_before_the_peat_iron_adds_its_fuel():
    cards = [counted("Winter Storehouse", 1), "Peat Iron"]
    assert plan("R M M . . / R . . . . / R . . . .", cards, moor=True, food=4).people_in_bed == 0


def test_points_bought_in_the_harvest_are_noted_with_their_card():
    fed = plan(cards=["Village Church", "Administration"], moor=True, food=9, fuel=4)
    assert fed.after.bonuses == {"M005": 1, "M074": 1}
    assert left(fed) == {"food": 4, "fuel": 1}


@pytest.mark.parametrize(("round", "wood"), [(11, 0), (13, 3)])
def test_the_workbench_pays_only_in_the_last_two_harvests(round, wood):
    fed = plan(cards=["Workbench"], moor=True, round=round, food=4, fuel=2)
    assert left(fed).get("wood", 0) == wood
    assert "depends on the round" in fed.notes[0]


def test_notes_name_what_is_not_modelled_or_not_given():
    notes = plan(cards=["Wild Harvest", "Cooperative Store"], moor=True).notes
    assert re.match("Wild Harvest: .* not modelled", notes[0])
    assert "counter" in notes[1]


def test_every_base_and_moor_card_that_names_a_harvest_declares_its_part(shared):
    elsewhere = {"Dutch Windmill", "Pig Breeder", "Fallow Fields", "No-Till Farming"}
    with open(shared / "rules" / "cards.csv", encoding="utf-8") as file:
        named = [
            CARDS[row["id"]]
            for row in csv.DictReader(file)
            if re.search(r"\bharvest\b|any time|\bbreed|\bheat(ed)?\b", row["text"], re.I)
            and row["id"] in CARDS
        ]
    named = [card for card in named if card.box in ("base", "moor")]
    silent = [c.name for c in named if not set(c.families) - {Bonus, NotedBonus, CountsAs}]
    assert len(named) > 40
    assert set(silent) <= elsewhere


def test_a_billion_of_everything_is_planned_exactly():
    plenty = dict.fromkeys(["wood", "grain", "vegetables", "sheep"], BILLION)
    fed = plan(". . . . 1 / R . . . . / R . . . .", ["Fireplace", "Joinery"], **plenty)
    assert fed.proven
    # Three sheep fit: two are kept, and breed.
    assert left(fed) == {**plenty, "sheep": 3, "food": 2 * (BILLION - 2) - 4}


def test_a_search_that_is_cut_short_says_so_and_still_feeds_everyone(monkeypatch):
    monkeypatch.setattr(harvest, "MOST_STEPS", 600)
    fed = plan(PASTURES, ["Fireplace", "Sheep Walker"], people=5, sheep=9, boar=4, grain=9)
    assert (fed.proven, fed.begging) == (False, 0)
    assert "a better plan may exist" in fed.notes[-1]


def test_the_command_prints_the_fixed_keys_and_a_farm_that_can_be_read_again(run):
    result = run(game(PASTURES, ["Fireplace"], people=3, newborns=1, sheep=6), "--json")
    player = result.json["games"][0]["players"][0]
    assert result.status == 0
    facts = [player[key] for key in ("food_needed", "fuel_needed", "begging", "people_in_bed")]
    assert facts == [5, 0, 0, 0]
    assert player["plan"] == ["Fireplace: cook 3 sheep for 6 food", "Pay 5 food", "Breed 1 sheep"]
    again = run({"players": [player["after"]]}, "--json").json["games"][0]["players"][0]
    assert again["food_needed"] == 6


def test_ahead_shows_the_shortage_of_each_remaining_harvest(run):
    farms = game("Fg2 . . . . / R . . . . / R . . . .", moor=True, food=4, wood=3)
    player = run(farms, "--json", "--ahead", "--round", 10).json["games"][0]["players"][0]
    short = [(row["round"], row["begging"], row["fuel_short"]) for row in player["ahead"]]
    assert short == [(11, 0, 0), (13, 2, 1), (14, 4, 2)]
    assert "Fuel short" in run(farms, "--ahead", "--round", 10).out


def test_an_impossible_farm_is_planned_and_reported(run):
    result = run(game(sheep=BILLION, food=4))
    assert result.status == 1
    assert "Release 999999999 sheep" in result.out
    assert "problem: " in result.out


def test_a_crowd_is_refused(run):
    result = run(game(people=BILLION))
    assert (result.status, result.out) == (2, "")
    assert "20 people at most" in result.err


def test_a_vast_pen_with_vaster_herds_still_gets_a_plan():
    herds = dict.fromkeys(["sheep", "boar", "cattle"], BILLION)
    fed = plan(cards=[{"name": "Pen Builder", "wood": 500}], food=4, **herds)
    assert sum(left(fed).values()) == 2 * 500 + 1
    assert not fed.proven


def test_no_proof_is_claimed_where_goods_cost_points():
    fed = plan(cards=["Mayor Candidate"], food=4, wood=2)
    assert not fed.proven
    assert "Mayor Candidate" in fed.notes[-1]


@pytest.mark.parametrize("name", ["Hayward", "Mason", "Salter", "Whisky Distiller", "Moor Fire"])
def test_an_any_time_use_that_plans_leave_out_gets_one_note(name):
    (note,) = plan(cards=[name], moor=True).notes
    assert re.match(f"{name}: .* not modelled", note)


def test_the_limited_exchanges_of_one_card_share_their_uses_as_in_a_game():
    either = [
        v.Exchange(v.goods(**{good: 1}), v.goods(food=2), per_harvest=1)
        for good in ("wood", "clay")
    ]
    pedlar = v.occupation("Pedlar", *either)
    assert Farm(cards=[pedlar], wood=1, clay=1).harvest(round=4).begging == 2
    table = Table(pedlar, wood=1, clay=1, round=4).wait_for("1 wood for 2 food")
    assert not table.do("exchange 1 wood").offers("1 clay for 2 food")
