"""Effects that hand out goods, take them, or promise them for later rounds."""

from __future__ import annotations

from collections.abc import Callable

from mypy_extensions import mypyc_attr

from farmcalc.engine.effect import YES, Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import unfailing
from farmcalc.engine.player import Player, Promise
from farmcalc.engine.prices import GROWING
from farmcalc.engine.state import State
from farmcalc.engine.transfers import gain, pay
from farmcalc.rules.farm import ROUNDS
from farmcalc.rules.goods import NOTHING, Goods, covers, kinds_in, phrase


@mypyc_attr(allow_interpreted_subclasses=True)
class Gain(Effect):
    """Goods from the general supply: fixed `items`, or what `count(state, player, cause)` says."""

    def __init__(
        self,
        items: Goods = NOTHING,
        count: Callable[[State, Player, Cause], Goods] | None = None,
        text: str = "",
    ) -> None:
        super().__init__(text or f"get {phrase(items)}", automatic=True)
        self.items = items
        self.count = count

    def goods_for(self, state: State, player: Player, cause: Cause) -> Goods:
        return self.items if self.count is None else self.count(state, player, cause)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return [Move(self, cause, "get", phrase(self.goods_for(state, player, cause)))]

    def run(self, state: State, player: Player, cause: Cause) -> None:
        gain(state, player, self.goods_for(state, player, cause), cause)


class Pay(Effect):
    """A price for a reward. With `leave`, the goods go on the space that set the effect off."""

    def __init__(self, price: Goods, reward: Effect | None = None, leave: bool = False) -> None:
        self.verb: str = "put back" if leave else "pay"
        self.what: str = phrase(price)
        self.gloss: str = "" if reward is None else f" to {reward.text}"
        wants = kinds_in(price) | (reward.wants if reward is not None and reward.fallible else 0)
        super().__init__(f"{self.verb} {self.what}{self.gloss}", fallible=True, wants=wants)
        if isinstance(reward, Gain) and reward.count is None:
            self.what, self.gloss = f"{self.what} for {phrase(reward.items)}", ""
        self.price = price
        self.reward = reward
        self.leave = leave

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        if not covers(player.goods, self.price):
            return []
        move = Move(self, cause, self.verb, self.what)
        move.gloss = self.gloss
        reward = self.reward
        if reward is not None and reward.fallible:
            competes = reward.wants & kinds_in(self.price) != 0
            competes = competes or GROWING in player.pricing.rules  # A price that no mask shows.
            move.risky = competes or reward.outlook(state, player, cause) != YES
        return [move]

    def perform(self, state: State, player: Player, move: Move) -> None:
        pay(state, player, self.price, move.cause)
        if self.leave and move.cause.event.space is not None:
            state.put_on(move.cause.event.space, self.price)
        if self.reward is not None:
            state.push(self.reward, player.seat, move.cause)

    def parts(self) -> list[Effect]:
        return [] if self.reward is None else [self.reward]


class Rounds:
    """Round spaces: those with these numbers, or so many rounds `ahead`."""

    def __init__(self, text: str, numbers: list[int], ahead: bool) -> None:
        self.text = text
        self.numbers = numbers
        self.ahead = ahead

    def after(self, round: int) -> list[int]:
        """Return the ones that are still to come."""
        numbers = [round + n for n in self.numbers] if self.ahead else self.numbers
        return [n for n in numbers if round < n <= ROUNDS]


class Schedule(Effect):
    """Puts an effect on round spaces. It happens at the start of those rounds."""

    def __init__(self, rounds: Rounds, effect: Effect) -> None:
        super().__init__(f"{effect.text} at the start of {rounds.text}", automatic=True)
        self.rounds = rounds
        self.effect = unfailing(effect)

    def run(self, state: State, player: Player, cause: Cause) -> None:
        plain = Cause(cause.card)
        promised = [Promise(n, self.effect, plain) for n in self.rounds.after(state.round)]
        player.promises = (*player.promises, *promised)

    def parts(self) -> list[Effect]:
        return [self.effect]
