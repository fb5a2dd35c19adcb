import json
from collections import Counter
from pathlib import Path

import pytest

from farmcalc import IllegalMoveError, InputError
from farmcalc.importers.own_records import logged_game
from farmcalc.records import from_text, read_record, read_records, replay

RECORDS = Path(__file__).parents[2] / "datasets" / "records"
TABLE_GAME = (RECORDS / "table_game.txt").read_text()


def supply(game, seat):
    return {name: amount for name, amount in game.goods(seat).items() if amount}


def changed(old, new):
    assert old in TABLE_GAME
    return TABLE_GAME.replace(old, new, 1)


def test_a_game_noted_at_the_table():
    game = replay(from_text(TABLE_GAME))
    assert supply(game, 0) == {"wood": 1, "grain": 1}  # 6 wood, less 5 for the room
    assert supply(game, 1) == {"wood": 1, "food": 8, "sheep": 2}  # 3 + 3 + 6 food, 4 eaten
    assert game.players[0].people == 3
    assert game.farm(1).to_dict()["farmyard"][0] == ". . . 1 2"


def test_a_record_copied_from_a_forum(tmp_path):
    text = f"```\nfarmcalc record 1\n{TABLE_GAME}```\n".replace("Clay Pit", "clay\xa0pit")
    (tmp_path / "post.txt").write_text(text, "utf-16", newline="\r\n")
    assert (
        replay(read_record(tmp_path / "post.txt")).record()
        == replay(from_text(TABLE_GAME)).record()
    )


def test_round_cards_follow_from_the_moves():
    game = replay(from_text("Players: 2\nRound 1\nP1: Forest\nP2: Sheep Market"))
    assert supply(game, 1) == {"food": 3, "sheep": 1}


def test_a_guess_that_matters_is_noted(cli, tmp_path):
    (tmp_path / "game.txt").write_text(
        changed("1: Sheep Market", "1").replace("Round 4: Fencing", "Round 4")
    )
    notes = cli("replay", tmp_path / "game.txt", "--json").json["games"][0]["players"][0]["notes"]
    assert "Sheep Market is taken to come in round 1" in notes[0]


def test_the_moor_needs_its_start_cards():
    text = "Players: 2\nMoor: 1\n{}Round 1\nP1: Fell Trees; fell D1\nP2: Forest\nP1: Fishing"
    with pytest.raises(InputError, match="Start cards"):
        replay(from_text(text.format("")))
    assert supply(replay(from_text(text.format("Start cards: 1, 2\n"))), 0)["wood"] == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Ben: Clay Pit", "Ben: Forest", r"round 1, turn 4 \(line 8\): Ben .* occupied by .* Ann"),
        ("Ann: Grain Seeds\n", "", "round 1, turn 3 .* Ben .* out of turn: Ann is to place"),
        ("Ben: Clay Pit\n", "", "round 2, turn 1 .* round 1 is not over: Ben"),
        ("Ben: Clay Pit\n", "Ben: Clay Pit\nAnn: Fishing\n", "Ann .* people are placed"),
        ("plow B3", "plow A2", "round 2, turn 1 .* A2 is a room"),
        ("; plow B3", "", "round 2, turn 1 .* Ann .* leaves the player to plow"),
        ("plow B3", "plow B3; plow C3", "round 2, turn 1 .* 'plow C3': no action space or card"),
        ("Fireplace", "build Well", "only legal move is build Fireplace"),
        ("cook 3 sheep", "cook 5 sheep", "round 4, turn 2 .* has no sheep"),
        ("room A1", "room C1", "must be adjacent to another room"),
        ("Ann: feed", "Ann: feed 3", "round 4, harvest .* needs 4 food"),
        ("Ann: feed", "Ann: feed; breed sheep", "breeds if there are 2"),
        ("Ann: Meeting Place", "Ann: Pig Market", "not been turned up"),
        ("Ann: Meeting Place", "Ann: Meting Place", "did you mean 'Meeting Place'"),
        ("Players: Ann, Ben", "Players: Ann, Ben\nHand of Ben: Tutor, Groom", "Wood Cutter"),
    ],
)
def test_the_first_illegal_move_is_named(old, new, message):
    with pytest.raises(IllegalMoveError, match=message):
        replay(from_text(changed(old, new)))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Players: Ann, Ben", "", "begins with its players"),
        ("Players: Ann, Ben", "farmcalc record 2", "needs a newer farmcalc"),
        ("Players: Ann, Ben", "Players: Ann, Ben\nSede: 4", "line 3: .* did you mean 'seed'"),
        ("Ann: Forest", "Anne: Forest", "line 5: .* did you mean 'Ann'"),
        ("Ann: Forest", "Forest", "line 5: 'Forest' is not understood"),
        ("Round 2: Major", "Round 1: Major", "at least 2"),
        ("Round 1: Sheep Market", "Round 1: Cultivation", "cannot come in round 1"),
        ("cook 3 sheep", "cook 1 sheep x1000", "at most 99"),
        ("Players: Ann, Ben", "Players: 1\nNames: Ann, Ben", "2 names for 1 player"),
        ("Players: Ann, Ben", "Players: 2\nNames: a,b,c,d,e,f,g", "line 3: .* limit is 6"),
        ("Players: Ann, Ben", "Players: 2" + "\nHand of P1: a, b" * 501, "line 503: .* is 1,000"),
    ],
)
def test_what_cannot_be_read_is_named(old, new, message):
    with pytest.raises(InputError, match=message):
        replay(from_text(changed(old, new)))


def test_the_command_blames_the_player_and_exits_with_1(cli, tmp_path):
    (tmp_path / "game.txt").write_text(changed("Ben: Clay Pit", "Ben: Forest"))
    run = cli("replay", tmp_path / "game.txt", "--json")
    ann, ben = run.json["games"][0]["players"]
    assert (run.status, ann["problems"]) == (1, [])
    assert [problem["code"] for problem in ben["problems"]] == ["illegal_move"]


def test_the_position_after_a_round(cli):
    run = cli("replay", RECORDS / "table_game.txt", "--round", "2")
    assert run.status == 0
    assert "After round 2" in run.out
    assert "3 wood, 2 reed, 2 food, 1 grain" in run.out
    assert cli("replay", RECORDS / "table_game.txt", "--round", "9").status == 2


def test_converting_never_overwrites(cli, tmp_path):
    target = tmp_path / "game.json"
    assert cli("replay", RECORDS / "table_game.txt", "--out", target).status == 0
    assert replay(read_record(target)).players[0].people == 3
    assert cli("replay", RECORDS / "turn_record.json", "--out", target).status == 2


def test_one_bad_line_does_not_lose_the_other_games(cli, tmp_path):
    line = json.dumps(json.loads((RECORDS / "turn_record.json").read_text()))
    (tmp_path / "games.jsonl").write_text(f"{line}\n{line[:50]}\n{line}\n")
    run = cli("replay", tmp_path / "games.jsonl", "--json")
    assert (run.status, len(run.json["games"])) == (2, 2)
    assert "line 2" in run.err


def test_a_record_as_a_logged_game():
    game = logged_game(from_text(TABLE_GAME))
    food = Counter()
    for flow in game.flows:
        if (flow.seat, flow.good) == (1, "food"):
            food[flow.cause] += flow.amount
    assert food == {"start": 3, "space": 3, "exchange": 6, "feeding": -4}
    assert [(play.round, play.card.name) for play in game.plays] == [
        (1, "Wood Cutter"),
        (3, "Fireplace"),
    ]
    assert (len(game.placements), game.hands, game.complete) == (20, [], False)


def test_finished_records_are_imported(cli, tmp_path):
    import pandas as pd

    golden = Path(__file__).with_name("golden") / "draft_v1.json"
    assert cli("import", golden, "--out", tmp_path / "tables").status == 0
    picks = pd.read_parquet(tmp_path / "tables" / "cards")["pick"].dropna()
    assert Counter(picks) == dict.fromkeys(range(1, 8), 6)


def test_lines_are_counted_through_all_the_records_of_a_file(tmp_path):
    good = "farmcalc record 1\nPlayers: 2\n\n"
    (tmp_path / "games.txt").write_text(good * 2 + good + "Sede: 4")
    with pytest.raises(InputError, match="game 3: line 10: 'Sede'"):
        list(read_records(tmp_path / "games.txt"))
