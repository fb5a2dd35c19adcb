"""What a record from a real table leaves out, worked out from its moves."""

from __future__ import annotations

import re
from dataclasses import replace

from farmcalc.beginning import Beginning
from farmcalc.engine.setup import Setup
from farmcalc.move_texts import plain
from farmcalc.records.record import Record
from farmcalc.rules.card import Card
from farmcalc.rules.farm import ROUNDS
from farmcalc.setups.build import table_for

_CARD_NAMED = re.compile(r"(?:.*: )?(?:play )?(.+?)(?: for .*|, getting .*| by returning .*)?")


def inferred(record: Record) -> tuple[Beginning, list[str]]:
    """Return a beginning that suits the moves, and what had to be assumed for it."""
    setup = table_for(record.options).setup
    chosen = record.beginning
    notes: list[str] = []
    if record.seed is None or "" in chosen.round_cards:
        chosen = replace(chosen, round_cards=_round_cards(record, setup, notes))
    if record.seed is None and setup.hand and not chosen.decks:
        chosen = replace(chosen, hands=_hands(record, setup))
    return chosen, notes


def _round_cards(record: Record, setup: Setup, notes: list[str]) -> tuple[str, ...]:
    """Fill each gap with the card of its stage that is used soonest."""
    first_use: dict[str, int] = {}
    for step in record.steps:
        first_use.setdefault(plain(step.text), step.round)
    stated = record.beginning.round_cards
    names = []
    for index, stage in enumerate([stage for stage in setup.stages for _ in stage]):
        left = [space for space in stage if space.name not in (*stated, *names)]
        if (index < len(stated) and stated[index]) or not left:
            names.append(stated[index])
            continue
        space = min(left, key=lambda space: first_use.get(plain(space.name), ROUNDS + 1))
        names.append(space.name)
        gaps = [i for i in _rounds_of(stage, setup) if i >= len(stated) or not stated[i]]
        used = first_use.get(plain(space.name), 0)
        if space.rate and len(gaps) > 1 and used > gaps[0] + 1:
            notes.append(
                f"{space.name} is taken to come in round {index + 1}; if it did not, write its "
                f"round as in 'Round {index + 1}: {space.name}'"
            )
    return tuple(names)


def _rounds_of(stage: object, setup: Setup) -> list[int]:
    every = [each for each in setup.stages for _ in each]
    return [index for index, each in enumerate(every) if each is stage]


def _hands(record: Record, setup: Setup) -> tuple[tuple[Card, ...], ...]:
    """Give each player whose hand is not stated the cards that they are the first to play."""
    chosen = record.beginning
    stated = [*chosen.hands, *[None] * (setup.players - len(chosen.hands))]
    hands = [list(hand or ()) for hand in stated]
    taken = {card for group in (*hands, *chosen.kept) for card in group}
    taken.update(card for farm in chosen.farms if farm for card in farm.cards)
    deck_of = setup.deck_of()
    by_name = {plain(card.name): card for card in deck_of}
    for step in record.steps:
        named = _CARD_NAMED.fullmatch(plain(step.text))
        card = by_name.get(named[1]) if named else None
        if card is None or card in taken or stated[step.seat] is not None:
            continue
        alike = [other for other in hands[step.seat] if deck_of[other] == deck_of[card]]
        if len(alike) < setup.hand.get(deck_of[card], 0):
            hands[step.seat].append(card)
            taken.add(card)
    return tuple(tuple(hand) for hand in hands)
