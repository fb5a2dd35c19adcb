"""Why a card cannot be played."""

from __future__ import annotations

from collections.abc import Sequence

from farmcalc.cards.lookup import cards_named
from farmcalc.engine.effect import Effect
from farmcalc.engine.player import Player
from farmcalc.engine.playing import PlayCard, PlayOccupation, Upgrade, unmet
from farmcalc.engine.state import State
from farmcalc.errors import InputError
from farmcalc.move_texts import plain
from farmcalc.refusals.actions import cost_rule
from farmcalc.refusals.decision import offering
from farmcalc.rules.card import MAJOR, OCCUPATION, Card


def card_rule(state: State, player: Player, what: str, effects: Sequence[Effect]) -> str:
    label, _, returned = what.partition(" by returning ")
    majors = [card for stack in state.setup.stacks for card in stack]
    known = [*player.hand, *majors, *state.setup.deck_of()]
    cards = [c for c in known if label == plain(c.name)]
    cards = cards or [c for c in majors if label == plain(state.setup.label(c))]
    if not cards:
        try:
            name = cards_named(label)[0].name
        except InputError as error:
            return str(error)
        return (
            f"the card is called {name}" if plain(name) != label else f"{name} is not in this game"
        )
    on_top = [card for card in cards if any(stack[:1] == [card] for stack in state.stacks)]
    card = (on_top or cards)[0]
    if reason := _out_of_reach(state, player, card):
        return reason
    fitting = [e for e in effects if isinstance(e, PlayCard) and e.kind == card.kind]
    if not fitting:
        kind = "an occupation" if card.kind == OCCUPATION else f"a {card.kind} improvement"
        if card.kind != OCCUPATION or state.stack is None or offering(state, "play"):
            return f"{card.name} is {kind}, which is not what may be played here"
        fitting = [PlayOccupation(0)]
    if condition := unmet(state, player, card):
        return f"{card.name} has a prerequisite: it can be played only if {condition.text}"
    if returned:
        owned = [plain(name) for c in player.cards for name in (c.name, state.setup.label(c))]
        return "" if returned in owned else "the player does not have the card to be returned"
    for upgrade in () if card.prices else card.of(Upgrade):
        return f"{card.name} has no price in goods; it {upgrade.text}"
    return cost_rule(player, card.name, fitting[0].prices(state, player, card))


def _out_of_reach(state: State, player: Player, card: Card) -> str:
    for owner in state.players:
        if card in owner.cards:
            return f"{card.name} already belongs to {owner.name}"
    if card.kind != MAJOR:
        return "" if card in player.hand else f"{card.name} is not in the player's hand"
    for stack in state.stacks:
        if card in stack:
            return "" if stack[0] is card else f"{card.name} still lies under {stack[0].name}"
    return f"{card.name} has left the game"
