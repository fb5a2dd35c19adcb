import json
import pickle
import random
from dataclasses import replace
from pathlib import Path

import pytest

from farmcalc import Farm, Game, InputError
from farmcalc import vocabulary as v
from farmcalc.records import from_dict, from_text, read_records, replay, to_dict, to_text
from farmcalc.rules.card import OCCUPATION, Card

GOLDEN = Path(__file__).with_name("golden")


def played(moves=10_000, **settings):
    game = Game(**settings)
    rng = random.Random(game.seed)
    while not game.is_over and moves:
        game.play(rng.choice(game.legal_moves()))
        moves -= 1
    return game


def facts(game):
    return (
        [(entry.round, entry.seat, str(entry.move)) for entry in game.history()],
        [(game.farm(p.seat).to_dict(), p.hand) for p in game.players],
        game.legal_moves(),
    )


@pytest.mark.parametrize(
    "settings",
    [
        {"players": 1, "seed": 1},
        {"players": 2, "seed": 2, "cards": "none", "starting_player": 1},
        {"players": 3, "seed": 3, "deal": "draft", "banned": ["Lasso", "Well"]},
        {"players": 4, "seed": 4, "names": ['A, "b" #1', "Round 2", "P1", "Zoë"]},
        {"players": 2, "seed": 5, "moor": 3},
        {"players": 2, "seed": 6, "hands": [["Tutor"], None], "names": ["7"]},
    ],
    ids=lambda settings: f"seed {settings['seed']}",
)
@pytest.mark.parametrize("moves", [0, 37, 10_000])
def test_both_formats_give_the_same_game(settings, moves):
    game = played(moves, **settings)
    record = game.record()
    assert from_dict(json.loads(json.dumps(to_dict(record)))) == record
    text = to_text(record)
    again = replay(from_text(text))
    assert facts(again) == facts(game)
    assert to_text(again.record()) == text


def test_a_saved_game_stops_at_the_very_decision():
    game = Game(2, seed=1, hands=[["Lasso"], []], farms=[Farm(reed=1)])
    game.play("Meeting Place")
    assert [str(move) for move in replay(game.record()).legal_moves()] == [
        "play Lasso for 1 reed",
        "skip",
    ]


@pytest.mark.parametrize("name", ["game.json", "game.jsonl", "game.txt"])
def test_a_what_if_position_is_saved_and_loaded(tmp_path, name):
    cards = ["MAJ02", {"name": "Beanfield", "vegetables": 2}, {"name": "Tutor", "bonus": 1}]
    farm = Farm("F Fg2 . 1 1 / R . . . . / R . . . S", "clay", 2, sheep=3, cards=cards)
    game = played(20, players=2, seed=9, farms=[None, farm], round=9)
    game.save(tmp_path / name)
    assert facts(Game.load(tmp_path / name)) == facts(game)


def test_a_game_is_pickled_by_its_record():
    game = played(60, players=3, seed=7)
    assert facts(pickle.loads(pickle.dumps(game))) == facts(game)
    with pytest.raises(InputError, match="imagined"):
        game.imagine(0).record()


def test_home_made_cards_are_supplied_by_the_caller(tmp_path):
    own = Card("OWN1", "Gleaner", OCCUPATION, (v.on(v.EACH_ROUND, v.gain(food=1)),))
    game = Game(2, seed=1, extra_cards=[own], hands=[[own], None])
    game.play("Lessons")
    game.save(tmp_path / "own.txt")
    with pytest.raises(InputError, match="'Gleaner' is a home-made card"):
        Game.load(tmp_path / "own.txt")
    assert Game.load(tmp_path / "own.txt", cards=[own]).players[0].cards == (own,)


@pytest.mark.parametrize(
    ("name", "totals"),
    [
        ("dealt_v1.txt", [0, -27]),
        ("draft_v1.json", [-48, -29, -25]),
        ("solo_v1.txt", [-11]),
        ("moor_v1.txt", [-52, -33]),
        ("six_players_v1.txt", [-48, -50, -42, -53, -35, -43]),
    ],
)
def test_records_of_version_1_stay_valid_under_another_shuffle(name, totals):
    """The totals are those of the day the files were written. Never write the files anew."""
    (record,) = read_records(GOLDEN / name)
    for seed in (record.seed, 999):
        game = replay(replace(record, seed=seed))
        assert game.is_over
        assert [score.total for score in game.scores()] == totals


def test_trivial_moves_may_be_added_or_missing():
    game = played(players=2, seed=12, cards="none")
    record = game.record()
    chosen = [step for step in record.steps if step.text not in ("done", "feed", "grow")]
    padded = [each for s in record.steps for each in (s, replace(s, text="continue"))]
    for steps in (chosen + [s for s in record.steps[-2:] if s.text == "feed"], padded):
        assert facts(replay(replace(record, steps=tuple(steps)))) == facts(game)


def test_the_notation_leaves_routine_moves_out():
    game = Game(2, "none", 1, farms=[Farm(wood=4)], round_cards=["Fencing"])
    for move in ("Farm Expansion", "stable C1", "done", "Forest"):
        game.play(move)
    assert str(game.record()).endswith(
        "Round 1: Fencing\nP1: Farm Expansion; stable C1 for 2 wood\nP2: Forest\n...\n"
    )
