"""One player of a game file, read into a farm and written from one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from farmcalc.cards.lookup import cards_named, played_copies, reference, share_out
from farmcalc.errors import InputError
from farmcalc.files.values import MOST, at, items, one_of, short_text, shown, table, whole_number
from farmcalc.rules.card import Card
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import CLAY, NAMES, POINTS, STONE, WOOD, Goods, goods, plus
from farmcalc.rules.notation import farmyard_rows, read_farmyard
from farmcalc.rules.points import CATEGORIES

Claim = int | dict[str, int] | None

MOST_CARDS = 200
MOST_FENCE_ENTRIES = 100

_REQUIRED = ("farmyard", "house", "people")
_COUNTS = ("people", "newborns", "people_in_bed", "begging")
_KEYS = (
    "name", "farmyard", "fences", "house", *_COUNTS,
    "goods", "cards", "bonus_points", "claimed", "comment",
)  # fmt: skip
_GOODS = NAMES[:POINTS]
_CARD_KEYS = ("name", "id", "bonus", "counter", *_GOODS)
_CLAIM_KEYS = (*CATEGORIES, "total")
_HOUSES = {NAMES[good]: good for good in (WOOD, CLAY, STONE)}
_SYNONYMS = {"vegetable": "vegetables", "horse": "horses", "wild_boar": "boar", "wooden": "wood"}


@dataclass
class _CardEntry:
    copies: tuple[Card, ...]
    bonus: int | None = None
    counter: int | None = None
    goods: Goods = ()


class PlayerEntry:
    """A player as read. The cards reach the farm through `hand_out_cards`."""

    def __init__(self, data: object, farm: FarmState, moor: bool, players: int) -> None:
        entry = _player_table(data)
        self.farm = farm
        farm.name = short_text(entry.get("name", ""), "name") or farm.name
        rows = _lines(entry["farmyard"], "farmyard")
        fences = _lines(entry.get("fences", ()), "fences")
        with at("farmyard"):
            farm.farmyard, self.split_pastures = read_farmyard(rows, fences)
        farm.house = _HOUSES[one_of(entry["house"], _HOUSES, "a kind of house", _SYNONYMS)]
        farm.people, farm.newborns, farm.people_in_bed, farm.begging = (
            whole_number(entry.get(key, 0), key) for key in _COUNTS
        )
        farm.bonus_points = whole_number(entry.get("bonus_points", 0), "bonus_points", -MOST)
        with at("goods"):
            for name, amount in table(entry.get("goods", {}), _GOODS, "a good", _SYNONYMS).items():
                farm.goods[NAMES.index(name)] = whole_number(amount, name)
        listed = items(entry.get("cards", ()), "cards", MOST_CARDS)
        with at("cards"):
            self.cards = [_card_entry(card, moor, players) for card in listed]
        self.claim = _claim(entry.get("claimed"))


def hand_out_cards(players: Sequence[PlayerEntry]) -> None:
    """Give all farms of a game their cards, each a copy of its own as far as there are copies."""
    entries = [(player.farm, entry) for player in players for entry in player.cards]
    cards = share_out([entry.copies for _, entry in entries])
    for (farm, entry), card in zip(entries, cards, strict=True):
        farm.add_card(card)
        if entry.bonus is not None:
            farm.note_bonus(card.id, entry.bonus)
        if entry.counter is not None:
            farm.set_counter(card.id, farm.counter(card.id) + entry.counter)
        if entry.goods:
            farm.put_on_card(card.id, plus(farm.on_cards.get(card.id, ()), entry.goods))


def farm_to_dict(farm: FarmState) -> dict[str, Any]:
    """Return a farm as a player of a game file."""
    held = {card.id for card in farm.cards}
    from_gone_cards = sum(points for key, points in farm.bonuses.items() if key not in held)
    return {
        "name": farm.name,
        "farmyard": farmyard_rows(farm.farmyard),
        "house": NAMES[farm.house],
        "people": farm.people,
        "newborns": farm.newborns,
        "people_in_bed": farm.people_in_bed,
        "begging": farm.begging,
        "goods": dict(zip(_GOODS, farm.goods, strict=False)),
        "cards": [
            reference(card) if card in farm.cards[:index] else _written_card(farm, card)
            for index, card in enumerate(farm.cards)
        ],
        "bonus_points": farm.bonus_points + from_gone_cards,
    }


def _written_card(farm: FarmState, card: Card) -> str | dict[str, Any]:
    extras = {NAMES[good]: n for good, n in farm.on_cards.get(card.id, ()) if good != POINTS}
    if card.id in farm.bonuses:
        extras["bonus"] = farm.bonuses[card.id]
    if card.id in farm.counters:
        extras["counter"] = farm.counters[card.id]
    return {"name": reference(card), **extras} if extras else reference(card)


def _player_table(data: object) -> dict[str, Any]:
    for key in data if isinstance(data, Mapping) else ():
        if key in _GOODS:
            raise InputError(f"{key!r} belongs in the player's goods: goods = {{ {key} = 1 }}")
        if key in ("expansions", "player_count"):
            raise InputError(f"{key!r} belongs to the game; put it above the first player")
    entry = table(data, _KEYS, "a key of a player")
    for key in _REQUIRED:
        if key not in entry:
            raise InputError(f"{key!r} is missing; every player needs farmyard, house and people")
    return entry


def _lines(value: object, name: str) -> list[str]:
    if isinstance(value, str):
        value = value.replace("/", "\n").strip().split("\n", MOST_FENCE_ENTRIES)
    lines = items(value, name, MOST_FENCE_ENTRIES)
    for line in lines:
        if not isinstance(line, str):
            raise InputError(f"each entry of {name} must be text in quotes, not {shown(line)}")
    return lines


def _card_entry(value: object, moor: bool, players: int) -> _CardEntry:
    if isinstance(value, Card):
        return _CardEntry((value,))
    if isinstance(value, str):
        return _CardEntry(played_copies(short_text(value, "a card's name"), moor, players))
    if not isinstance(value, Mapping):
        raise InputError(f'a card is a name, an id or {{ name = "..." }}, not {shown(value)}')
    entry = table(value, _CARD_KEYS, "a key of a card", _SYNONYMS)
    names = [short_text(entry[key], key) for key in ("id", "name") if key in entry]
    if not names:
        raise InputError('a card has no name; write it as { name = "...", bonus = 3 }')
    card = _CardEntry(played_copies(names[0], moor, players))
    if card.copies[0] not in cards_named(names[-1]):
        raise InputError(f"{names[0]} is {card.copies[0].name}, not {names[-1]!r}; give only one")
    with at(card.copies[0].name):
        if "bonus" in entry:
            card.bonus = whole_number(entry["bonus"], "bonus", -MOST)
        if "counter" in entry:
            card.counter = whole_number(entry["counter"], "counter", -MOST)
        card.goods = goods(**{key: whole_number(entry[key], key) for key in _GOODS if key in entry})
    return card


def _claim(value: object) -> Claim:
    if value is None:
        return None
    if not isinstance(value, Mapping):
        return whole_number(value, "claimed", -MOST)
    with at("claimed"):
        claims = table(value, _CLAIM_KEYS, "a scoring category", _SYNONYMS)
        return {key: whole_number(points, key, -MOST) for key, points in claims.items()}
