"""The reference games of another engine, move by move."""

import copy
import json

import pytest

from farmcalc.files.game_file import farm_to_dict
from farmcalc.records.replaying import follow
from farmcalc.records.turn_records import from_turns


@pytest.fixture(scope="module")
def traces(shared):
    return [json.loads(line) for line in (shared / "oracle" / "traces.jsonl").open()]


def open_without_conversions(game):
    state = game.state.copy()
    player = state.players[game.seat]
    return {
        move.space.name
        for move in game.legal_moves()
        if move.space
        and (not move.risky or move.space.action.outlook(state, player, move.space.cause))
    }


@pytest.mark.parametrize("number", range(30))
def test_spaces_states_and_scores_agree(traces, number):
    trace = traces[number]
    offered = []

    def look(game, move):
        if move.space:
            offered.append(open_without_conversions(game))

    result = follow(from_turns(trace), before_move=look)
    assert result.fault is None
    assert result.game.is_over
    assert offered == [set(turn["legal_spaces"]) for turn in trace["turns"] if "space" in turn]
    for round, players in enumerate(trace["after_round"], 1):
        for player, theirs in zip(result.after_round[round].players, players, strict=True):
            ours = farm_to_dict(player)
            ours["goods"] = {name: ours["goods"][name] for name in theirs["goods"]}
            ours["cards"] = sorted(card.name for card in player.cards)
            assert {key: ours[key] for key in theirs} == theirs | {"cards": sorted(theirs["cards"])}
    scores = [{"total": s.total, "categories": s.categories} for s in result.game.scores()]
    assert scores == trace["expected"]


def test_the_command_prints_the_scores(cli, shared, traces):
    run = cli("replay", shared / "oracle" / "traces.jsonl", "--json")
    assert run.status == 0
    assert [[p["total"] for p in game["players"]] for game in run.json["games"]] == [
        [score["total"] for score in trace["expected"]] for trace in traces
    ]


@pytest.mark.parametrize(
    ("kind", "spoil"),
    [
        ("plow", {"plow": "A2"}),
        ("room", {"room": "A3"}),
        ("stable", {"stable": "A2"}),
        ("pasture", {"fences": 16}),
        ("pasture", {"pasture": ["A1", "E3"]}),
        ("major", {"paid": {"wood": 9}}),
        ("sow", {"sow": {"grain": 14, "vegetables": 0}}),
        ("bake", {"bake": 30}),
        ("cook", {"cook": {"cattle": 40}}),
        ("feed", {"feed": 11}),
        ("feed", {"begging": 11}),
        ("breed", {"breed": ["horses"]}),
    ],
)
def test_a_spoiled_turn_is_blamed_on_its_player(traces, kind, spoil):
    tried = 0
    for trace in traces:
        turns = copy.deepcopy(trace["turns"])
        found = [(t, e) for t in turns for e in t["did"] if next(iter(e)) == kind]
        found = [(turn, entry) for turn, entry in found if "returned_fireplace" not in entry]
        if found and tried < 4:
            turn, entry = found[tried % len(found)]
            entry.update(spoil)
            fault = follow(from_turns(trace | {"turns": turns})).fault
            assert (fault.step.round, fault.step.seat) == (turn["round"], turn["player"])
            tried += 1
    assert tried


def test_the_kind_of_an_entry_may_be_in_capitals():
    did = [{"Major": "Well"}, {"Pasture": ["E1"], "fences": 4}, {"pasture": ["E2"], "fences": 3}]
    record = from_turns({"turns": [{"round": 1, "player": 0, "space": "Fencing", "did": did}]})
    assert [step.text for step in record.steps] == [
        "Fencing", "build Well", "fence E1", "fence E2", "done for 7 wood",
    ]  # fmt: skip
