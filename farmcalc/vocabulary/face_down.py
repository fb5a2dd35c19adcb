"""Words for cards that collect goods, and are turned face down."""

from __future__ import annotations

from farmcalc.engine.conversions import AnyTime
from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import Do
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.engine.supply import Gain
from farmcalc.engine.transfers import gain
from farmcalc.engine.triggers import Listener, Trigger, unsubscribe
from farmcalc.rules.card import Ability
from farmcalc.rules.goods import NOTHING, Goods, kinds_in, phrase, plus


class TurnFaceDown(Effect):
    """The card pays a reward, and does nothing from then on. It still counts as played."""

    def __init__(self, reward: Gain) -> None:
        super().__init__(f"turn this card face down to {reward.text}", fallible=True)
        self.reward = reward

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        items = self.reward.goods_for(state, player, cause)
        move = Move(self, cause, "turn face down")
        move.gloss = f" to get {phrase(items)}"
        return [move] if items else []

    def run(self, state: State, player: Player, cause: Cause) -> None:
        assert cause.card is not None
        player.remove_abilities(cause.card)
        unsubscribe(state, player.seat, cause.card)
        self.reward.run(state, player, cause)

    def parts(self) -> list[Effect]:
        return [self.reward]


class _EmptyCard(Gain):
    def __init__(self) -> None:
        super().__init__(text="get all that is on it")

    def goods_for(self, state: State, player: Player, cause: Cause) -> Goods:
        return player.on_cards.get(cause.card_id, NOTHING)

    def run(self, state: State, player: Player, cause: Cause) -> None:
        items = self.goods_for(state, player, cause)
        player.put_on_card(cause.card_id, NOTHING)
        gain(state, player, items, cause)


def savings(trigger: Trigger, items: Goods) -> tuple[Ability, Ability]:
    """Goods pile up on the card. Its owner may take them once, at any time."""

    def put_by(_: State, player: Player, cause: Cause) -> None:
        player.put_on_card(cause.card_id, plus(player.on_cards.get(cause.card_id, NOTHING), items))

    cash_in = TurnFaceDown(_EmptyCard())
    cash_in.opens = kinds_in(items)
    return (
        Listener(trigger, Do(f"put {phrase(items)} on this card", put_by)),
        AnyTime(cash_in, kinds_in(items)),
    )
