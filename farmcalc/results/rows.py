"""One game as plain rows, ready for the tables."""

import hashlib
import json
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from farmcalc.files.text import printable
from farmcalc.files.values import LONGEST_TEXT
from farmcalc.rules.card import Card
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import NAMES, POINTS
from farmcalc.rules.notation import farmyard_rows
from farmcalc.scoring.score import Score

Row = dict[str, Any]

ANONYMOUS = "Anonymous player"  # as BoardGameGeek names them
PWR_SCALE = 100 / 7  # the community's PWR is this times the share of deals played by a winner


@dataclass
class GameRows:
    """A game's row of the `games` table, and its rows of the others.

    Rows leave out `game`, which the store fills in, and any column that is not known. The
    game's `fingerprint` may be several, between spaces, if it is known under several ids.
    """

    game: Row
    players: list[Row] = field(default_factory=list)
    cards: list[Row] = field(default_factory=list)
    actions: list[Row] = field(default_factory=list)
    rounds: list[Row] = field(default_factory=list)
    special_actions: list[Row] = field(default_factory=list)

    def tables(self, number: int) -> dict[str, list[Row]]:
        """Return the rows by table, as game `number`."""
        own = {
            "games": [self.game],
            "players": self.players,
            "cards": self.cards,
            "actions": self.actions,
            "special_actions": self.special_actions,
            "rounds": self.rounds,
        }
        return {name: [{**row, "game": number} for row in rows] for name, rows in own.items()}


def fingerprint(*facts: object) -> str:
    """Return a short text that is equal for equal facts, which must be JSON values."""
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:24]


def clean(text: object) -> str:
    """Return a name from a log, spelt so that it equals the same name from any other."""
    letters = unicodedata.normalize("NFC", printable(str(text or "")[:LONGEST_TEXT]))
    return " ".join(letters.split())


def player_row(seat: int, score: Score, **more: object) -> Row:
    """Return a row of `players`; `more` holds further columns, such as `bot`."""
    return {
        "seat": seat,
        "name": clean(score.name),
        "rank": score.rank,
        "total": score.total,
        "tie_break": score.tie_break,
        "problems": "\n".join(problem.message for problem in score.problems) or None,
        **score.categories,
        **more,
    }


def card_row(
    seat: int,
    card: Card,
    *,
    dealt: bool | None,
    pick: int | None = None,
    round_played: int | None = None,
    **more: object,
) -> Row:
    """Return a row of `cards`. `dealt` says whether the card began the game in this hand."""
    return {
        "seat": seat,
        "card": card.id,
        "name": card.name,
        "kind": card.kind,
        "dealt": dealt,
        "played": round_played is not None,
        "pick": pick,
        "round_played": round_played,
        **more,
    }


def round_row(round: int, seat: int, farm: FarmState, points: Mapping[str, int]) -> Row:
    """Return a row of `rounds`: a farm after a round, with its points by category."""
    return {
        "round": round,
        "seat": seat,
        "people": farm.people,
        "people_in_bed": farm.people_in_bed,
        "rooms": farm.rooms,
        "house": NAMES[farm.house],
        "farmyard": " / ".join(farmyard_rows(farm.farmyard)),
        "cards": " ".join(card.id for card in farm.cards),
        **dict(zip(NAMES[:POINTS], farm.goods, strict=False)),
        "begging": farm.begging,
        "total": sum(points.values()),
        **{f"points_{category}": value for category, value in points.items()},
    }
