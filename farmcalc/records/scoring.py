"""The scores that a record leads to, with its first illegal move as a problem."""

from farmcalc.errors import InputError
from farmcalc.game import Game
from farmcalc.records.record import Record
from farmcalc.records.replaying import follow
from farmcalc.rules.farm import ROUNDS
from farmcalc.scoring.score import Problem, ScoredGame


def score_record(record: Record, round: int | None = None) -> tuple[Game, ScoredGame]:
    """Return the game as far as the record is legal, or after a `round`, and its scores."""
    result = follow(record)
    game, fault = result.game, result.fault
    label = record.label
    if round is not None and round in result.after_round:
        label += f", after round {round}"
        game.state = game.state if round == ROUNDS else result.after_round[round]
    elif round is not None and not fault:
        raise InputError(f"{label}: round {round} is not played to its end in this record")
    elif not game.is_over and not fault:
        result.notes.append(
            f"the game is unfinished, and is scored as it stands in round {game.round}"
        )
    scores, position = game.scores(), game.state.position()
    scores[0].notes += result.notes
    if fault:
        scores[fault.step.seat].problems.append(Problem("illegal_move", str(fault)))
    return game, ScoredGame(scores, label, position)
