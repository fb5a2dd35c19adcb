"""Words for cards that look at the board, add to it, or send people to it."""

from __future__ import annotations

from collections.abc import Callable

from farmcalc.engine.effect import ANYTHING, Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import Condition
from farmcalc.engine.player import Player
from farmcalc.engine.spaces import CardSpace, Space
from farmcalc.engine.state import State
from farmcalc.engine.supply import Gain
from farmcalc.engine.transfers import gain
from farmcalc.engine.turns import Turn
from farmcalc.rules.goods import NAMES, NOTHING, Goods, some
from farmcalc.vocabulary.triggers import Spaces

LINKED = Spaces("a linked space", lambda space: bool(space.links))

# The round spaces stand in columns: 1, 2-4, 5-7, 8-9, 10-11, 12-13 and 14.
_LEFT_OF = {2: 1, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6, 10: 8, 11: 9, 12: 10, 13: 11, 14: 12}


def round_card(state: State, round: int) -> Space | None:
    """Return the action space card of a round, if it has been turned up."""
    cards = [s for s in state.spaces if any(s in stage for stage in state.setup.stages)]
    return cards[round - 1] if 0 < round <= len(cards) else None


def card_left_of(state: State, space: Space | None) -> Space | None:
    return space and round_card(state, _LEFT_OF.get(state.round_of(space), 0))


def occupied_among(state: State, spaces: Spaces) -> int:
    """Return how many of these spaces have a person on them. A blocked one has none."""
    return len({space for _, space in state.placed if spaces.test(space)})


def owner_of(state: State, name: str) -> Player | None:
    """Return the player who has the card of this name in play."""
    return next((player for player in state.players if player.count_named(name)), None)


def public_space(name: str, action: Effect) -> CardSpace:
    """The card, which must have this name, is an action space for all."""
    return CardSpace(f"any player may place a person here to {action.text}", Space(name, action))


def private_space(name: str, action: Effect, condition: Condition | None = None) -> CardSpace:
    """The card, which must have this name, is an action space for its owner."""

    def open_to(state: State, player: Player) -> bool:
        return player.count_named(name) > 0 and (not condition or condition.test(state, player))

    proviso = f"while {condition.text}, " if condition else ""
    text = f"{proviso}you may place a person here to {action.text}"
    return CardSpace(text, Space(name, action, open_to=open_to))


class SendPerson(Effect):
    """A further person goes to the space that `where` names; with `crowding`, even if occupied."""

    def __init__(
        self, text: str, where: Callable[[State, Cause], Space | None], crowding: bool = False
    ) -> None:
        super().__init__(text, fallible=True, wants=ANYTHING)
        self.where = where
        self.crowding = crowding

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        target = self.where(state, cause)
        if target is None or not player.at_home:
            return []
        turn = Turn(extra=True, only=lambda space: space is target)
        return turn.placements(state, player, cause, self.crowding)


class TakePile(Gain):
    """All that has accumulated on a space, without a person going there."""

    def __init__(self, good: int, name: str) -> None:
        super().__init__(text=f"take all the {NAMES[good]} from {name}")
        self.good = good
        self.name = name

    def goods_for(self, state: State, player: Player, cause: Cause) -> Goods:
        space = state.space_named(self.name)
        return NOTHING if space is None else some(self.good, state.stock[state.index_of(space)])

    def run(self, state: State, player: Player, cause: Cause) -> None:
        items = self.goods_for(state, player, cause)
        space = state.space_named(self.name)
        if space is not None:
            state.put_on(space, items, -1)
            gain(state, player, items, cause)
