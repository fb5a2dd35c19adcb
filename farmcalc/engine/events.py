"""What cards can react to, and why an effect is being carried out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from farmcalc.rules.card import Card
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import NOTHING, Goods

if TYPE_CHECKING:
    from farmcalc.engine.spaces import Space

# A player's deeds. The comments name the parts of the event that are filled in.
PLACE: Final = "place"  # space; before the person gets anything there
USE: Final = "use"  # space, goods taken; before the space's action
USED: Final = "used"  # the same, after the action
TURN_END: Final = "turn end"  # the same; amount is 1 in an extra turn
GAIN: Final = "gain"  # goods, card or space they came from
EXCHANGE: Final = "exchange"  # goods given, card
PLAY: Final = "play"  # card, goods paid
ROOMS: Final = "rooms"  # amount, before
RENOVATION: Final = "renovation"  # goods paid; amount is the old material
STABLES: Final = "stables"  # amount, before
FENCES: Final = "fences"  # amount, before
PLOW: Final = "plow"  # before
SOW: Final = "sow"  # amount of fields, before
BAKE: Final = "bake"  # amount of grain
GROWTH: Final = "growth"  # amount is 1 if it needed room
REAP: Final = "reap"  # goods, before
RESHAPING: Final = "reshaping"  # any change to tiles, stables or fences; before
RECEIVING: Final = "receiving"  # card: one that is passed into the hand
BREEDING: Final = "breeding"  # the breeding phase begins
BREED: Final = "breed"  # goods

# Moments of a round, which come for every player. The harvest's others are in `rules.upkeep`.
REVEAL: Final = "reveal"  # space: the new round card
ROUND_START: Final = "round start"
WORK_START: Final = "work start"
WORK_END: Final = "work end"
RETURN_HOME: Final = "return home"
FEEDING: Final = "feeding"
HARVEST_END: Final = "harvest end"
ROUND_END: Final = "round end"
GAME_END: Final = "game end"

EVERYONE: Final = -1  # the seat of a moment


class Event:
    """Something that happens. `before` is the player's farmyard as it was."""

    def __init__(
        self,
        kind: str,
        seat: int = EVERYONE,
        space: Space | None = None,
        goods: Goods = NOTHING,
        card: Card | None = None,
        amount: int = 0,
        before: Farmyard | None = None,
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.space = space
        self.goods = goods
        self.card = card
        self.amount = amount
        self.before = before


NO_EVENT: Final = Event("")


class Cause:
    """The card or action space behind an effect, and the event that set it off."""

    def __init__(
        self, card: Card | None = None, event: Event = NO_EVENT, space: Space | None = None
    ) -> None:
        self.card = card
        self.event = event
        self.space = space

    @property
    def name(self) -> str:
        if self.card is not None:
            return self.card.name
        return "" if self.space is None else self.space.name

    @property
    def card_id(self) -> str:
        return "" if self.card is None else self.card.id


THE_RULES: Final = Cause()
