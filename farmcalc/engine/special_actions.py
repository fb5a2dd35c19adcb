"""The special actions of Farmers of the Moor, and the cards that they are on.

For bots and displays: `cards_in_play`, `cards_left`, `cards_in_front` and `pile`.
"""

from __future__ import annotations

from typing import Final, cast

from farmcalc.engine.effect import ANYTHING, FARM, MAYBE, NO, YES, Effect, Move
from farmcalc.engine.events import THE_RULES, Cause, Event
from farmcalc.engine.flow import Do, May
from farmcalc.engine.player import Player
from farmcalc.engine.playing import BUILD_MAJOR, PLAY_MINOR
from farmcalc.engine.spaces import Space
from farmcalc.engine.state import State
from farmcalc.engine.supply import Pay
from farmcalc.engine.terrain import FOREST, MOOR, Clear, Reclaim
from farmcalc.engine.transfers import gain, pay
from farmcalc.engine.triggers import fire
from farmcalc.engine.turns import Turn
from farmcalc.rules.goods import NOTHING, Goods, add, covers, goods, kinds_in, phrase, plus

CUT_PEAT: Final = "Cut Peat"
FELL_TREES: Final = "Fell Trees"
SLASH_AND_BURN: Final = "Slash and Burn"
HORSE_MARKET: Final = "Horse Market"
HIRING_FAIR: Final = "Hiring Fair"
BLACK_MARKET: Final = "Black Market"
ILLICIT_WORK: Final = "Illicit Work"

# Events. Their space is the `SpecialAction.space`.
BEFORE_SPECIAL: Final = "before special action"
AFTER_SPECIAL: Final = "after special action"

SECOND_USE: Final[Goods] = goods(food=2)
NOBODY: Final = -1

_TABLE: Final = "special action cards"  # keys of `state.notes`
_PILE: Final = "special action pile"
_KEPT: Final = "special action card kept"  # of `player.used`


class SpecialAction:
    """One of the seven. It has a `space` only to name it as a cause; no person goes there."""

    def __init__(
        self,
        name: str,
        effect: Effect | None = None,
        gives: Goods = NOTHING,
        price: Goods = NOTHING,
    ) -> None:
        self.name = name
        self.effect = effect
        self.gives = gives
        self.price = price
        self.second_price: Goods = plus(price, SECOND_USE)
        self.space = Space(name, effect, gives=gives)

    def __repr__(self) -> str:
        return f"<SpecialAction {self.name}>"

    def __str__(self) -> str:
        price = f"pay {phrase(self.price)} to " if self.price else ""
        return f"{self.name} ({price}{self.space.describe()})"


class SpecialCard:
    """A card with special actions, for games of these numbers of players."""

    def __init__(self, players: list[int], *actions: SpecialAction) -> None:
        self.players = players
        self.actions = list(actions)

    def __repr__(self) -> str:
        return f"<SpecialCard {self}>"

    def __str__(self) -> str:
        return ", ".join([action.name for action in self.actions])


PEAT: Final = SpecialAction(CUT_PEAT, Clear(MOOR, goods(fuel=3)))
TREES: Final = SpecialAction(FELL_TREES, Clear(FOREST, goods(wood=2)))
BURNING: Final = SpecialAction(SLASH_AND_BURN, Reclaim(FOREST))
_HORSE: Final = SpecialAction(HORSE_MARKET, gives=goods(horses=1), price=goods(food=1))
_FREE_HORSE: Final = SpecialAction(HORSE_MARKET, gives=goods(horses=1))
_FAIR: Final = SpecialAction(HIRING_FAIR, gives=goods(food=1))
_RICH_FAIR: Final = SpecialAction(HIRING_FAIR, gives=goods(food=2))
_MINOR: Final = SpecialAction(BLACK_MARKET, PLAY_MINOR, price=goods(fuel=1))
_MAJOR: Final = SpecialAction(ILLICIT_WORK, BUILD_MAJOR, price=goods(food=1, fuel=1))

SPECIAL_CARDS: Final = [
    SpecialCard([1, 2], TREES, BURNING, PEAT),
    SpecialCard([1, 2], _HORSE, _FAIR, _MINOR, _MAJOR),
    SpecialCard([1, 3], _FREE_HORSE, BURNING, PEAT),
    SpecialCard([1, 3], TREES, _RICH_FAIR, _MINOR, _MAJOR),
    SpecialCard([1, 4], TREES, _FREE_HORSE),
    SpecialCard([1, 4], _FAIR, _MINOR, _MAJOR),
    SpecialCard([1, 4, 5], BURNING, PEAT),
    SpecialCard([1, 5, 6], _HORSE),
    SpecialCard([1, 5, 6], TREES, _FAIR),
    SpecialCard([1, 5, 6], _MINOR, _MAJOR),
    SpecialCard([6], PEAT),
    SpecialCard([6], BURNING),
]
SPECIAL_ACTIONS: Final = list(
    dict.fromkeys([action.name for card in SPECIAL_CARDS for action in card.actions])
)


class LaidCard:
    """A card on the table: in the middle, or in front of the `holder` who took it last."""

    def __init__(self, card: SpecialCard, holder: int = NOBODY, face_up: bool = True) -> None:
        self.card = card
        self.holder = holder
        self.face_up = face_up

    def is_open_to(self, seat: int) -> bool:
        return self.face_up and self.holder != seat

    def price(self, action: SpecialAction) -> Goods:
        return action.price if self.holder == NOBODY else action.second_price


class DrawPile:
    """The solo pile. The `top` card's back tells what it is, and those put `under` are known.

    The `unseen` ones between them are in no order: each is drawn by chance as it comes to the top.
    """

    def __init__(
        self, top: SpecialCard | None, unseen: list[SpecialCard], under: list[SpecialCard]
    ) -> None:
        self.top = top
        self.unseen = unseen
        self.under = under

    def __len__(self) -> int:
        return int(self.top is not None) + len(self.unseen) + len(self.under)


_NO_CARDS: Final[list[LaidCard]] = []
_NO_PILE: Final = DrawPile(None, [], [])


def cards_in_play(state: State) -> list[LaidCard]:
    """Return this round's cards, used or not. In a solo game there is one. Do not change them."""
    return cast("list[LaidCard]", state.notes.get(_TABLE, _NO_CARDS))


def cards_left(state: State, seat: int) -> list[LaidCard]:
    """Return the cards that are still open to a player in this round."""
    return [laid for laid in cards_in_play(state) if laid.is_open_to(seat)]


def cards_in_front(state: State, seat: int) -> list[LaidCard]:
    return [laid for laid in cards_in_play(state) if laid.holder == seat]


def pile(state: State) -> DrawPile:
    """Return the solo game's draw pile, which is empty in other games."""
    return cast("DrawPile", state.notes.get(_PILE, _NO_PILE))


def _outlook(state: State, player: Player, action: SpecialAction, price: Goods) -> int:
    if not covers(player.goods, price):
        return NO
    if action.effect is None:
        return YES
    add(player.goods, price, -1)
    outlook = action.effect.outlook(state, player, action.space.cause)
    add(player.goods, price)
    return outlook


def carry_out(state: State, player: Player, action: SpecialAction) -> None:
    """Start a special action that has been paid for."""
    # Both fire now: a card does not react to the special action by which it is played.
    if AFTER_SPECIAL in state.listeners:
        fire(state, Event(AFTER_SPECIAL, player.seat, action.space))
    if action.effect is not None:
        state.push(action.effect, player.seat, action.space.cause)
    if BEFORE_SPECIAL in state.listeners:
        fire(state, Event(BEFORE_SPECIAL, player.seat, action.space))
    gain(state, player, action.gives, action.space.cause)


class _Settle(Effect):
    """The price of a special action, for a player who must first make exchanges to pay it."""

    def __init__(self, action: SpecialAction, price: Goods) -> None:
        wants = kinds_in(price) | (0 if action.effect is None else action.effect.wants)
        super().__init__(f"pay {phrase(price)} for {action.name}", fallible=True, wants=wants)
        self.action = action
        self.price = price

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        return _outlook(state, player, self.action, self.price)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        if not covers(player.goods, self.price):
            return []
        move = Move(self, cause, "pay", phrase(self.price))
        move.risky = self.outlook(state, player, cause) != YES
        return [move]

    def run(self, state: State, player: Player, cause: Cause) -> None:
        pay(state, player, self.price, self.action.space.cause)
        carry_out(state, player, self.action)


class TakeSpecialAction(Effect):
    """Take a face-up card for one of its actions, or for the one that is named `only`."""

    def __init__(self, only: str = "") -> None:
        super().__init__(f"take {only or 'a special action'}", fallible=True, wants=ANYTHING)
        self.only = only

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        dream: Player | None = None
        for index, laid in enumerate(cards_in_play(state)):
            if not laid.is_open_to(player.seat):
                continue
            for number, action in enumerate(laid.card.actions):
                if (self.only and action.name != self.only) or not _in_reach(state, player, action):
                    continue
                price = laid.price(action)
                outlook = _outlook(state, player, action, price)
                if outlook == NO:
                    dream = dream or player.conversions.dream(state, player)
                    if _outlook(state, dream, action, price) == NO:
                        continue
                    outlook = MAYBE
                move = Move(self, cause, "", action.name, price)
                move.amount, move.good = index, number
                move.risky = outlook == MAYBE
                found.append(move)
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        table = cards_in_play(state).copy()
        laid = table[move.amount]
        solo = state.setup.solo
        table[move.amount] = LaidCard(laid.card, player.seat, laid.holder == NOBODY and not solo)
        state.note(_TABLE, table)
        if solo and not player.times_used(_KEPT):
            state.push(_MAY_KEEP, player.seat, THE_RULES)
        action = laid.card.actions[move.good]
        if covers(player.goods, move.paid):
            pay(state, player, move.paid, action.space.cause)
            carry_out(state, player, action)
        else:
            state.push(_Settle(action, move.paid), player.seat, action.space.cause)


def _in_reach(state: State, player: Player, action: SpecialAction) -> bool:
    """Rule out, cheaply, what no exchange of goods can make possible."""
    effect = action.effect
    if effect is PLAY_MINOR:
        return bool(player.hand)
    if effect is not None and effect.wants == FARM:
        return effect.outlook(state, player, action.space.cause) != NO
    return True


class _InsteadOfPerson(TakeSpecialAction):
    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        frame = state.stack
        # A card that lets a player place one more person does not grant a special action.
        if frame is None or not isinstance(frame.effect, Turn) or frame.effect.extra:
            return []
        return super().moves(state, player, cause)


INSTEAD_OF_A_PERSON: Final = _InsteadOfPerson()


class ExtraSpecialAction(Effect):
    """Once a round, a card grants a special action for which no special action card is needed."""

    def __init__(self, action: SpecialAction) -> None:
        super().__init__(f"also take {action.name} (once a round)", fallible=True, wants=FARM)
        self.action = action

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        if player.times_used(cause.card_id) or _outlook(state, player, self.action, NOTHING) == NO:
            return []
        return [Move(self, cause, "", self.action.name)]

    def run(self, state: State, player: Player, cause: Cause) -> None:
        player.note_use(cause.card_id)
        carry_out(state, player, self.action)


def _keep(state: State, player: Player, cause: Cause) -> None:
    player.note_use(_KEPT)
    state.note(_TABLE, [LaidCard(cards_in_play(state)[0].card)])


_MAY_KEEP: Final = May(Pay(SECOND_USE, Do("keep the special action card", _keep)))


def _lay_out(state: State, player: Player, cause: Cause) -> None:
    cards = [card for card in SPECIAL_CARDS if state.setup.players in card.players]
    if state.setup.solo:
        _uncover(state, cards, [])
    else:
        state.note(_TABLE, [LaidCard(card) for card in cards])


def _uncover(state: State, unseen: list[SpecialCard], under: list[SpecialCard]) -> None:
    if unseen:
        top = unseen[int(state.chance().random() * len(unseen))]
        state.note(_PILE, DrawPile(top, [card for card in unseen if card is not top], under))
    else:
        state.note(_PILE, DrawPile(under[0] if under else None, [], under[1:]))


def _turn_over(state: State, put_under: list[SpecialCard]) -> None:
    before = pile(state)
    # Once the pile is empty, the card that was used last comes back each round.
    state.note(_TABLE, [LaidCard(before.top or cards_in_play(state)[0].card)])
    _uncover(state, before.unseen, before.under + put_under)


class _KeepOrReplace(Effect):
    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        keep, replace = Move(self, cause, "keep", "card"), Move(self, cause, "replace", "card")
        keep.gloss = f" ({cards_in_play(state)[0].card})"
        replace.gloss = f" (with {pile(state).top})"
        return [keep, replace]

    def perform(self, state: State, player: Player, move: Move) -> None:
        if move.verb == "replace":
            _turn_over(state, [cards_in_play(state)[0].card])


_KEEP_OR_REPLACE: Final = _KeepOrReplace("keep the special action card, or put it under the pile")


def _next_card(state: State, player: Player, cause: Cause) -> None:
    if not cards_left(state, player.seat):
        _turn_over(state, [])
    elif pile(state).top is not None:
        state.push(_KEEP_OR_REPLACE, player.seat, THE_RULES)


LAY_OUT: Final = Do("lay out the special action cards", _lay_out)
NEXT_SOLO_CARD: Final = Do("turn over a special action card", _next_card)
