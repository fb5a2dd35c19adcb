"""Agreement with an independent engine."""

import json

from farmcalc.files.game_file import game_from_dict
from farmcalc.scoring.scorer import score_position
from farmcalc.scoring.validator import problems


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def assert_agrees(game, expected):
    scores = score_position(game_from_dict(game).position)
    assert [score.problems for score in scores] == [[]] * len(scores)
    assert [score.categories for score in scores] == [right["categories"] for right in expected]
    assert [score.total for score in scores] == [right["total"] for right in expected]


def test_end_states(shared):
    games = lines(shared / "oracle" / "end_states.jsonl")
    assert len(games) == 200
    for game in games:
        assert_agrees(game["game"], game["expected"])


def test_every_position_of_the_traces(shared):
    traces = lines(shared / "oracle" / "traces.jsonl")
    assert len(traces) == 30
    for trace in traces:
        for players in trace["after_round"]:
            position = game_from_dict({"players": players}).position
            assert [problems(farm, position) for farm in position.farms] == [[], []]
        assert_agrees({"players": trace["after_round"][-1]}, trace["expected"])
