"""One game from the deal to the scores, whatever it was logged with. Seats count from 0."""

from collections import Counter
from dataclasses import dataclass, field

from farmcalc.results.rows import GameRows, Row, card_row, player_row, round_row
from farmcalc.rules.card import MAJOR, Card
from farmcalc.rules.farm import Position
from farmcalc.scoring.score import Score, ScoredGame
from farmcalc.scoring.scorer import points


@dataclass(frozen=True)
class HandCard:
    """A card that a player began the game with. `pick` counts from 1, in a draft."""

    seat: int
    card: Card
    pick: int | None = None


@dataclass(frozen=True)
class Placement:
    """A person placed on an action space, or on a card that is one."""

    round: int
    seat: int
    space: str


@dataclass(frozen=True)
class CardPlay:
    round: int
    seat: int
    card: Card


@dataclass(frozen=True)
class Flow:
    """Goods that entered a player's supply (a positive amount) or left it. Animals count as supply.

    `cause` is one of `CAUSES`. `source` is the id of the card behind the flow, or else the name of
    the action space or of what was built, or else empty. Bonus points flow as the good "points".
    """

    round: int
    seat: int
    good: str
    amount: int
    cause: str
    source: str = ""


CAUSES = {
    "start": "the starting food, in round 0",
    "space": "taken on an action space",
    "card": "given or taken by a card's effect",
    "price": "paid to play a card",
    "building": "paid for rooms, renovation, fences or stables",
    "exchange": "turned into other goods, or made from them",
    "sowing": "sown",
    "harvest": "reaped",
    "feeding": "eaten",
    "breeding": "born",
    "discard": "let go",
    "unknown": "the log does not say",
}


@dataclass
class LoggedGame:
    """All that a log tells of one game.

    `positions` has the farms after each round, its harvest included, and `scores` belongs to the
    last of them. A game that is not `complete` is scored as it stands; it is `decided` all the
    same if someone conceded, and then the ranks say who won.
    """

    source: str
    fingerprint: str
    positions: list[Position]
    scores: list[Score]
    label: str = ""
    date: str | None = None
    deal: str | None = None  # "draft", or how else the hands came about
    hands: list[HandCard] = field(default_factory=list)  # empty if they are not known
    unpicked: list[Card] = field(default_factory=list)  # offered in the draft, and left over
    round_cards: dict[int, str] = field(default_factory=dict)  # the space that each round opened
    placements: list[Placement] = field(default_factory=list)
    plays: list[CardPlay] = field(default_factory=list)
    flows: list[Flow] = field(default_factory=list)
    complete: bool = True
    decided: bool = True
    notes: list[str] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [score.name for score in self.scores]

    def scored(self) -> ScoredGame:
        return ScoredGame(self.scores, self.label, self.positions[-1], self.date and self.date[:10])

    def points_by_round(self) -> list[list[Score]]:
        """Return, for each of the `positions`, the scores if the game had ended there."""
        return [*map(points, self.positions[:-1]), self.scores]

    def rows(self) -> GameRows:
        """Return the game as rows of the tidy tables."""
        game = {
            "source": self.source,
            "fingerprint": self.fingerprint,
            "label": self.label,
            "date": self.date,
            "edition": "revised",
            "moor": self.positions[-1].moor,
            "player_count": len(self.scores),
            "deal": self.deal,
            "unpicked": " ".join(card.id for card in self.unpicked) or None,
            "complete": self.complete,
            "notes": "\n".join(self.notes) or None,
        }
        rounds = [
            round_row(position.round, seat, farm, scores[seat].categories)
            for position, scores in zip(self.positions, self.points_by_round(), strict=True)
            for seat, farm in enumerate(position.farms)
        ]
        return GameRows(game, self._players(), self._cards(), self._actions(), rounds)

    def _players(self) -> list[Row]:
        if self.complete:
            rows = [player_row(seat, score) for seat, score in enumerate(self.scores)]
        else:  # Half a game's points would only spoil every average.
            rows = [
                {"seat": seat, "name": score.name, "rank": score.rank if self.decided else None}
                for seat, score in enumerate(self.scores)
            ]
        return [{**row, "start_position": row["seat"] + 1} for row in rows]

    def _cards(self) -> list[Row]:
        """Give a row to each card in a hand, and to each play of any other card."""
        plays = list(self.plays)
        rows = []
        for held in self.hands:
            play = next((p for p in plays if (p.seat, p.card) == (held.seat, held.card)), None)
            if play:
                plays.remove(play)
            when = play.round if play else None
            rows.append(
                card_row(held.seat, held.card, dealt=True, pick=held.pick, round_played=when)
            )
        for play in plays:
            dealt = False if self.hands or play.card.kind == MAJOR else None
            rows.append(card_row(play.seat, play.card, dealt=dealt, round_played=play.round))
        add_bonuses(rows, self.scores if self.complete else [])
        return rows

    def _actions(self) -> list[Row]:
        turns: Counter[int] = Counter()
        rows = []
        for placement in self.placements:
            turns[placement.round] += 1
            rows.append({**vars(placement), "turn": turns[placement.round]})
        return rows


def add_bonuses(cards: list[Row], scores: list[Score]) -> None:
    """Fill in `bonus` in rows of `cards`: the bonus points that a played card gave its player."""
    for seat, score in enumerate(scores):
        earned: Counter[str] = Counter()
        for bonus in score.bonuses:
            earned[bonus.card] += bonus.points
        for row in cards:
            if row["seat"] == seat and row["played"]:
                row["bonus"] = earned.pop(row["name"], 0)
