"""One player's view: a game in which all that they cannot see is dealt anew."""

from __future__ import annotations

import random

from farmcalc.engine.dealing import known_top
from farmcalc.engine.state import State, shuffled
from farmcalc.rules.card import Card


def imagine(state: State, seat: int, rng: random.Random) -> State:
    """Return a copy that depends only on what the player at `seat` can see, and on `rng`."""
    twin = state.copy()
    twin.log = None
    twin.seed = int(rng.random() * (1 << 30))
    twin.draws = 0
    ahead = state.round_cards
    twin.round_cards = [
        space
        for stage in state.setup.stages
        for space in shuffled([space for space in stage if space in ahead], rng)
    ]
    if state.setup.decks:
        _redeal(twin, seat, rng)
    frame = state.stack
    if frame is not None and frame.seat != seat:
        twin.legal = []  # They would tell of another player's hand.
    return twin


def _redeal(state: State, seat: int, rng: random.Random) -> None:
    own = state.players[seat]
    seen = {*own.hand, *own.pack, *state.face_up}
    tops = {name: pile[: own.counter(known_top(name))] for name, pile in state.piles.items()}
    for top in tops.values():
        seen.update(top)
    for player in state.players:
        seen.update(player.cards)
        seen.update(player.shown)
    pools = {
        name: shuffled([card for card in deck if card not in seen], rng)
        for name, deck in state.setup.decks.items()
    }
    deck_of = state.setup.deck_of()
    for player in state.players:
        if player is not own:
            secret = [card for card in player.hand if card not in player.shown]
            player.hand = (*player.shown, *_like(secret, deck_of, pools))
            player.pack = _like(list(player.pack), deck_of, pools)
    state.piles = {
        name: tops[name] + _like(list(pile[len(tops[name]) :]), deck_of, pools)
        for name, pile in state.piles.items()
    }


def _like(
    cards: list[Card], deck_of: dict[Card, str], pools: dict[str, list[Card]]
) -> tuple[Card, ...]:
    """Draw as many cards from each deck as there are among these; only the backs are seen."""
    backs = sorted([deck_of.get(card, "") for card in cards])
    return tuple([pools[back].pop() for back in backs if pools.get(back)])
