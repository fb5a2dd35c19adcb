import json
import random
from itertools import product

import pytest

from farmcalc.files.game_file import game_from_dict
from farmcalc.planning.fences import plan_fences
from farmcalc.planning.layouts import layouts
from farmcalc.rules.goods import BOAR, CATTLE, SHEEP, WOOD, goods
from farmcalc.rules.housing import animals_fit
from farmcalc.scoring.scorer import points
from farmcalc.scoring.tally import replacing
from farmcalc.scoring.validator import problems

START = ". . . . . / R . . . . / R . . . ."
TWO_FREE = "F F F F F / R F F F . / R R R R ."


def player(farmyard=START, cards=(), name="Ann", **supply):
    entry = {"farmyard": farmyard, "cards": list(cards), "goods": supply}
    return {"name": name, "house": "wood", "people": 2, **entry}


def position_of(*arguments, variants=(), **supply):
    game = {"players": [player(*arguments, **supply)], "variants": list(variants)}
    return game_from_dict(game).position


def plans_for(*arguments, free=0, count=3, **supply):
    position = position_of(*arguments, **supply)
    return plan_fences(position.farms[0], position, free=free, count=count)


def test_four_wood_go_around_the_stable():
    best = plans_for(". . . . S / R . . . . / R . . . .", wood=4, sheep=5)[0]
    yard = best.farm.farmyard
    assert yard.pastures == [yard.grid.mask("E1")]
    # Pastures go from -1 to 1, the stable is worth 1, and 5 sheep give 1 more than 2 do.
    assert (best.wood, best.gain, best.homeless, best.capacity) == (4, 4, (), 5)


def test_two_kinds_need_two_pastures():
    best, second = plans_for(TWO_FREE, wood=7, sheep=2, boar=3)[:2]
    assert (best.fences, best.homeless) == (7, ())
    assert (second.fences, second.homeless) == (6, goods(sheep=1))


def test_the_farm_that_was_asked_about_is_unchanged():
    position = position_of(wood=6, sheep=9)
    farm = position.farms[0]
    plan_fences(farm, position)
    assert (farm.farmyard.fences, farm.goods[WOOD], farm.goods[SHEEP]) == (0, 6, 9)


def test_a_divided_pasture_keeps_its_sheep():
    [plan] = plans_for("F F F F F / R F F F 1 / R R R R 1", wood=1, sheep=2)
    assert (plan.fences, plan.gain, plan.farm.goods[SHEEP]) == (1, 1, 2)


def test_wood_for_the_joinery_is_not_spent_for_less():
    # Three more fences gain 2 points, and lose the 2 that the Joinery gives for 5 wood.
    assert plans_for(TWO_FREE, ["Joinery"], wood=9)[0].fences == 4
    assert plans_for(TWO_FREE, wood=9)[0].fences == 7


def test_free_fences_need_no_wood():
    best = plans_for(TWO_FREE, wood=4, free=3)[0]
    assert (best.fences, best.wood) == (7, 4)


@pytest.mark.parametrize(
    ("card", "paid"), [("Hedge Keeper", goods(wood=4)), ("Rammed Clay", goods(wood=4, clay=3))]
)
def test_cards_change_the_bill_for_two_single_pastures(card, paid):
    best = plans_for(TWO_FREE, [card], wood=4, clay=5)[0]
    assert (best.fences, best.paid) == (7, paid)


def test_the_house_rule_of_one_pasture_for_each_kind():
    plans = plans_for(TWO_FREE, wood=7, sheep=5, variants=["one-pasture-per-kind"])
    kept = {plan.fences: plan.farm.goods[SHEEP] for plan in plans}
    assert kept == {4: 3, 6: 5, 7: 3}


def test_under_strict_adjacency_the_first_pasture_adjoins_the_house():
    position = position_of(wood=4, variants=["strict-adjacency"])
    [plan] = plan_fences(position.farms[0], position)
    yard = plan.farm.farmyard
    assert yard.grid.phrase(yard.pastured) in ("A1", "B2", "B3")


def test_a_fence_that_a_card_has_taken_is_not_planned_with():
    square = "F F F 1 2 / R F . 3 3 / R R R R R"  # 11 fences; C2 takes 3 more, and dividing 1
    assert max(plan.fences for plan in plans_for(square, wood=9)) == 4
    assert max(plan.fences for plan in plans_for(square, ["Bear Trap"], wood=9)) == 3


def best_by_brute_force(position):
    farm = position.farms[0]
    totals = []
    for fences, _ in layouts(farm.farmyard, farm.goods[WOOD]):
        built = farm.copy()
        built.farmyard = farm.farmyard.changed(fences=fences)
        built.goods[WOOD] -= (fences & ~farm.farmyard.fences).bit_count()
        for herd in product(*[range(farm.goods[kind] + 1) for kind in (SHEEP, BOAR, CATTLE)]):
            built.goods[SHEEP], built.goods[BOAR], built.goods[CATTLE] = herd
            if animals_fit(built):
                totals.append(points(replacing(position, farm, built))[0].total)
    return max(totals)


@pytest.mark.parametrize("seed", range(12))
def test_the_best_plan_is_legal_and_as_good_as_brute_force(seed):
    rng = random.Random(seed)
    a, b, c, d = [rng.choice("..S") for _ in range(4)]
    cards = rng.sample(["Loom", "Joinery", "Drinking Trough", "Organic Farmer"], rng.randint(0, 2))
    herd = {"sheep": rng.randint(0, 7), "boar": rng.randint(0, 4), "cattle": rng.randint(0, 3)}
    rows = f"F F F {a} {b} / R F F {c} {d} / R R R R ."
    position = position_of(rows, cards, wood=rng.randint(4, 13), **herd)
    farm = position.farms[0]
    plans = plan_fences(farm, position)
    assert plans[0].points == best_by_brute_force(position)
    for plan in plans:
        assert problems(plan.farm, replacing(position, farm, plan.farm)) == []


def test_the_command_draws_the_layouts(cli):
    run = cli("fences", "--farmyard", TWO_FREE, "--wood", 7, "--sheep", 6)
    assert run.status == 0
    assert "├───┤" in run.out
    assert "no room for 1 sheep" in run.out


def test_json_holds_a_farm_that_can_be_scored(cli, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps({"players": [player(), player(TWO_FREE, name="[b]Ben", wood=6)]}))
    [ben] = cli("fences", path, "--player", "[B]ben", "--json").json["games"][0]["players"]
    best = ben["layouts"][0]
    assert best["pastures"] == [{"spaces": ["E2", "E3"], "stables": 0, "capacity": 4}]
    assert points(game_from_dict({"players": [best["after"]]}).position)[0].total == best["points"]
    assert "[b]Ben: 6 wood" in cli("fences", path, "--player", 2).out


def test_a_billion_sheep(cli):
    run = cli("fences", "--wood", 4, "--sheep", 10**9, "--json")
    assert run.json["games"][0]["players"][0]["layouts"][0]["homeless"] == {"sheep": 10**9 - 3}


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--wood", 3], 0, "takes 4 fences"),
        (["--wood", 9, "--farmyard", "F F F F F / R F F F F / R R R R R"], 0, "no pasture"),
        (["--wood", 4, "--farmyard", "F . . . F / R . . . . / R . . . ."], 1, "problem"),
        (["--wood", 4, "--farmyard", "R R"], 2, "3 rows"),
        (["--wood", 4, "--player", "Eve"], 2, "no player 'Eve'"),
        (["--wood", -1], 2, "--wood"),
        (["missing.toml"], 2, "no such file"),
        ([], 2, "--wood 9"),
    ],
)
def test_the_command_explains_itself(cli, arguments, status, words):
    run = cli("fences", *arguments)
    assert run.status == status
    assert words in run.out + run.err


def test_a_card_that_plans_leave_out_is_named(cli, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps({"players": [player(TWO_FREE, ["Wood Palisades"], wood=4)]}))
    assert "Wood Palisades" in cli("fences", path).out


def test_plot(cli, tmp_path):
    assert cli("fences", "--wood", 4, "--plot", tmp_path / "fences.svg").status == 0
    assert "<svg" in (tmp_path / "fences.svg").read_text()
