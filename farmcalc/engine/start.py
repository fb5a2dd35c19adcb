"""Laying out a new game."""

from __future__ import annotations

from farmcalc.engine.dealing import DrawnFrom
from farmcalc.engine.events import THE_RULES
from farmcalc.engine.player import Player
from farmcalc.engine.playing import put_in_play, take_from_stack
from farmcalc.engine.rounds import NEXT_ROUND
from farmcalc.engine.setup import Setup
from farmcalc.engine.spaces import Space
from farmcalc.engine.state import State, shuffled
from farmcalc.engine.triggers import subscribe
from farmcalc.errors import InputError
from farmcalc.rules.card import Card
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import FOOD


def empty_table(setup: Setup) -> State:
    """Return what all games of a setup have in common, to be copied for each."""
    players = [Player(seat) for seat in range(setup.players)]
    state = State(setup, players, [0] * len(setup.spaces))
    state.spaces = setup.spaces
    state.stacks = setup.stacks
    for player in players:
        player.name = f"Player {player.seat + 1}"
        for rule in setup.rules:
            player.add_abilities(rule)
            subscribe(state, player.seat, rule)
    return state


def shuffle(state: State, seed: int, starting_player: int) -> None:
    """Settle all that is left to chance before the deal, and hand out the starting food."""
    setup = state.setup
    state.seed = seed
    rng = state.chance()
    state.round_cards = [space for stage in setup.stages for space in shuffled(stage, rng)]
    state.piles = {name: tuple(shuffled(deck, rng)) for name, deck in setup.decks.items()}
    state.starting_player = starting_player
    for step, food in enumerate(setup.starting_food):
        state.players[(starting_player + step) % setup.players].goods[FOOD] = food


def withdraw(state: State, cards: list[Card]) -> None:
    """Take cards out of the decks, since somebody already has them."""
    for given in cards:
        for origin in given.of(DrawnFrom):
            if origin.deck not in state.piles:
                raise InputError(f"{given.name} needs a game with the {origin.deck}")
    state.piles = {
        name: tuple([card for card in pile if card not in cards])
        for name, pile in state.piles.items()
    }


def order_rounds(state: State, first: list[Space]) -> None:
    """Have these round cards come first, in this order."""
    state.round_cards = first + [space for space in state.round_cards if space not in first]


def settle(state: State, player: Player, farm: FarmState) -> None:
    """Give a player a ready-made farm."""
    abilities, name = player.abilities, farm.name or player.name
    farm.copy_into(player)
    player.cards, player.abilities, player.name = (), abilities, name
    for card in farm.cards:
        put_in_play(state, player, card)
        take_from_stack(state, card)
    player.counters = {**player.counters, **farm.counters}


def skip_to(state: State, round: int) -> None:
    """Make this the next round to be played, with nothing left over on any space."""
    for space in state.round_cards[: round - 1]:
        state.open_space(space)
    state.round_cards = state.round_cards[round - 1 :]
    state.round = round - 1


def push_rounds(state: State) -> None:
    """Queue all that comes after the deal."""
    state.push(NEXT_ROUND, 0, THE_RULES)
    state.push_all(state.setup.opening, state.starting_player)
