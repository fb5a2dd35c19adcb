"""The made-up replay, whose script is in datasets/logs/make_replay.py, whole and damaged."""

import gzip
import json
import random
from collections import Counter

import pytest

from farmcalc.errors import InputError
from farmcalc.importers.bga import is_replay, names, read_replay, score_replay
from farmcalc.importers.loading import load, logged_games
from farmcalc.results.logged import CAUSES, Flow
from farmcalc.rules.goods import NAMES, POINTS
from farmcalc.rules.notation import farmyard_rows

FINAL = [("Ann", 32, 5, 1, []), ("Ben", 26, 12, 2, [])]


@pytest.fixture
def events(logs):
    log = json.loads((logs / "replay.json").read_text())
    return [packet["data"][0] for packet in log["data"]["data"]]


@pytest.fixture
def save(tmp_path):
    def write(events):
        packets = [{"table_id": 1, "packet_id": n, "data": [e]} for n, e in enumerate(events)]
        (tmp_path / "game.json").write_text(json.dumps({"data": {"data": packets}}))
        return tmp_path / "game.json"

    return write


def final(game):
    return [(s.name, s.total, s.tie_break, s.rank, s.problems) for s in game.scores]


def page(logs, game="agricola"):
    log, setup = ((logs / name).read_text() for name in ("replay.json", "replay_setup.json"))
    return (
        '<!DOCTYPE html><script>var user = {"email": "viewer@example.com"}; g_gamelogs = null;'
        f"g_gamelogs = {log};\n"
        f'gameui.completesetup( "{game}", "x", 1, 7654321, 0, "secretkey", {setup}, {{}});'
    )


def test_the_game_is_followed_from_draft_to_scores(logs):
    (game,) = logged_games(logs / "replay.json")
    assert final(game) == FINAL and not game.notes
    assert Counter(held.pick for held in game.hands) == dict.fromkeys(range(1, 8), 4)
    assert [(p.round, p.seat, p.card.id) for p in game.plays] == [
        (1, 0, "A116"), (2, 1, "B091"), (4, 0, "MAJ01"), (8, 1, "MAJ02"), (10, 0, "MAJ08"),
    ]  # fmt: skip
    placed = Counter(placement.round for placement in game.placements)
    assert list(placed.values()) == [4] * 6 + [5] + [6] * 5 + [7] * 2
    ann = game.positions[6].farms[0]  # after the second harvest
    assert farmyard_rows(ann.farmyard) == ["R . Fg2 . .", "R . . . .", "R . . . ."]
    assert (ann.people, ann.newborns, ann.goods[:5]) == (3, 1, [11, 1, 0, 0, 0])
    for flow in [
        Flow(2, 0, "wood", 3, "space", "Forest"),
        Flow(2, 0, "wood", 1, "card", "A116"),
        Flow(4, 0, "clay", -2, "price", "MAJ01"),
        Flow(4, 0, "food", 6, "exchange", "MAJ01"),
        Flow(7, 0, "food", -5, "feeding"),
        Flow(9, 0, "sheep", 1, "breeding"),
    ]:
        assert flow in game.flows


def test_the_tables(logs):
    results = load(logs / "replay.json")
    assert list(results.players.total) == [32, 26] and list(results.players.sheep) == [3, -1]
    assert (len(results.actions), len(results.rounds), len(results.cards)) == (73, 28, 31)
    joinery = results.cards.set_index("card").loc["MAJ08"]
    assert (joinery.dealt, joinery.round_played, joinery.bonus) == (False, 10, 3)
    # Seven empty categories, 13 unused spaces and two people.
    assert results.rounds.total[1] == -7 - 13 + 6


@pytest.mark.parametrize("form", ["page", "gzipped page", "utf-16 page", "json without setup"])
def test_every_form_is_the_same_game(logs, tmp_path, form):
    path = tmp_path / "saved"
    text = (logs / "replay.json").read_text() if "json" in form else page(logs)
    data = text.encode("utf-16" if "16" in form else "utf-8")
    path.write_bytes(gzip.compress(data) if "gzip" in form else data)
    assert is_replay(path)
    assert read_replay(path).rows() == read_replay(logs / "replay.json").rows()


def test_nothing_of_the_viewer_is_kept(logs, tmp_path, cli):
    (tmp_path / "page.html").write_text(page(logs))
    run = cli(
        "import", tmp_path / "page.html", "--out", tmp_path / "out", "--csv", tmp_path / "csv"
    )
    written = run.out + cli("score", tmp_path / "page.html", "--json").out
    written += "".join(path.read_text() for path in (tmp_path / "csv").iterdir())
    assert "Ann" in written
    assert not [word for word in ("viewer@", "7654321", "secretkey") if word in written]


@pytest.mark.parametrize(
    "lost",
    [
        "startNewTurn",
        "startNewTurn revealActionCard accumulation",
        "startNewTurn revealActionCard returnHome",
        "startNewTurn revealActionCard startHarvest",
        "updateScores",
        "updateScores gameStateChange",
        "growFamily",
    ],
)
def test_lost_events_are_inferred(logs, events, save, lost):
    game = read_replay(save([event for event in events if event["type"] not in lost.split()]))
    assert final(game) == FINAL
    assert game.placements == read_replay(logs / "replay.json").placements


def test_a_person_sent_home_early_does_not_end_the_round(events, save):
    first = next(n for n, event in enumerate(events) if event["type"] == "placeFarmer")
    person = {
        "id": events[first]["args"]["farmer"],
        "type": "farmer",
        "location": "board",
        "pId": 1,
    }
    events.insert(first + 1, {"type": "returnHome", "args": {"farmers": [person]}})
    assert [p.round for p in read_replay(save(events)).placements[:5]] == [1, 1, 1, 1, 2]


def test_unknown_events_are_named_and_undone_ones_dropped(events, save):
    boar = {"id": 999, "type": "pig", "location": "reserve", "pId": "2"}
    events[80:80] = [
        {"uid": "x", "type": "gainResources", "args": {"player_id": "2", "resources": [boar]}},
        {"type": "clearTurn", "args": {"notifIds": ["x"]}},
        {"type": "fireworks", "args": []},
    ]
    game = read_replay(save(events))
    assert final(game) == FINAL and game.notes == ["skipped unknown events: fireworks (1)"]


def test_a_wrong_figure_is_a_problem_and_not_our_score(events, save, cli):
    sheet = events[-2]["args"]["scores"]["2"]
    sheet["cardsBonus"] = {"total": 5, "entries": [{"source": "Fireplace", "score": 5}]}
    run = cli("score", save(events), "--json")
    ben = run.json["games"][0]["players"][1]
    assert (run.status, ben["total"]) == (1, 26) and "claimed 5" in ben["problems"][0]["message"]


@pytest.mark.parametrize(("key", "name"), [("B99_Tutor", "Tutor"), ("Z1_NewCard", "New Card")])
def test_a_bonus_that_no_piece_shows_is_taken_and_marked(events, save, key, name):
    card = {"id": key, "name": name, "type": "occupation"}
    events.insert(80, {"type": "buyCard", "args": {"player_id": 2, "card": card}})
    sheet = events[-2]["args"]["scores"]["2"]
    sheet.update(total=28, cardsBonus={"total": 2, "entries": [{"source": name, "score": 2}]})
    ben = score_replay(save(events))[0].players[1]
    assert (ben.total, ben.problems) == (28, [])
    assert any(name in note and "unchecked" in note for note in ben.notes)


def test_a_conceded_game_has_ranks_and_no_totals(events, save):
    results = load(save([*events[:150], events[-1]]))
    assert not results.games.complete[0] and results.players.total.isna().all()
    assert list(results.players["rank"]) == [1, 2]


def test_half_a_saved_game_does_not_keep_the_whole_one_out(logs, events, save):
    results = load(save(events[:150]), logs / "replay.json")
    assert list(results.players.total) == [32, 26]
    assert "no result" in str(results.report)


def test_what_is_no_replay_is_refused(logs, tmp_path):
    for text, message in [
        (page(logs, "carcassonne"), "not of Agricola"),
        (page(logs)[:5000], "cut short"),
        ("<html>Please log in</html>", "holds no Board Game Arena replay"),
        ('{"data": [{"packet_id": 1, "data": []}]}', "no person is placed"),
    ]:
        (tmp_path / "saved").write_text(text)
        with pytest.raises(InputError, match=message):
            read_replay(tmp_path / "saved")


def scramble(value, dice):
    if dice.random() < 0.004:
        return dice.choice([None, [], {}, "", "x", -1, 10**30, 1.5, [[]], True])
    if isinstance(value, dict):
        return {key: scramble(item, dice) for key, item in value.items()}
    return [scramble(item, dice) for item in value] if isinstance(value, list) else value


def check_that_flows_add_up(game):
    for position in game.positions:
        for seat, farm in enumerate(position.farms):
            supply = Counter()
            for flow in game.flows:
                supply[flow.good] += flow.amount * (
                    flow.seat == seat and flow.round <= position.round
                )
            assert [supply[good] for good in NAMES[:POINTS]] == farm.goods[:POINTS]
    assert {flow.cause for flow in game.flows} <= set(CAUSES)


@pytest.mark.parametrize("seed", range(12))
def test_any_damage_is_survived_and_flows_still_add_up(events, save, seed):
    dice = random.Random(seed)
    game = read_replay(save([scramble(event, dice) for event in events if dice.random() > 0.05]))
    check_that_flows_add_up(game)
    assert game.rows().actions


# The real games, with the figures that BGA gave.
REAL = {
    "game1.json.gz": ([39, 61, 52, 48], [14, 10, 6, 10], 176, [26, 26, 11]),
    "game1_trimmed.json": ([39, 61, 52, 48], [14, 10, 6, 10], 176, [26, 26, 11]),
    "game3.json.gz": ([45, 40, 48, 42], [10, 4, 5, 6], 142, [12, 20, 7]),
    "game3_page.html.gz": ([45, 40, 48, 42], [10, 4, 5, 6], 142, [12, 20, 7]),
}


@pytest.mark.parametrize("name", REAL)
def test_real_games_score_as_bga_scored_them(shared, name):
    totals, tie_breaks, placements, played = REAL[name]
    game = read_replay(shared / "samples" / "logs" / f"bga_agricola_4p_{name}")
    assert [(s.total, s.tie_break, s.problems) for s in game.scores] == [
        (total, tie_break, []) for total, tie_break in zip(totals, tie_breaks, strict=True)
    ]
    assert (len(game.placements), len(game.hands), len(game.positions)) == (placements, 56, 14)
    cards = game.rows().cards
    kinds = Counter(row["kind"] for row in cards if row["played"])
    assert [kinds["occupation"], kinds["minor"], kinds["major"]] == played
    unchecked = [n.split(":")[0] for s in game.scores for n in s.notes if "unchecked" in n]
    check_that_flows_add_up(game)
    if name.startswith("game1"):
        by_round = Counter(placement.round for placement in game.placements)
        assert list(by_round.values()) == [8, 8, 8, 8, 8, 9, 11, 13, 14, 15, 17, 18, 19, 20]
        spaces = {placement.space for placement in game.placements}
        assert {"Lessons", "Lessons (rising)", "Hollow", "Basic Wish for Children"} <= spaces
        assert unchecked == ["Child Ombudsman"]
    else:
        assert (game.round_cards[6], len(game.unpicked)) == ("House Redevelopment", 16)
        assert unchecked == []


@pytest.mark.parametrize("lost", ["", "startNewTurn revealActionCard accumulation"])
def test_a_real_game_needs_neither_setup_nor_round_starts(shared, save, lost):
    path = shared / "samples" / "logs" / "bga_agricola_4p_game1.json.gz"
    packets = json.loads(gzip.decompress(path.read_bytes()))["data"]["data"]
    bare = save([e for p in packets for e in p["data"] if e["type"] not in lost.split()])
    whole, game = read_replay(path), read_replay(bare)
    assert final(game) == final(whole) and game.placements == whole.placements
    assert lost or game.rows().rounds == whole.rows().rounds


def test_no_card_is_looked_up_beyond_the_limit(save, monkeypatch):
    asked = []
    monkeypatch.setattr(names, "_ours", lambda key, name: asked.append(key))
    events = [{"type": "buyCard", "args": {"card": {"id": f"Z{n}"}}} for n in range(3000)]
    with pytest.raises(InputError, match="1,000 cards"):
        read_replay(save(events))
    assert len(asked) == 1001
