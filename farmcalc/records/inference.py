"""What a record from a real table leaves out, worked out from its moves."""

from __future__ import annotations

import re
from dataclasses import replace

from farmcalc.beginning import Beginning
from farmcalc.engine.setup import Setup
from farmcalc.errors import InputError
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
    laid_out = chosen.start_cards or sum(farm is not None for farm in chosen.farms) == setup.players
    if record.seed is None and setup.moor and not laid_out:
        raise InputError("the forests and moors are not known; add a line like 'Start cards: 3, 7'")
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
    stages = [stage for stage in setup.stages for _ in stage]
    unknown = [index >= len(stated) or not stated[index] for index in range(len(stages))]
    names: list[str] = []
    for index, stage in enumerate(stages):
        left = [space for space in stage if space.name not in (*stated, *names)]
        if not unknown[index]:
            names.append(stated[index])
            continue
        space = min(left or stage, key=lambda space: first_use.get(plain(space.name), ROUNDS + 1))
        names.append(space.name)
        gaps = [i for i, each in enumerate(stages) if each is stage and unknown[i]]
        used = first_use.get(plain(space.name), 0)
        if space.rate and len(gaps) > 1 and used > gaps[0] + 1:
            notes.append(
                f"{space.name} is taken to come in round {index + 1}; if it did not, write its "
                f"round as in 'Round {index + 1}: {space.name}'"
            )
    return tuple(names)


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
