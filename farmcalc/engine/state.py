"""Everything about a game in progress."""

from __future__ import annotations

import random
from typing import Any, Final

from mypy_extensions import mypyc_attr

from farmcalc.engine.effect import Effect, Frame, Move
from farmcalc.engine.events import THE_RULES, Cause
from farmcalc.engine.player import Player
from farmcalc.engine.setup import Setup
from farmcalc.engine.spaces import Space
from farmcalc.engine.triggers import Subscription
from farmcalc.rules.card import Card
from farmcalc.rules.farm import ROUNDS, Position
from farmcalc.rules.goods import NOTHING, Goods, plus, some

_DRAWS_PER_SEED: Final = 1 << 20
_EMPTY: Final[dict[Any, Any]] = {}
_NONE: Final[list[Any]] = []


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """Is told what happens in one game, but not in its copies."""

    def transfer(self, state: State, seat: int, items: Goods, sign: int, cause: Cause) -> None:
        """Goods have entered (`sign` is 1) or left (-1) a player's supply."""

    def round_ended(self, state: State) -> None:
        """A round is over, with its harvest."""


class Entry:
    """A move that was made, linked to the one before. A `forced` one was not asked for."""

    def __init__(
        self, round: int, seat: int, move: Move, forced: bool, previous: Entry | None
    ) -> None:
        self.round = round
        self.seat = seat
        self.move = move
        self.forced = forced
        self.previous = previous


class State:
    """Only `players` and `stock` change in place. All else is replaced whole, and shared."""

    def __init__(self, setup: Setup, players: list[Player], stock: list[int]) -> None:
        self.setup = setup
        self.players = players
        self.round = 0
        self.starting_player = 0
        self.working = False  # in the work phase
        self.harvesting = False
        self.spaces: list[Space] = _NONE  # those that are open; their indices never change
        self.stock = stock  # by space, how much of its own good has accumulated
        self.extras: dict[Space, Goods] = _EMPTY  # other goods that lie on spaces
        self.closed = 0  # a mask of the spaces that are occupied or blocked
        self.placed: tuple[tuple[int, Space], ...] = ()  # this round's people, by seat
        self.stacks: list[list[Card]] = _NONE  # the major improvements that are left
        self.face_up: tuple[Card, ...] = ()  # cards from the decks that lie open, but with nobody
        self.listeners: dict[str, list[Subscription]] = _EMPTY
        self.notes: dict[str, Any] = _EMPTY  # open information of expansions and variants
        self.stack: Frame | None = None
        self.legal: list[Move] = _NONE
        self.halting = False  # stop at the next boundary, as a lookahead does
        self.observer: Observer | None = None
        # Hidden from the players, like each other's hands:
        self.round_cards: list[Space] = _NONE  # those after this round
        self.piles: dict[str, tuple[Card, ...]] = _EMPTY
        self.seed = 0
        self.draws = 0
        self.log: Entry | None = None

    def copy(self) -> State:
        twin = State(self.setup, [player.copy() for player in self.players], self.stock.copy())
        twin.round = self.round
        twin.starting_player = self.starting_player
        twin.working = self.working
        twin.harvesting = self.harvesting
        twin.spaces = self.spaces
        twin.extras = self.extras
        twin.closed = self.closed
        twin.placed = self.placed
        twin.stacks = self.stacks
        twin.face_up = self.face_up
        twin.listeners = self.listeners
        twin.notes = self.notes
        twin.stack = self.stack
        twin.legal = self.legal
        twin.halting = self.halting
        twin.round_cards = self.round_cards
        twin.piles = self.piles
        twin.seed = self.seed
        twin.draws = self.draws
        twin.log = self.log
        return twin

    def push(self, effect: Effect, seat: int, cause: Cause) -> None:
        """Have an effect carried out next, before all that is already waiting."""
        self.stack = Frame(effect, seat, cause, self.stack)

    def push_all(self, effects: list[Effect], seat: int, cause: Cause = THE_RULES) -> None:
        for index in range(len(effects) - 1, -1, -1):
            self.stack = Frame(effects[index], seat, cause, self.stack)

    def chance(self) -> random.Random:
        """Return a fresh source of chance that follows from the seed."""
        self.draws += 1
        return random.Random(self.seed * _DRAWS_PER_SEED + self.draws)

    def note(self, key: str, value: Any) -> None:
        """Keep an immutable value that all players can see."""
        self.notes = {**self.notes, key: value}

    def set_pile(self, name: str, cards: tuple[Card, ...]) -> None:
        self.piles = {**self.piles, name: cards}

    @property
    def rounds_left(self) -> int:
        """The complete rounds that are still to be played."""
        return ROUNDS - self.round

    def left_of(self, seat: int) -> Player:
        return self.players[(seat + 1) % len(self.players)]

    def open_space(self, space: Space) -> None:
        self.spaces = [*self.spaces, space]
        self.stock.append(0)

    def index_of(self, space: Space) -> int:
        index = 0
        while self.spaces[index] is not space:
            index += 1
        return index

    def is_closed(self, space: Space) -> bool:
        """Say whether an open space is occupied or blocked."""
        return self.closed >> self.index_of(space) & 1 == 1

    def space_named(self, name: str) -> Space | None:
        for space in self.spaces:
            if space.name == name:
                return space
        return None

    def round_of(self, space: Space) -> int:
        """Return the round whose card this open space is, or 0."""
        number = 0
        for other in self.spaces:
            if any(other in stage for stage in self.setup.stages):
                number += 1
                if other is space:
                    return number
        return 0

    def occupants(self, kind: str) -> list[int]:
        """Return the seats of the people on the spaces of this name or kind."""
        return [seat for seat, space in self.placed if kind in (space.kind, space.name)]

    def goods_on(self, space: Space) -> Goods:
        items = some(space.good, self.stock[self.index_of(space)])
        return plus(items, self.extras[space]) if space in self.extras else items

    def put_on(self, space: Space, items: Goods, times: int = 1) -> None:
        """Add goods to a space, or take them off with `times=-1`."""
        for good, amount in items:
            if good == space.good:
                self.stock[self.index_of(space)] += amount * times
            else:
                extra = plus(self.extras.get(space, NOTHING), some(good, amount), times)
                self.extras = {**self.extras, space: extra}

    def position(self) -> Position:
        """Return the farms as the scorer takes them. They are not copied."""
        setup = self.setup
        return Position(self.players, setup.moor, setup.players, setup.variants, self.round)


def shuffled(items: list[Any], rng: random.Random) -> list[Any]:
    """Shuffle by `random()` alone, the one method whose results Python keeps across versions."""
    mixed = items.copy()
    for last in range(len(mixed) - 1, 0, -1):
        other = int(rng.random() * (last + 1))
        mixed[last], mixed[other] = mixed[other], mixed[last]
    return mixed
