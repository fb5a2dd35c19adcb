"""Game files and score sheets: whatever `farmcalc score` reads that has only an end."""

import re
from collections.abc import Iterator
from pathlib import Path

from farmcalc.errors import InputError
from farmcalc.files.game_file import farm_to_dict
from farmcalc.importers.plays import iso_date
from farmcalc.importers.score_files import score_file
from farmcalc.results.logged import add_bonuses
from farmcalc.results.rows import GameRows, card_row, fingerprint, player_row, round_row
from farmcalc.rules.farm import MOST_PLAYERS, ROUNDS
from farmcalc.scoring.score import Score, ScoredGame

_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def read_scored(path: Path, values: str | None) -> Iterator[GameRows | InputError]:
    errors: list[InputError] = []
    for game in score_file(path, values, errors.append):
        game.label = game.label.replace(str(path), path.name)
        if game.position or len(game.players) <= MOST_PLAYERS:
            yield _rows(game)
        else:  # A sheet without a game column does not say who played whom.
            yield from (_alone(score, game) for score in game.players)
    yield from errors


def _alone(score: Score, game: ScoredGame) -> GameRows:
    rows = _rows(ScoredGame([score], game.label, date=game.date))
    rows.game["player_count"] = rows.players[0]["rank"] = None
    return rows


def _rows(game: ScoredGame) -> GameRows:
    position, scores = game.position, game.players
    farms = position.farms if position else []
    facts = [[score.name, score.categories] for score in scores]
    rows = GameRows(
        {
            "source": "game file" if position else "score sheet",
            "fingerprint": fingerprint(facts, [farm_to_dict(farm) for farm in farms]),
            "label": game.label,
            "date": game.date or (iso_date(day[0]) if (day := _DATE.search(game.label)) else None),
            "edition": "revised" if position else None,
            "moor": position.moor if position else any("horses" in s.categories for s in scores),
            "player_count": position.players if position else len(scores),
            "complete": not position or position.round == ROUNDS,
        },
        [player_row(seat, score) for seat, score in enumerate(scores)],
    )
    for seat, farm in enumerate(farms):
        rows.cards += [card_row(seat, card, dealt=None, played=True) for card in farm.cards]
        round = position.round if position else ROUNDS
        rows.rounds.append(round_row(round, seat, farm, scores[seat].categories))
    add_bonuses(rows.cards, scores)
    return rows
