"""The work phase: whose turn it is, and placing a person."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from farmcalc.engine.effect import MAYBE, NO, SKIP, YES, Effect, Move
from farmcalc.engine.events import PLACE, THE_RULES, TURN_END, USE, USED, WORK_START, Cause, Event
from farmcalc.engine.flow import Condition
from farmcalc.engine.legality import conversion_may_help
from farmcalc.engine.player import Player
from farmcalc.engine.spaces import Space
from farmcalc.engine.state import State
from farmcalc.engine.transfers import gain
from farmcalc.engine.triggers import fire
from farmcalc.rules.card import Ability
from farmcalc.rules.goods import NOTHING, Goods, plus, some


class TurnOption(Ability):
    """Something to do with a turn instead of placing a person, while a condition holds.

    A player with nobody at home still gets a turn for it, and may pass unless it is `compulsory`.
    One that `adds_person` brings somebody to the house, who is placed in the same turn. A `sole`
    one leaves the player nothing else to do with an ordinary turn.
    """

    def __init__(
        self,
        condition: Condition,
        effect: Effect,
        compulsory: bool = False,
        text: str = "",
        adds_person: bool = False,
        sole: bool = False,
    ) -> None:
        super().__init__(text or f"if {condition.text}, you may use a turn to {effect.text}")
        self.condition = condition
        self.effect = effect
        self.compulsory = compulsory
        self.adds_person = adds_person
        self.sole = sole


class Sharing(Ability):
    """Opens an occupied or blocked space to the owner where `test(state, player, space)` holds."""

    def __init__(self, text: str, test: Callable[[State, Player, Space], bool]) -> None:
        super().__init__(text)
        self.test = test


class Barring(Ability):
    """Closes a free space to the owner where `test(state, player, space)` holds."""

    def __init__(self, text: str, test: Callable[[State, Player, Space], bool]) -> None:
        super().__init__(text)
        self.test = test


class Announce(Effect):
    """Fires an event when its turn comes."""

    def __init__(self, event: Event) -> None:
        super().__init__("", automatic=True)
        self.event = event

    def run(self, state: State, player: Player, cause: Cause) -> None:
        fire(state, self.event)


def _watched(state: State, player: Player, space: Space, tolls_only: bool, kind: str = USE) -> bool:
    """Say whether a card reacts before the space's action, and so might decide its fate."""
    subscriptions = state.listeners.get(kind)
    if subscriptions is not None:
        for subscription in subscriptions:
            listener = subscription.listener
            if (listener.effect.fallible or not tolls_only) and listener.trigger.covers(space):
                owner = state.players[subscription.seat]
                if listener.trigger.matches(state, owner, Event(kind, player.seat, space)):
                    return True
    return False


def _any_tolls(state: State) -> bool:
    subscriptions = state.listeners.get(USE)
    if subscriptions is not None:
        for subscription in subscriptions:
            if subscription.listener.effect.fallible:
                return True
    return False


def prospects(state: State, player: Player, space: Space) -> int:
    """Return whether the player can carry out a space's action: NO, MAYBE or YES."""
    action = space.action
    if action is None or not action.fallible:
        return YES
    outlook = action.outlook(state, player, space.cause)
    if outlook == NO and (
        space.rate
        or space.gives
        or (state.extras and state.extras.get(space))
        or (USE in state.listeners and _watched(state, player, space, False))
        or (PLACE in state.listeners and _watched(state, player, space, False, PLACE))
        or conversion_may_help(state, player, action, space.cause)
    ):
        return MAYBE
    return outlook


class Turn(Effect):
    """A player places a person. An `extra` turn may be declined, and be for some spaces `only`."""

    def __init__(self, extra: bool = False, only: Callable[[Space], bool] | None = None) -> None:
        super().__init__("place another person" if extra else "place a person")
        self.extra = extra
        self.only = only
        self.always_asks = not extra
        self.boundary = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = self.placements(state, player, cause) if player.at_home else []
        optional = self.extra or not player.at_home
        for option in player.abilities.of(TurnOption):
            if (self.only is None or option.adds_person) and option.condition.test(state, player):
                moves = option.effect.moves(state, player, Cause(option.holder))
                if option.sole:
                    return [SKIP] if self.extra else moves
                found.extend([m.followed_by(self) for m in moves] if option.adds_person else moves)
                optional = optional and (self.extra or not option.compulsory)
        if optional:
            found.append(SKIP)
        return found

    def placements(
        self, state: State, player: Player, cause: Cause, crowding: bool = False
    ) -> list[Move]:
        """Return a move for each space that is open; with `crowding`, occupied ones are too."""
        found = []
        sharing = player.abilities.of(Sharing)
        barring = player.abilities.of(Barring)
        tolls = _any_tolls(state)
        closed = 0 if crowding else state.closed << 1
        for space in state.spaces:
            closed >>= 1
            if closed & 1 and not (sharing and _shares(sharing, state, player, space)):
                continue
            if space.from_round > state.round or (self.only is not None and not self.only(space)):
                continue
            if space.open_to is not None and not space.open_to(state, player):
                continue
            if barring and _bars(barring, state, player, space):
                continue
            outlook = prospects(state, player, space)
            if outlook == NO:
                continue
            risky = outlook == MAYBE or (tolls and _watched(state, player, space, True))
            move = space.placement
            if move is None or risky or self is not TURN:
                move = Move(self, cause if self.extra else THE_RULES, "", space.name)
                move.space = space
                move.risky = risky
                if self is TURN and not risky:
                    space.placement = move
            found.append(move)
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        assert move.space is not None
        player.at_home -= 1
        use_space(state, player, move.space, self.extra)

    def skipped(self, state: State, player: Player) -> None:
        if self.extra:
            return
        if player.at_home:
            player.at_home -= 1  # A person with no legal space stays home.
        else:
            player.passed = True


def _shares(sharing: list[Sharing], state: State, player: Player, space: Space) -> bool:
    return any(ability.test(state, player, space) for ability in sharing)


def _bars(barring: list[Barring], state: State, player: Player, space: Space) -> bool:
    return any(ability.test(state, player, space) for ability in barring)


TURN: Final = Turn()


def use_space(state: State, player: Player, space: Space, extra: bool = False) -> None:
    """Put a person on a space, and start what happens there.

    In order: cards that come before, the space's goods, cards that react to its use, its action,
    cards that come after.
    """
    if PLACE in state.listeners:
        state.push(_Arrival(space, extra), player.seat, THE_RULES)
        fire(state, Event(PLACE, player.seat, space))
    else:
        _arrive(state, player, space, extra)


class _Arrival(Effect):
    """It owes what the space's action does, so that no earlier choice can strand the person."""

    def __init__(self, space: Space, extra: bool) -> None:
        action = space.action
        super().__init__("", True, True, 0 if action is None else action.wants)
        self.space = space
        self.extra = extra

    def run(self, state: State, player: Player, cause: Cause) -> None:
        _arrive(state, player, self.space, self.extra)


def _arrive(state: State, player: Player, space: Space, extra: bool) -> None:
    index = state.index_of(space)
    seat = player.seat
    state.placed = (*state.placed, (seat, space))
    if not space.roomy:
        state.closed |= 1 << index
    for name in space.links:
        linked = state.space_named(name)
        if linked is not None:
            state.closed |= 1 << state.index_of(linked)
    taken = _take_goods(state, space, index)
    if TURN_END in state.listeners or (space.action is not None and player.hand):
        ended = Event(TURN_END, seat, space, taken, amount=int(extra))
        state.push(Announce(ended), seat, THE_RULES)
    # These two fire now: a card does not react to the use of the space on which it is played.
    if USED in state.listeners:
        fire(state, Event(USED, seat, space, taken))
    if space.action is not None:
        state.push(space.action, seat, space.cause)
    if USE in state.listeners:
        fire(state, Event(USE, seat, space, taken))
    gain(state, player, taken, space.cause)


def _take_goods(state: State, space: Space, index: int) -> Goods:
    taken = space.gives
    if state.stock[index]:
        pile = some(space.good, state.stock[index])
        taken = plus(taken, pile) if taken else pile
        state.stock[index] = 0
    if state.extras and state.extras.get(space):
        taken = plus(taken, state.extras[space])
        state.extras = {**state.extras, space: NOTHING}
    return taken


def has_turn(state: State, player: Player) -> bool:
    if player.at_home:
        return True
    if not player.passed:
        for option in player.abilities.of(TurnOption):
            if option.condition.test(state, player):
                return True
    return False


class NextTurn(Effect):
    """Gives a turn to the first player, from this one on, who has one."""

    def __init__(self) -> None:
        super().__init__("", automatic=True)
        self.boundary = True

    def run(self, state: State, player: Player, cause: Cause) -> None:
        seats = len(state.players)
        for step in range(seats):
            seat = (player.seat + step) % seats
            if has_turn(state, state.players[seat]):
                state.push(self, (seat + 1) % seats, THE_RULES)
                state.push(TURN, seat, THE_RULES)
                return


NEXT_TURN: Final = NextTurn()


class WorkPhase(Effect):
    """Starts the turns. A variant with another order of play passes its own effect for them."""

    def __init__(self, turns: Effect = NEXT_TURN) -> None:
        super().__init__("work phase", automatic=True)
        self.turns = turns

    def run(self, state: State, player: Player, cause: Cause) -> None:
        state.working = True
        state.push(self.turns, state.starting_player, THE_RULES)
        if WORK_START in state.listeners:
            fire(state, Event(WORK_START))


class TakeToken(Effect):
    def __init__(self) -> None:
        super().__init__("become the starting player", automatic=True)

    def run(self, state: State, player: Player, cause: Cause) -> None:
        state.starting_player = player.seat
