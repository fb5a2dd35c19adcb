"""A record as a JSON document."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from farmcalc.beginning import Beginning
from farmcalc.cards import CARDS
from farmcalc.cards.lookup import find_card
from farmcalc.errors import InputError
from farmcalc.files.player_entry import PlayerEntry, farm_to_dict
from farmcalc.files.values import (
    MOST,
    at,
    check_version,
    items,
    short_text,
    shown,
    table,
    whole_number,
)
from farmcalc.records.record import MOST_MOVES, Record, Step
from farmcalc.rules.card import Card
from farmcalc.rules.farm import MOST_PLAYERS, ROUNDS, FarmState
from farmcalc.rules.goods import NAMES, goods
from farmcalc.setups.build import table_for
from farmcalc.setups.options import Options

FORMAT = "farmcalc record"
FORMAT_VERSION = 1
MOST_CARDS = 1_000
LARGEST_SEED = 10**100 - 1

_KEYS = (
    "format", "format_version", "players", "names", "cards", "deal", "moor", "variants",
    "own_cards", "extra_cards", "banned", "seed", "starting_player", "first_round", "round_cards",
    "start_cards", "hands", "decks", "farms", "extra_food", "kept", "paused", "rounds",
    "label", "comment",
)  # fmt: skip
_CARD_NOTES = ("cards", "on_cards", "counters", "bonuses")


def to_dict(record: Record) -> dict[str, Any]:
    """Return a record as plain values, ready for `json.dumps`."""
    rounds: list[dict[str, Any]] = []
    for step in record.steps:
        if not rounds or rounds[-1]["round"] != step.round:
            rounds.append({"round": step.round, "moves": []})
        part = "harvest" if step.late else "moves"
        rounds[-1].setdefault(part, []).append([step.seat, step.text])
    return {"format": FORMAT, "format_version": FORMAT_VERSION, **heading(record), "rounds": rounds}


def heading(record: Record) -> dict[str, Any]:
    """Return all of a record but its moves, without what goes without saying."""
    options, chosen = record.options, record.beginning
    own = own_cards(record)
    shelf = _Shelf(replace(options, banned=()), own)
    rest = {
        "names": list(chosen.names),
        "deal": options.deal,
        "moor": options.moor,
        "variants": list(options.variants),
        "own_cards": [card.name for card in own],
        "extra_cards": _Shelf(replace(shelf.options, extra_cards=()), own).names(
            options.extra_cards
        ),
        "banned": shelf.names(options.banned),
        "starting_player": chosen.starting_player,
        "first_round": chosen.round if chosen.round > 1 else 0,
        "round_cards": list(chosen.round_cards),
        "start_cards": list(chosen.start_cards),
        "hands": [None if hand is None else shelf.names(hand) for hand in chosen.hands],
        "decks": {deck: shelf.names(cards) for deck, cards in chosen.decks},
        "farms": [farm and _farm_entry(farm, shelf) for farm in chosen.farms],
        "extra_food": list(chosen.extra_food),
        "kept": [shelf.names(cards) for cards in chosen.kept],
        "paused": record.paused,
    }
    seed = {} if record.seed is None else {"seed": record.seed}
    said = {key: value for key, value in rest.items() if value}
    return {"players": options.players, "cards": options.cards, **seed, **said}


def own_cards(record: Record) -> list[Card]:
    """Return the cards of a record that its user has made."""
    options, chosen = record.options, record.beginning
    groups = [options.extra_cards, options.banned, *chosen.hands, *chosen.kept]
    groups += [farm.cards for farm in chosen.farms if farm]
    every = dict.fromkeys(card for group in groups for card in group or ())
    return [card for card in every if CARDS.get(card.id) is not card]


def from_dict(data: object, cards: Sequence[Card] = (), label: str = "") -> Record:
    """Read a record from parsed JSON. `cards` supplies those that the user has made."""
    with at(label):
        if isinstance(data, Mapping):
            check_version(data.get("format_version", FORMAT_VERSION), FORMAT_VERSION)
        entries = table(data, _KEYS, "a key of a record")
        record = from_heading(entries, cards)
        steps = _steps(entries.get("rounds", ()), record.options.players)
        label = short_text(entries.get("label", ""), "label") or label
    return replace(record, steps=steps, label=label)


def from_heading(entries: Mapping[str, Any], cards: Sequence[Card]) -> Record:
    """Return a record without moves."""
    if "players" not in entries:
        raise InputError("the record does not say how many players there are")

    def by_seat(key: str) -> list[Any]:
        return items(entries.get(key, ()), key, MOST_PLAYERS)

    def texts(key: str, most: int) -> tuple[str, ...]:
        listed = items(entries.get(key, ()), key, most)
        return tuple(short_text(name, f"each of the {key}") for name in listed)

    supplied = {card.name: card for card in cards}
    for name in texts("own_cards", MOST_CARDS):
        if name not in supplied:
            raise InputError(
                f"{name!r} is a home-made card; load the record in Python and pass the card, "
                "as in Game.load(path, cards=[card])"
            )
    options = Options(
        whole_number(entries["players"], "players", 1, MOST_PLAYERS),
        short_text(entries.get("cards", "base"), "cards").lower(),
        short_text(entries.get("deal", ""), "deal").lower(),
        whole_number(entries.get("moor", 0), "moor"),
        tuple(sorted(set(texts("variants", MOST_CARDS)))),
    )
    extra = _Shelf(options, cards).cards(entries.get("extra_cards", ()), "extra_cards")
    shelf = _Shelf(replace(options, extra_cards=extra), cards)
    options = replace(shelf.options, banned=shelf.cards(entries.get("banned", ()), "banned"))
    decks = table(entries.get("decks", {}), table_for(options).setup.decks, "a deck of this game")
    beginning = Beginning(
        texts("names", MOST_PLAYERS),
        whole_number(entries.get("starting_player", 0), "starting_player", 0, options.players - 1),
        tuple(None if hand is None else shelf.cards(hand, "a hand") for hand in by_seat("hands")),
        texts("round_cards", ROUNDS),
        tuple(None if farm is None else _farm(farm, shelf) for farm in by_seat("farms")),
        whole_number(entries.get("first_round", 1), "first_round", 1, ROUNDS),
        tuple(whole_number(food, "extra_food") for food in by_seat("extra_food")),
        tuple(shelf.cards(kept, "kept") for kept in by_seat("kept")),
        tuple((deck, shelf.cards(names, deck)) for deck, names in decks.items()),
        tuple(whole_number(number, "a start card") for number in by_seat("start_cards")),
    )
    seed = whole_number(entries["seed"], "seed", 0, LARGEST_SEED) if "seed" in entries else None
    return Record(options, seed, beginning, paused=bool(entries.get("paused")))


def _steps(rounds: object, players: int) -> tuple[Step, ...]:
    steps: list[Step] = []
    for data in items(rounds, "rounds", ROUNDS + 1):
        entry = table(data, ("round", "moves", "harvest"), "a key of a round")
        least = steps[-1].round + 1 if steps else 0
        round = whole_number(entry.get("round"), "the next round's number", least, ROUNDS)
        for part in ("moves", "harvest"):
            for move in items(entry.get(part, ()), part, MOST_MOVES - len(steps)):
                with at(f"round {round}"):
                    if not isinstance(move, list | tuple) or len(move) != 2:
                        raise InputError(f'a move is like [0, "Forest"], not {shown(move)}')
                    seat = whole_number(move[0], "a seat", 0, players - 1)
                    text = short_text(move[1], "a move")
                steps.append(Step(round, seat, text, part == "harvest"))
    return tuple(steps)


class _Shelf:
    """Turns names into cards and back: the user's first, then this game's, then all others."""

    def __init__(self, options: Options, own: Sequence[Card]) -> None:
        self.options = options
        decks = table_for(options).setup.decks.values()
        known = [*[card for deck in decks for card in deck], *own]
        self.by_name = {card.name.casefold(): card for card in known}

    def card(self, name: str) -> Card:
        found = self.by_name.get(name.casefold()) or CARDS.get(name)
        return found or find_card(name, bool(self.options.moor), self.options.players)

    def cards(self, names: object, what: str) -> tuple[Card, ...]:
        listed = items(names, what, MOST_CARDS)
        return tuple(self.card(short_text(name, "a card's name")) for name in listed)

    def names(self, cards: Sequence[Card]) -> list[str]:
        return [card.name if self._goes_by_name(card) else card.id for card in cards]

    def _goes_by_name(self, card: Card) -> bool:
        try:
            return self.card(card.name) is card
        except InputError:
            return False


def _farm_entry(farm: FarmState, shelf: _Shelf) -> dict[str, Any]:
    """Return a game file's player, but with each copy of a card and each counter kept apart."""
    bare = farm.copy()
    bare.cards, bare.bonuses = (), {}
    notes = {
        "cards": shelf.names(farm.cards),
        "on_cards": {key: {NAMES[g]: n for g, n in held} for key, held in farm.on_cards.items()},
        "counters": dict(farm.counters),
        "bonuses": dict(farm.bonuses),
    }
    entry = farm_to_dict(bare)
    entry["goods"] = {name: amount for name, amount in entry["goods"].items() if amount}
    return {key: value for key, value in (entry | notes).items() if value or key == "people"}


def _farm(data: object, shelf: _Shelf) -> FarmState:
    if not isinstance(data, Mapping):
        raise InputError(f"a farm must be a table, as in a game file, not {shown(data)}")
    plain = {key: value for key, value in data.items() if key not in _CARD_NOTES}
    with at("farms"):
        farm = PlayerEntry(plain, FarmState(), bool(shelf.options.moor), shelf.options.players).farm
        for card in shelf.cards(data.get("cards", ()), "cards"):
            farm.add_card(card)
        farm.counters = _counts(data.get("counters", {}))
        farm.bonuses = _counts(data.get("bonuses", {}))
        for key, held in _mapping(data.get("on_cards", {})).items():
            farm.put_on_card(key, goods(**_counts(held, 0)))
    return farm


def _mapping(value: object) -> dict[str, Any]:
    return table(value, value if isinstance(value, Mapping) else (), "a key")


def _counts(value: object, least: int = -MOST) -> dict[str, int]:
    return {key: whole_number(count, key, least) for key, count in _mapping(value).items()}
