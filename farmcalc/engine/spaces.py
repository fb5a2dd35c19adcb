"""An action space."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.rules.card import Ability
from farmcalc.rules.goods import NOTHING, Goods, phrase, some

if TYPE_CHECKING:
    from farmcalc.engine.player import Player
    from farmcalc.engine.state import State

NONE: Final = -1


class Space:
    """What a person gets on a space: the pile that `accumulates`, what it `gives`, its `action`.

    Spaces of one `kind` are the same space to a card. Using a space blocks its `links` for the
    round. Any number of people fit on a `roomy` one. `open_to` keeps some players off.
    """

    def __init__(
        self,
        name: str,
        action: Effect | None = None,
        *,
        accumulates: Goods = NOTHING,
        gives: Goods = NOTHING,
        kind: str = "",
        links: tuple[str, ...] = (),
        from_round: int = 1,
        roomy: bool = False,
        open_to: Callable[[State, Player], bool] | None = None,
    ) -> None:
        self.name = name
        self.action = action
        self.good: int = accumulates[0][0] if accumulates else NONE
        self.rate: int = accumulates[0][1] if accumulates else 0
        self.gives = gives
        self.kind: str = kind or name
        self.links = links
        self.from_round = from_round
        self.roomy = roomy
        self.open_to = open_to
        self.on_card = False
        self.cause = Cause()
        self.cause.space = self
        self.placement: Move | None = None  # kept by `turns`, since every turn offers it

    def __repr__(self) -> str:
        return f"<Space {self.name}>"

    def __str__(self) -> str:
        return self.name

    def describe(self) -> str:
        texts = [f"+{phrase(some(self.good, self.rate))} a round"] if self.rate else []
        texts += [f"get {phrase(self.gives)}"] if self.gives else []
        texts += [self.action.text] if self.action is not None else []
        return "; ".join(texts)


class CardSpace(Ability):
    """The card is an action space. It joins the board when the card comes into play."""

    def __init__(self, text: str, space: Space) -> None:
        super().__init__(text)
        self.space = space
        space.on_card = True
