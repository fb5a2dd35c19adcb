"""What is wrong on a sheet is found, with its place, and what is right raises no alarm."""

import csv
import json
import random
from pathlib import Path

import pytest

from farmcalc.errors import InputError
from farmcalc.files.game_file import game_from_dict
from farmcalc.rules.farm import FarmState
from farmcalc.rules.farmyard import STARTING_FARMYARD
from farmcalc.rules.fencing import fenced, pasture_options
from farmcalc.rules.goods import ANIMALS, CLAY, STONE, WOOD
from farmcalc.rules.grid import members
from farmcalc.rules.housing import animals_fit
from farmcalc.rules.points import counts, table_points
from farmcalc.sheets import score_sheet

# One legal farm worth 36: 3 rooms, 3 fields, 7 spaces of pasture, a stable and an unused space.
NAMES = "fields pastures grain vegetables sheep boar cattle unused fenced_stables clay_rooms"
NAMES = [*NAMES.split(), "stone_rooms", "people", "cards", "bonus"]
COUNTS = dict(zip(NAMES, [3, 3, 3, 2, 6, 3, 1, 1, 2, 3, 0, 4, 4, 2], strict=True))
POINTS = dict(zip(NAMES, [2, 3, 1, 2, 3, 2, 1, -1, 2, 3, 0, 12, 4, 2], strict=True))
BOTH = {f"{name} count": n for name, n in COUNTS.items()} | {
    f"{name} points": n for name, n in POINTS.items()
}
BARE = dict.fromkeys(NAMES, 0) | {"people": 2, "clay_rooms": 2}


@pytest.fixture
def games(tmp_path):
    def read(*rows, values=None):
        path = tmp_path / "sheet.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list({key: 0 for row in rows for key in row}))
            writer.writeheader()
            writer.writerows(rows)
        return score_sheet(path, values)

    return read


@pytest.fixture
def score(games):
    return lambda row, values=None: games(row, values=values)[0].players[0]


def codes(score):
    return [problem.code for problem in score.problems]


@pytest.mark.parametrize("row", [COUNTS, POINTS, BOTH])
@pytest.mark.parametrize("total", [{}, {"total": 36}])
def test_counts_points_or_both(score, row, total):
    found = score(row | total)
    assert (found.categories, found.problems, found.notes) == (POINTS | {"begging": 0}, [], [])


def test_doubt_asks_for_the_flag(score):
    row = dict.fromkeys(NAMES[:7], 2) | {"unused": 0, "people": 3}
    with pytest.raises(InputError, match="--values points or --values counts"):
        score(row)
    assert score(row, "points").total == 17
    assert score(row, "counts").total == 1 + 2 + 1 + 2 + 1 + 1 + 2 + 9
    assert score(row | {"total": 19}).total == 19


def test_a_mixture_is_doubt_too(games):
    with pytest.raises(InputError, match="--values"):
        games(POINTS | {"total": 36}, COUNTS | {"total": 36})


def test_a_wrong_sum(score):
    [problem] = score(POINTS | {"total": 38}).problems
    assert problem.code == "wrong_sum"
    assert problem.message.endswith(
        "sheet.csv, row 2, column O, total: the sheet says 38, but the points add up to 36"
    )


@pytest.mark.parametrize(
    ("category", "points"),
    [
        *[("fields", 0), ("sheep", 5), ("grain", -2), ("unused", 2), ("fenced_stables", 5)],
        *[("fenced_stables", -1), ("stone_rooms", 7), ("clay_rooms", -1), ("people", 13)],
        *[("people", 18), ("people", 0), ("begging", -4), ("horses", 0), ("horses", -2)],
    ],
)
def test_points_that_no_count_gives(score, category, points):
    row = POINTS | {category: points}
    found = score(row | {"total": sum(row.values())})
    assert codes(found) == ["impossible_value"]
    assert f"{category}: no count gives {points}" in found.problems[0].message
    assert found.categories[category] == points


@pytest.mark.parametrize("category", ["grain", "sheep"])
def test_seven_give_three_points_not_four(score, category):
    found = score(BOTH | {f"{category} count": 7, f"{category} points": 4})
    assert codes(found) == ["wrong_points"]
    assert found.categories[category] == 3


def test_a_total_that_follows_wrong_points(score):
    found = score(BOTH | {"sheep points": 4, "total": 37})
    assert codes(found) == ["wrong_points", "wrong_total"]


@pytest.mark.parametrize("text", ["three", "2.5", "2025-05-02", "1,000", "#REF!", "9" * 40])
def test_one_bad_row_does_not_cost_the_others(games, text):
    rows = [POINTS | {"player": name, "total": 36} for name in "ABC"]
    rows[1]["sheep"] = text
    scores = games(*rows)[0].players
    assert [codes(score) for score in scores] == [[], ["unreadable_value"], []]
    assert "row 3, column E, sheep" in scores[1].problems[0].message


def test_numbers_as_people_type_them(score):
    found = score(POINTS | {"cards": "3+2-1", "unused": "(1)", "people": "12 pts", "sheep": "3,0"})
    assert (found.total, found.problems) == (36, [])


def test_a_blank_is_none(score):
    found = score(POINTS | {"cattle": "", "total": 34})
    assert (found.categories["cattle"], found.problems) == (-1, [])
    assert "cattle" in found.notes[0]
    assert "no cattle loses" in score(POINTS | {"cattle": "", "total": 35}).problems[0].message


def test_penalties_without_their_sign(score):
    found = score(POINTS | {"unused": 1, "begging": 3, "total": 33}, "points")
    assert (found.total, found.problems, len(found.notes)) == (33, [], 2)


def test_a_misspelt_header_is_not_guessed_silently(score):
    found = score({name.replace("vegetables", "vegtables"): n for name, n in POINTS.items()})
    assert found.total == 36
    assert "'vegtables' is read as vegetables" in found.notes[0]


def test_a_missing_column_is_noted(score):
    assert "no header for bonus" in score({name: POINTS[name] for name in NAMES[:-1]}).notes[0]


def test_one_column_of_rooms_and_two_of_improvements(score):
    row = {name: n for name, n in COUNTS.items() if name[-5:] not in ("rooms", "cards")}
    row |= {"Rooms": 3, "House": "Stone", "Major improvements": 3, "Minor improvements": 1}
    found = score(row)
    assert (found.categories["stone_rooms"], found.total, found.problems) == (6, 39, [])
    assert codes(score(row | {"House": ""})) == ["missing_value"]


def test_listed_cards_must_add_up(score):
    found = score(POINTS | {"bonus points": 2, "bonus": "Joinery=2; Tutor=1"})
    assert codes(found) == ["wrong_sum"]


def test_horses_are_a_category_only_with_the_moor(games):
    moor, plain = games(COUNTS | {"game": 1, "horses": 0}, COUNTS | {"game": 2, "horses": ""})
    assert moor.players[0].categories["horses"] == -1
    assert "horses" not in plain.players[0].categories


def test_people_in_bed(score):
    assert score(POINTS | {"horses": 1, "people": 10}).problems == []
    assert score(COUNTS | {"horses": 1, "in bed": 1}).categories["people"] == 10
    assert "1 lay in bed" in score(COUNTS | {"horses": 1, "total": 35}).problems[0].message


def test_ranks_and_tie_breaks(games):
    rows = [POINTS | {"tiebreak": n} for n in (2, 2, 1)]
    assert [score.rank for score in games(*rows)[0].players] == [1, 1, 3]
    with_moor = [row | {"horses": 1} for row in rows]
    assert [score.rank for score in games(*with_moor)[0].players] == [1, 1, 1]
    first, _ = games(POINTS | {"rank": 1}, POINTS | {"rank": 2, "bonus": 9})[0].players
    assert "the points make it 2" in first.notes[0]


@pytest.mark.parametrize("again", [{"game": 1}, {"game": 2}])
def test_a_duplicate_game_is_a_note(games, again):
    rows = [POINTS | {"game": 1, "player": name, "bonus": n} for n, name in enumerate("AB")]
    first, second = games(*rows, *[row | again for row in reversed(rows)])
    assert [score.notes for score in first.players] == [[], []]
    assert "duplicate of game 1" in second.players[0].notes[0]
    assert not any(score.problems for score in second.players)


def test_one_players_equal_score_is_no_duplicate(games):
    ann = POINTS | {"player": "Ann"}
    ben = POINTS | {"player": "Ben", "game": 2, "bonus": 0}
    assert [s.notes for s in games(ann | {"game": 1}, ann | {"game": 2}, ben)[1].players] == [
        [],
        [],
    ]


def test_a_player_without_scores(games):
    ann = {"game": 1, "player": "Ann"} | POINTS
    [game] = games(ann, {"player": "Ben"}, {"player": "Cy", "total": 30})
    assert "'Ben' has no scores" in game.players[0].notes[0]
    assert [codes(score) for score in game.players] == [[], ["missing_value"]]


def test_seven_players(games):
    [game] = games(*[POINTS | {"game": 1, "player": name} for name in "ABCDEFG"])
    assert codes(game.players[6]) == ["too_many_players"]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"fields": 10, "clay_rooms": 10}, "but a farm has 15"),
        ({"people": 6}, "at most 5"),
        ({"stone_rooms": 2}, "one material"),
        ({"pastures": 0}, "only fenced if there is a pasture"),
        ({"sheep": 10**9}, "1,000,000,000 sheep"),
        ({"unused": 10**9}, "but a farm has 15"),
    ],
)
def test_no_card_explains_these(score, changes, words):
    found = score(COUNTS | changes, "counts")
    assert codes(found) == ["impossible_farm"]
    assert words in found.problems[0].message


@pytest.mark.parametrize(
    ("legal", "change", "words"),
    [
        # The house, four stables, and nothing else.
        ({"unused": 9, "sheep": 5}, {"sheep": 6}, "room for the animals"),
        ({"unused": 9}, {"unused": 8}, "cannot fill"),
        # Twelve spaces with four stables hold 24 * 16, and the house one more.
        ({"pastures": 1, "fenced_stables": 4, "unused": 1, "sheep": 385}, {"sheep": 386}, "room"),
        # One pasture takes one kind; the others have only the house.
        (
            {"pastures": 1, "fenced_stables": 4, "unused": 1, "sheep": 8, "boar": 1},
            {"boar": 2},
            "room",
        ),
        # Five single pastures take 15 fences, and six take 17.
        ({"pastures": 5, "unused": 8}, {"pastures": 6, "unused": 7}, "at most 5 pastures"),
        # Five pastures never cover six spaces.
        ({"pastures": 5, "fenced_stables": 4, "unused": 8}, {"unused": 7}, "cannot fill"),
    ],
)
def test_the_very_edge_of_what_is_legal_without_cards(score, legal, change, words):
    at_the_edge = score(BARE | legal, "counts")
    assert (at_the_edge.problems, at_the_edge.notes) == ([], [])
    beyond = score(BARE | legal | change, "counts")
    assert beyond.problems == []
    assert words in beyond.notes[0]


def test_forests_and_extensions_of_the_moor(score):
    wooded = score(BARE | {"horses": 1, "unused": 1}, "counts")
    assert (wooded.problems, wooded.notes) == ([], [])
    extended = score(BARE | {"horses": 1, "unused": 15}, "counts")
    assert extended.problems == []
    assert "could explain" in extended.notes[0]


def random_farm(rng):
    """Play legal moves at random, and then take in animals until no more fit."""
    yard = STARTING_FARMYARD
    for _ in range(rng.randint(0, 22)):
        part = rng.choice(["rooms", "fields", "stables", "fences"])
        if part == "fences":
            shapes = pasture_options(yard, rng.randint(1, 15))
            yard = fenced(yard, rng.choice(shapes)) if shapes else yard
        elif sites := members(getattr(yard, f"{part[:-1]}_sites")()):
            yard = yard.changed(**{part: getattr(yard, part) | 1 << rng.choice(sites)})
    farm = FarmState("", yard)
    farm.house = rng.choice([WOOD, CLAY, STONE])
    for animal in rng.choices(ANIMALS[:3], k=60):
        farm.goods[animal] += 1
        farm.goods[animal] -= not animals_fit(farm)
    return farm


def test_no_legal_farm_raises_an_alarm(games):
    rng = random.Random(2)
    farms = [random_farm(rng) for _ in range(300)]
    for values, numbers in (("counts", counts), ("points", table_points)):
        rows = [
            {"game": n, "player": f"P{n}", **numbers(farm, False), "cards": 0, "bonus": 0}
            for n, farm in enumerate(farms)
        ]
        scores = [game.players[0] for game in games(*rows, values=values)]
        assert [(s.problems, s.notes) for s in scores] == [([], [])] * len(farms)
        assert [s.total for s in scores] == [sum(table_points(f, False).values()) for f in farms]


def test_the_reference_games_are_possible(games, shared):
    lines = (shared / "oracle/end_states.jsonl").read_text("utf-8").splitlines()
    rows = [
        {"game": number, **counts(farm, False), "cards": 0, "bonus": 0}
        for number, line in enumerate(lines)
        for farm in game_from_dict(json.loads(line)).position.farms
    ]
    found = games(*rows)
    assert len(found) == 200
    assert [score.problems for game in found for score in game.players if score.problems] == []


def test_the_example_with_faults(cli):
    path = Path(__file__).parents[2] / "datasets/sheets/season_with_faults.csv"
    run = cli("score", path, "--json")
    players = [player for game in run.json["games"] for player in game["players"]]
    assert run.status == 1
    assert [problem["code"] for player in players for problem in player["problems"]] == [
        "wrong_sum", "impossible_value", "impossible_farm",
    ]  # fmt: skip
    assert [len(player["notes"]) for player in players] == [0, 0, 0, 1, 0, 0, 1, 0]
