"""Finds a strategy by its name or file, and reads it."""

import difflib
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from farmcalc.bots.bot import Bot
from farmcalc.bots.roster import BUILT_IN, bot_maker
from farmcalc.cards.lookup import cards_named
from farmcalc.engine.special_actions import SPECIAL_ACTIONS
from farmcalc.errors import InputError
from farmcalc.files import values
from farmcalc.files.text import FilePath, parse_toml, printable, read_text
from farmcalc.files.values import at, one_of, short_text, shown, whole_number
from farmcalc.rules.card import MAJOR, Card
from farmcalc.rules.farm import MOST_PLAYERS, ROUNDS
from farmcalc.setups.build import check_name, table_for
from farmcalc.setups.options import Options
from farmcalc.strategies.measures import MEASURES
from farmcalc.strategies.strategy import Goal, Rule, Strategy

VERSION = 1
SHIPPED = ("grain", "livestock", "family", "big-house", "stone-house", "card-heavy")

_KEYS = ("version", "name", "summary", "bot", "prefer", "goals", "force", "forbid", "hand")
_LARGEST_FILE = 1 << 16
_MOST_ENTRIES = 50
_MOST_POINTS = 100
_USUAL_WORTH = 3


def player_maker(name: str) -> Callable[[], Bot]:
    """Return what makes a fresh player, for a bot's name, a strategy's name or a .toml file."""
    if is_strategy(name):
        return maker_of(find_strategy(name))
    if ":" not in name:
        check_name(name, [*BUILT_IN, *SHIPPED], "bot or strategy")
    return bot_maker(name)


def maker_of(strategy: Strategy) -> Callable[[], Bot]:
    from farmcalc.strategies.leaning import QuickLeaning, StrongLeaning

    return partial(StrongLeaning if strategy.bot == "strong" else QuickLeaning, strategy)


def is_strategy(name: str) -> bool:
    return name in SHIPPED or name.lower().endswith(".toml")


def strategy_text(name: FilePath) -> str:
    if name in SHIPPED:
        return (files(__package__) / f"{name}.toml").read_text("utf-8")
    if isinstance(name, str) and not is_strategy(name):
        check_name(name, SHIPPED, "strategy")
    return read_text(name, _LARGEST_FILE)


def find_strategy(name: FilePath) -> Strategy:
    """Return a shipped strategy by its name, or read one from a TOML file."""
    document = parse_toml(strategy_text(name), str(name))
    with at(str(name)):
        return _strategy(values.table(document, _KEYS, "a key of a strategy"), Path(name).stem)


def _strategy(keys: dict[str, Any], stem: str) -> Strategy:
    if whole_number(keys.get("version", VERSION), "version") != VERSION:
        raise InputError(f"this farmcalc reads version {VERSION} of the format; upgrade it")
    liked = keys.get("prefer", {})
    if not isinstance(liked, dict) or len(liked) > _MOST_ENTRIES:
        raise InputError(
            f"prefer must be a table like {{ sheep = 0.5 }}, of {_MOST_ENTRIES} at most"
        )
    with at("prefer"):
        weights = [
            (_named(what, measures=True, spaces=True), _points(worth, what))
            for what, worth in liked.items()
        ]
    strategy = Strategy(
        printable(short_text(keys.get("name", ""), "name") or stem),
        printable(short_text(keys.get("summary", ""), "summary")),
        one_of(keys.get("bot", "quick"), ("quick", "strong"), "a bot that can lean"),
        tuple(weight for weight in weights if weight[0] in MEASURES),
        tuple(weight for weight in weights if weight[0] not in MEASURES),
        _each(keys, "goals", _goal),
        _each(keys, "forbid", partial(_rule, False)) + _each(keys, "force", partial(_rule, True)),
        _each(keys, "hand", _hand_card),
    )
    if len(set(strategy.hand)) < len(strategy.hand):
        raise InputError("hand: a card is named twice, but there is only one")
    if not (weights or strategy.goals or strategy.rules or strategy.hand):
        raise InputError("it has no leaning; give prefer, goals, force, forbid or hand")
    return strategy


def _each(keys: dict[str, Any], key: str, read: Callable[[Any], Any]) -> tuple[Any, ...]:
    found = []
    for number, entry in enumerate(values.items(keys.get(key, []), key, _MOST_ENTRIES), 1):
        with at(f"{key}, entry {number}"):
            found.append(read(entry))
    return tuple(found)


def _goal(entry: object) -> Goal:
    keys = values.table(entry, ("what", "at_least", "by_round", "worth"), "a key of a goal")
    return Goal(
        _named(short_text(keys.get("what"), "what"), measures=True),
        whole_number(keys.get("at_least", 1), "at_least", 1, 1000),
        whole_number(keys.get("by_round", ROUNDS), "by_round", 1, ROUNDS),
        _points(keys.get("worth", _USUAL_WORTH), "worth"),
    )


def _rule(forced: bool, entry: object) -> Rule:
    entry = {"action": entry} if isinstance(entry, str) else entry
    keys = values.table(entry, ("action", "from_round", "to_round"), "a key of an action")
    first = whole_number(keys.get("from_round", 1), "from_round", 1, ROUNDS)
    last = whole_number(keys.get("to_round", ROUNDS), "to_round", first, ROUNDS)
    return Rule(_named(short_text(keys.get("action"), "action"), spaces=True), forced, first, last)


def _hand_card(entry: object) -> str:
    card = _card(short_text(entry, "a card"))
    if card.kind == MAJOR:
        raise InputError(f"{card.name} is no hand card; make it a goal instead")
    return card.id


def _card(name: str) -> Card:
    namesakes = cards_named(name)
    for card in namesakes:
        if card.playable:
            return card
    raise InputError(f"the simulator does not deal {namesakes[0].name}")


def _points(value: object, name: str) -> float:
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or not abs(value) <= _MOST_POINTS
    ):
        raise InputError(
            f"{name} must be points from -{_MOST_POINTS} to {_MOST_POINTS}, not {shown(value)}"
        )
    return float(value)


def _named(written: str, measures: bool = False, spaces: bool = False) -> str:
    """Return the proper spelling of a measure, an action space or a card."""
    names = [*(MEASURES if measures else ()), *(_space_names() if spaces else ())]
    known = {name.casefold().replace("_", " "): name for name in names}
    word = " ".join(written.casefold().replace("_", " ").split())
    if word in known:
        return known[word]
    try:
        return _card(written).name
    except InputError as error:
        close = difflib.get_close_matches(word[:100], known, 1, 0.7)
        kinds = ["measure"] * measures + ["action space"] * spaces
        hint = f"did you mean {known[close[0]]!r}?" if close else str(error)
        raise InputError(f"{shown(written)} is no {', '.join(kinds)} or card; {hint}") from None


@cache
def _space_names() -> list[str]:
    games = [Options(players) for players in range(1, MOST_PLAYERS + 1)]
    setups = [table_for(options).setup for options in [*games, Options(2, "none"), Options(moor=3)]]
    spaces = [s for setup in setups for group in (setup.spaces, *setup.stages) for s in group]
    names = {name for space in spaces for name in (space.name, space.kind) if name}
    return sorted(names.union(SPECIAL_ACTIONS))
