"""What happened to one player in a logged game: milestones, goods and cards."""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass

from farmcalc.cards import CARDS
from farmcalc.results.logged import Flow, LoggedGame
from farmcalc.rules.card import Card
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import FOOD, NAMES, POINTS
from farmcalc.wording import counted


@dataclass(frozen=True)
class Milestone:
    """`kind` is "child", "room", "renovation", "pasture" or "begging"."""

    round: int
    kind: str
    text: str


@dataclass(frozen=True)
class Account:
    """Where one good came from and where it went, by the name of each source, the largest first."""

    good: str
    got: dict[str, int]
    spent: dict[str, int]


@dataclass(frozen=True)
class CardYield:
    """A card that was played. `gave` and `took` are the goods that it moved after its `price`."""

    card: str
    round: int
    pick: int | None
    price: dict[str, int]
    gave: dict[str, int]
    took: dict[str, int]
    points: int  # printed and bonus points at the end
    kept: bool  # False if it was passed on or returned


_CAUSES = {
    "start": "Start",
    "price": "Playing cards",
    "exchange": "Exchanges",
    "sowing": "Sowing",
    "harvest": "Fields",
    "feeding": "Feeding",
    "breeding": "Breeding",
    "discard": "Let go",
}


def milestones(game: LoggedGame, seat: int) -> list[Milestone]:
    """Return when the family and the house grew, pastures were fenced and food was begged."""
    found = []
    before = FarmState() if game.positions[0].round <= 1 else game.positions[0].farms[seat]
    for position in game.positions:
        farm = position.farms[seat]
        pastures = len(farm.farmyard.pastures)
        fenced = counted(pastures, "pasture")
        changes = [
            ("child", farm.people > before.people, f"{farm.people} people"),
            ("room", farm.rooms > before.rooms, f"{farm.rooms} rooms"),
            ("renovation", farm.house != before.house, NAMES[farm.house]),
            ("pasture", pastures > len(before.farmyard.pastures), fenced),
            ("begging", farm.begging > before.begging, f"begs {farm.begging - before.begging}"),
        ]
        found += [Milestone(position.round, kind, text) for kind, new, text in changes if new]
        before = farm
    return found


def accounts(game: LoggedGame, seat: int) -> list[Account]:
    """Return an account of each good that the player ever had."""
    got: dict[str, Counter[str]] = defaultdict(Counter)
    spent: dict[str, Counter[str]] = defaultdict(Counter)
    for flow in game.flows:
        if flow.seat == seat and flow.amount:
            (got if flow.amount > 0 else spent)[flow.good][_origin(flow)] += abs(flow.amount)
    return [
        Account(good, dict(got[good].most_common()), dict(spent[good].most_common()))
        for good in NAMES[:POINTS]
        if got[good] or spent[good]
    ]


def food_by_round(game: LoggedGame, seat: int) -> dict[str, list[int]]:
    """Return, for each of the game's positions, the food that came, went and was left."""
    rounds = [position.round for position in game.positions]
    table = {row: [0] * len(rounds) for row in ("Got", "Eaten", "Spent")}
    for flow in game.flows:
        if (flow.seat, flow.good) == (seat, NAMES[FOOD]):
            row = "Got" if flow.amount > 0 else "Eaten" if flow.cause == "feeding" else "Spent"
            table[row][min(bisect_left(rounds, flow.round), len(rounds) - 1)] += abs(flow.amount)
    return table | {"Left": [position.farms[seat].goods[FOOD] for position in game.positions]}


def _origin(flow: Flow) -> str:
    if flow.cause != "price" and flow.source:
        source = flow.source
        return CARDS[source].name if source in CARDS else source[:1].upper() + source[1:]
    return _CAUSES.get(flow.cause, "Other")


def card_yields(game: LoggedGame, seat: int) -> list[CardYield]:
    """Return what each card brought in, in order of play. A discount moves no goods."""
    farm = game.positions[-1].farms[seat]
    picks = {held.card.id: held.pick for held in game.hands if held.seat == seat}
    bonuses: Counter[str] = Counter()
    for bonus in game.scores[seat].bonuses:
        bonuses[bonus.card] += bonus.points
    first_plays: dict[Card, int] = {}
    for play in game.plays:
        if play.seat == seat:
            first_plays.setdefault(play.card, play.round)
    found = []
    for card, round in first_plays.items():
        price: Counter[str] = Counter()
        gave: Counter[str] = Counter()
        took: Counter[str] = Counter()
        for flow in game.flows:
            if (flow.seat, flow.source) == (seat, card.id) and flow.good != NAMES[POINTS]:
                side = gave if flow.amount > 0 else price if flow.cause == "price" else took
                side[flow.good] += abs(flow.amount)
        kept = card in farm.cards
        points = card.points * kept + bonuses.pop(card.name, 0)
        goods = dict(price), dict(gave), dict(took)
        found.append(CardYield(card.name, round, picks.get(card.id), *goods, points, kept))
    return found


def unplayed(game: LoggedGame, seat: int) -> list[str]:
    played = {play.card for play in game.plays if play.seat == seat}
    return [held.card.name for held in game.hands if held.seat == seat and held.card not in played]
