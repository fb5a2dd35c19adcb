import codecs
import gzip
import json
import random
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farmcalc.errors import InputError
from farmcalc.files import game_file
from farmcalc.files.game_file import EXAMPLE, game_from_dict, game_to_dict, read_games
from farmcalc.files.text import write_atomically
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import VEGETABLES
from farmcalc.rules.grid import STANDARD
from farmcalc.rules.notation import farmyard_rows, parse_farmyard

ROWS = [". . . . .", "R . . . .", "R . . . ."]
PLAYER = {"name": "Jörg", "farmyard": ROWS, "house": "wood", "people": 2}
GAME = json.dumps({"players": [PLAYER]}, ensure_ascii=False)
TOML = f'[[players]]\nname = "Jörg"\nfarmyard = {json.dumps(ROWS)}\nhouse = "wood"\npeople = 2\n'


@pytest.fixture
def read(tmp_path):
    def read(content, name="game", on_error=None):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_games(path, on_error))

    return read


@pytest.mark.parametrize("text", [GAME, TOML, f"[{GAME}]", f'{{"games": [{GAME}]}}'])
@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: gzip.compress(text.encode()),
        lambda text: f"\n```text\n{text}\n```\n".encode(),
    ],
)
def test_every_format_and_encoding_gives_the_same_farm(read, text, saved):
    [game] = read(saved(text))
    [farm] = game.position.farms
    assert (farm.name, farm.people, farm.rooms) == ("Jörg", 2, 2)


def test_one_bad_line_does_not_cost_the_other_games(read):
    errors = []
    games = read(f"{GAME[:-9]}\n{GAME}\n\n{GAME}\n", on_error=errors.append)
    assert [game.label[-6:] for game in games] == ["line 2", "line 4"]
    assert len(errors) == 1
    assert "line 1" in str(errors[0])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"people": -1}, "people must be at least 0"),
        ({"people": 2.5}, "whole number"),
        ({"people": True}, "whole number"),
        ({"house": "brick"}, "choose from wood, clay, stone"),
        ({"poeple": 2}, "did you mean 'people'"),
        ({"sheep": 2}, "belongs in the player's goods"),
        ({"goods": {"shep": 2}}, "did you mean 'sheep'"),
        ({"goods": {"sheep": 10**13}}, "at most 1,000,000,000,000"),
        ({"cards": ["Joinary"]}, "did you mean Joinery"),
        ({"cards": [{"bonus": 1}]}, "a card has no name"),
        ({"claimed": {"pasture": 1}}, "did you mean 'pastures'"),
        ({"farmyard": ROWS[:2]}, "3 rows of 5 spaces"),
        ({"farmyard": [". . . .", *ROWS[1:]]}, "row 1"),
        ({"farmyard": [". . S1 . .", *ROWS[1:]]}, "space C1: .* a stable in a pasture is 1S"),
        ({"fences": ["C1 north"]}, "name a space and its fenced sides"),
        ({"house": None}, "'house' is missing"),
    ],
)
def test_an_error_names_file_player_cause_and_fix(read, change, message):
    with pytest.raises(InputError, match=rf"a\.json: player 1 \(Jörg\): .*{message}"):
        read(json.dumps({"players": [PLAYER | change]}), "a.json")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no game in the file"),
        (GAME[:-1] + ",}", "remove the comma"),
        (GAME.replace(" ", "\u00a0"), "no-break spaces"),
        (TOML.replace('"wood"', "“wood”"), "straight quotes"),
        ('{"players": [], "players": []}', "given twice"),
        ('{"format_version": 2}', "newer farmcalc"),
        ("[" * 100_000, "nested too deeply"),
        ("a" + ".a" * 50_000 + " = 1", "nested too deeply"),
        ("x = {a" + ".a" * 50_000 + " = 1}", "nested too deeply"),
        ("a" + """ . "=#".'#'""" * 20_000 + " = 1", "nested too deeply"),
        ('{"round": ' + "9" * 9000 + "}", "digits"),
        (gzip.compress(GAME.encode())[:-9], "damaged or cut short"),
    ],
    ids=range(12),
)
def test_a_broken_file_is_explained(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_the_size_limit_holds_for_what_a_small_gzip_file_unpacks_to(read, monkeypatch):
    monkeypatch.setattr(game_file, "FILE_LIMIT", 2000)
    with pytest.raises(InputError, match="limit of 2000 bytes"):
        read(gzip.compress(f"{GAME}\n".encode() * 100))


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "bonus", "sheep", "total", "id"]), inner)
    ),
    max_leaves=6,
)


@pytest.mark.parametrize("key", [*PLAYER, "goods", "cards", "fences", "claimed"])
@given(value=JSON_VALUES)
def test_any_value_is_either_read_or_refused_with_its_place(key, value):
    try:
        game = game_from_dict({"players": [PLAYER | {key: value}]}, "here")
    except InputError as error:
        assert str(error).startswith("here: player 1")
    else:
        assert len(game.position.farms) == 1


def test_a_game_survives_writing_and_reading():
    data = tomllib.loads(EXAMPLE.read_text())
    data["players"][1]["cards"] += [{"name": "Tutor", "bonus": 3}, "C054"]
    written = game_to_dict(game_from_dict(data).position)
    ann, ben = game_from_dict(json.loads(json.dumps(written))).position.farms
    assert ann.on_cards == {"B068": ((VEGETABLES, 1),)}
    assert (ben.bonuses, ben.cards[-1].id) == ({"B099": 3}, "C054")


def test_pasture_numbers_and_fence_edges_give_the_same_farmyard():
    by_number = parse_farmyard([". . . 1 1", *ROWS[1:]])
    assert by_number.fences.bit_count() == 6
    assert parse_farmyard(ROWS, ["D1 left top bottom", "e1 top, right, bottom"]) == by_number
    assert parse_farmyard([". . . .<^_ .^_>", *ROWS[1:]]) == by_number


def test_an_extension_grows_the_farmyard_and_keeps_the_names_of_spaces():
    rows = ["- . . . . .", "+F R . . . .", "+M R X . . ."]
    yard = parse_farmyard(rows)
    assert len(yard.grid.cells) == 17
    assert yard.rooms == yard.grid.mask("A2", "A3")
    assert farmyard_rows(yard) == rows


def test_any_fences_survive_the_notation_even_impossible_ones():
    draw = random.Random(1)
    for _ in range(300):
        rooms = draw.getrandbits(15) & draw.getrandbits(15)
        fences = draw.getrandbits(len(STANDARD.edges))
        yard = Farmyard(rooms=rooms, stables=draw.getrandbits(15), fences=fences)
        assert parse_farmyard(farmyard_rows(yard)) == yard


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    with pytest.raises(InputError, match="cannot be written"):
        write_atomically(tmp_path / "missing" / "out.csv", "text")
    write_atomically(tmp_path / "out.csv", "ä")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [
        ("out.csv", "ä".encode())
    ]


def test_a_misspelt_variant_is_refused_with_the_likely_one():
    with pytest.raises(InputError, match="did you mean 'separate-pastures'"):
        game_from_dict({"players": [PLAYER], "variants": ["seperate-pastures"]})
    game = game_from_dict({"players": [PLAYER], "variants": ["Separate pastures"]})
    assert game.position.variants == ("separate-pastures",)


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("2024-03-02", "2024-03-02"), ("2024-03-02T20:15:00", "2024-03-02"),
        ("'2.3.2024'", "2024-03-02"), ("'3/31/2024'", "2024-03-31"), ("'2/3/2024'", None),
        ("'2024-02-30'", None), ("'last Friday'", None), ("7", None),
    ],
)  # fmt: skip
def test_a_date_counts_if_it_can_mean_only_one_day(written, day):
    assert game_from_dict({"players": [PLAYER], **tomllib.loads(f"date = {written}")}).date == day
