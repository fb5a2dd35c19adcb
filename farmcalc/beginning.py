"""A game's first position: by the seed alone, or with parts that the user has chosen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from farmcalc.cards.lookup import find_card
from farmcalc.engine import start
from farmcalc.engine.events import THE_RULES, Cause
from farmcalc.engine.flow import Do
from farmcalc.engine.player import Player
from farmcalc.engine.playing import play_card
from farmcalc.engine.state import State
from farmcalc.errors import InputError
from farmcalc.rules.card import MINOR, OCCUPATION, Card
from farmcalc.rules.farm import ROUNDS, FarmState
from farmcalc.rules.goods import FOOD, NOTHING
from farmcalc.scoring.validator import problems
from farmcalc.setups.build import check_name, check_playable
from farmcalc.setups.moor import START_CARDS, START_CARDS_DRAWN


@dataclass(frozen=True)
class Beginning:
    """What is chosen instead of left to the seed. Tuples go by seat, and may be short."""

    names: tuple[str, ...] = ()
    starting_player: int = 0
    hands: tuple[tuple[Card, ...] | None, ...] = ()
    round_cards: tuple[str, ...] = ()
    farms: tuple[FarmState | None, ...] = ()
    round: int = 1
    extra_food: tuple[int, ...] = ()
    kept: tuple[tuple[Card, ...], ...] = ()  # occupations that are played before round 1
    decks: tuple[tuple[str, tuple[Card, ...]], ...] = ()  # the top cards of a deck, by its name
    start_cards: tuple[int, ...] = ()  # of Farmers of the Moor, by their numbers


BY_THE_SEED = Beginning()


def cards_from(names: Sequence[str | Card], table: State | None = None) -> tuple[Card, ...]:
    """Look cards up, among those of this game first."""
    if isinstance(names, str):
        raise InputError(f"cards must be given as a list, as in [{names!r}]")
    for name in names:
        if not isinstance(name, str | Card):
            raise InputError(f"a card is given by its name or id, not as {name!r}")
    decks = table.setup.decks.values() if table else []
    own = {card.name.casefold(): card for deck in decks for card in deck}
    moor = bool(table and table.setup.moor)
    return tuple(
        name if isinstance(name, Card) else own.get(name.casefold()) or find_card(name, moor)
        for name in names
    )


def lay_out(state: State, seed: int, chosen: Beginning) -> None:
    """Turn a copy of the empty table into a game that is about to begin."""
    _check(state, chosen)
    start.shuffle(state, seed, chosen.starting_player)
    if chosen.round_cards:
        _order_rounds(state, chosen.round_cards)
    start.skip_to(state, chosen.round)
    for deck, top in chosen.decks:
        _stack_deck(state, deck, top)
    given = [card for cards in (*chosen.hands, *chosen.kept) for card in cards or ()]
    start.withdraw(state, given + [card for farm in chosen.farms if farm for card in farm.cards])
    all_given = len(chosen.hands) == len(state.players) and None not in chosen.hands
    # The stack is filled from its last effect to its first.
    start.push_rounds(state)
    for seat, kept in enumerate(chosen.kept):
        for card in reversed(kept):
            state.push(Do("", _play_kept), seat, Cause(card))
    if not all_given:
        state.push(Do("", lambda now, *_: _give_hands(now, chosen)), 0, THE_RULES)
        state.push_all(state.setup.deal, state.starting_player)
    state.push(Do("", lambda now, *_: _furnish(now, chosen)), 0, THE_RULES)
    state.push_all(state.setup.preparation, state.starting_player)


def _check(state: State, chosen: Beginning) -> None:
    seats = len(state.players)
    if not 0 <= chosen.starting_player < seats:
        raise InputError(f"the starting player must be a seat from 0 to {seats - 1}")
    if not 1 <= chosen.round <= ROUNDS:
        raise InputError(f"the round must be from 1 to {ROUNDS}, not {chosen.round}")
    for what in ("names", "hands", "farms", "extra_food", "kept"):
        if len(getattr(chosen, what)) > seats:
            raise InputError(f"{what} has more entries than there are players ({seats})")
    numbers = set(chosen.start_cards) & set(START_CARDS) if state.setup.moor else set()
    if chosen.start_cards and not len(chosen.start_cards) == len(numbers) == seats:
        raise InputError(
            "start cards belong to Farmers of the Moor: a different one for each player, "
            f"from 1 to {len(START_CARDS)}"
        )
    held = [card for cards in (*chosen.hands, *chosen.kept) for card in cards or ()]
    for card in held:
        if card.kind not in (OCCUPATION, MINOR):
            raise InputError(f"{card.name} is no hand card")
    every = held + [card for farm in chosen.farms if farm for card in farm.cards]
    for card in every:
        check_playable(card)
        if every.count(card) > 1:
            raise InputError(f"{card.name} is given twice, but there is only one")
    some_dealt = len(chosen.hands) < seats or None in chosen.hands
    drafted = any(
        step.boundary or not step.automatic for e in state.setup.deal for step in e.parts()
    )
    if some_dealt and drafted and any(hand is not None for hand in chosen.hands):
        raise InputError("a draft needs every player; give all the hands or none, or do not draft")


def _order_rounds(state: State, names: tuple[str, ...]) -> None:
    stages = [stage for stage in state.setup.stages for _ in stage]
    by_name = {space.name: space for stage in stages for space in stage}
    for index, name in enumerate(names):
        check_name(name, by_name, "round card")
        if name in names[:index]:
            raise InputError(f"the round card {name} is given twice")
        if by_name[name] not in stages[index]:
            fitting = ", ".join(space.name for space in stages[index])
            raise InputError(
                f"{name} cannot come in round {index + 1}, which has one of: {fitting}"
            )
    start.order_rounds(state, [by_name[name] for name in names])


def _stack_deck(state: State, deck: str, top: tuple[Card, ...]) -> None:
    check_name(deck, state.piles, "deck")
    pile = state.piles[deck]
    for card in top:
        if card not in pile or top.count(card) > 1:
            raise InputError(f"the deck of {deck} does not hold {card.name}, or not so often")
    state.set_pile(deck, top + tuple([card for card in pile if card not in top]))


def _furnish(state: State, chosen: Beginning) -> None:
    if chosen.start_cards:
        state.note(START_CARDS_DRAWN, chosen.start_cards)
        for player, number in zip(state.players, chosen.start_cards, strict=True):
            player.farmyard = START_CARDS[number]
    for player, farm in zip(state.players, chosen.farms, strict=False):
        if farm is not None:
            start.settle(state, player, farm)
    for player, farm in zip(state.players, chosen.farms, strict=False):
        if farm is not None and (faults := problems(player, state.position())):
            raise InputError(f"the farm of seat {player.seat} is impossible: {faults[0].message}")
    for player, name in zip(state.players, chosen.names, strict=False):
        player.name = name
    for player, food in zip(state.players, chosen.extra_food, strict=False):
        player.goods[FOOD] += food
    _give_hands(state, chosen)


def _give_hands(state: State, chosen: Beginning) -> None:
    for player, hand in zip(state.players, chosen.hands, strict=False):
        if hand is not None:
            player.hand = hand


def _play_kept(state: State, player: Player, cause: Cause) -> None:
    assert cause.card is not None
    play_card(state, player, cause.card, NOTHING, THE_RULES)
