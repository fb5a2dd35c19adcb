"""Any-time moves: the abilities of `rules.exchanges` and their like, as moves in a game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from farmcalc.engine.effect import ANYTHING, FARM, SKIP, Effect, Move
from farmcalc.engine.events import EXCHANGE, THE_RULES, Cause, Event
from farmcalc.engine.permits import HOUSE_BEFORE_COOKING, applies
from farmcalc.engine.transfers import gain, pay
from farmcalc.engine.triggers import fire
from farmcalc.rules.card import Abilities, Ability, Card
from farmcalc.rules.crops import Transplanting, empty_plots, plant, planted_fields
from farmcalc.rules.exchanges import (
    CookingExtra,
    Exchange,
    HalfPortions,
    InsteadOfCraft,
    LayingDown,
    Pile,
    SeasonalExchange,
    UsageCounters,
    extras_earned,
    halved,
    lacking,
    proceeds,
    standing,
)
from farmcalc.rules.goods import (
    CROP_MASK,
    FOOD,
    GRAIN,
    NOTHING,
    POINTS,
    VEGETABLES,
    Goods,
    add,
    amount_of,
    covers,
    kinds_in,
    mask_of,
    name_of,
    phrase,
    plus,
    some,
)

if TYPE_CHECKING:
    from farmcalc.engine.player import Player
    from farmcalc.engine.state import State

_MANY: Final = 999
_LONGEST_CHAIN: Final = 5
_CACHE_LIMIT: Final = 5_000


@mypyc_attr(allow_interpreted_subclasses=True)
class Conversion(Effect):
    """A source of any-time moves. It takes what is in the mask `wants`, and gives `yields`."""

    def __init__(self, card: Card, wants: int, yields: int) -> None:
        super().__init__("", wants=wants)
        self.cause = Cause(card)
        self.yields = yields
        self.meal = False  # It turns one kind of good into food, at any time and without limit.
        self.top_up = False  # It gives the more, the less there is.
        self.serves = 0  # If it changes the farm: the `wants` of effects that it can help.

    def offer(self, state: State, player: Player, found: list[Move]) -> None:
        """Add the moves that are open now to `found`."""
        raise NotImplementedError

    def at_best(self, state: State, player: Player, supply: list[int]) -> Goods:
        """Return no less than all that this can make of a supply."""
        return NOTHING

    def move(self, verb: str, what: str, paid: Goods = NOTHING) -> Move:
        move = Move(self, self.cause, verb, what, paid)
        move.any_time = True
        return move


@mypyc_attr(allow_interpreted_subclasses=True)
class Trade(Conversion):
    """One bundle for another, as often as `uses_left` says."""

    def __init__(self, card: Card, give: Goods, get: Goods, verb: str = "exchange") -> None:
        super().__init__(card, kinds_in(give), kinds_in(get))
        self.give = give
        self.get = get
        what = f"{phrase(give)} for {phrase(get)}" if give else phrase(get)
        self.only: Move = self.move(verb if give else "take", what)

    def uses_left(self, state: State, player: Player) -> int:
        return _MANY

    def proceeds(self, player: Player) -> Goods:
        return self.get

    def count_use(self, player: Player) -> None:
        pass

    def offer(self, state: State, player: Player, found: list[Move]) -> None:
        if covers(player.goods, self.give) and self.uses_left(state, player) > 0:
            found.append(self.only)

    def at_best(self, state: State, player: Player, supply: list[int]) -> Goods:
        times = self.uses_left(state, player)
        for good, amount in self.give:
            times = min(times, supply[good] // amount)
        return tuple([(good, n * times) for good, n in self.get]) if times > 0 else NOTHING

    def perform(self, state: State, player: Player, move: Move) -> None:
        get = self.proceeds(player)
        self.count_use(player)
        _trade(state, player, self.give, get, self.cause)


def _trade(state: State, player: Player, give: Goods, get: Goods, cause: Cause) -> None:
    if EXCHANGE in state.listeners:
        fire(state, Event(EXCHANGE, player.seat, None, give, cause.card))
    pay(state, player, give, cause)
    gain(state, player, get, cause)


def make_exchange(state: State, player: Player, exchange: Exchange, cause: Cause) -> None:
    """Use an exchange once. What other cards add to it is credited to them."""
    extras = extras_earned(player, exchange)
    _trade(state, player, exchange.give, exchange.get, cause)
    for extra in extras:
        gain(state, player, extra.on_top_of(exchange), Cause(extra.holder))


class _Exchanging(Trade):
    def __init__(self, exchange: Exchange) -> None:
        verb = "cook" if exchange.cooking else "exchange"
        super().__init__(exchange.card, exchange.give, exchange.get, verb)
        self.exchange = exchange
        unlimited = not exchange.per_harvest and exchange.when is None
        self.meal = unlimited and len(self.give) == 1 and self.yields == 1 << FOOD
        if exchange.cooking:
            self.only.cause = THE_RULES  # It makes no difference which hearth it was.

    def uses_left(self, state: State, player: Player) -> int:
        exchange = self.exchange
        if exchange.when is not None and not exchange.when(player):
            return 0
        if exchange.per_harvest:
            used = player.times_used(exchange.card.id)
            return exchange.per_harvest - used if state.harvesting else 0
        if player.arrivals and (exchange.housed or applies(player, HOUSE_BEFORE_COOKING)):
            for good, amount in self.give:
                waiting = amount_of(player.arrivals, good)
                if waiting and player.goods[good] - waiting < amount:
                    return 0
        return _MANY

    def proceeds(self, player: Player) -> Goods:
        return proceeds(player, self.exchange)

    def perform(self, state: State, player: Player, move: Move) -> None:
        self.count_use(player)
        make_exchange(state, player, self.exchange, self.cause)

    def at_best(self, state: State, player: Player, supply: list[int]) -> Goods:
        best = super().at_best(state, player, supply)
        for extra in player.abilities.of(CookingExtra):
            best = plus(best, extra.on_top_of(self.exchange), _MANY if best else 0)
        return best

    def count_use(self, player: Player) -> None:
        if self.exchange.per_harvest:
            player.note_use(self.exchange.card.id)

    def beats(self, other: _Exchanging) -> bool:
        """Say whether nobody who has this exchange needs the other."""
        mine, theirs = self.exchange, other.exchange
        if mine.per_harvest or mine.when is not None or mine.housed or mine.give != theirs.give:
            return False
        return mine.cooking >= theirs.cooking and all(
            amount_of(mine.get, good) >= amount for good, amount in theirs.get
        )


class _InSeason(Trade):
    def __init__(self, exchange: SeasonalExchange) -> None:
        super().__init__(exchange.card, exchange.give, exchange.get)
        self.exchange = exchange

    def uses_left(self, state: State, player: Player) -> int:
        if not state.harvesting:
            return 0
        return self.exchange.times(player, state.round) - player.times_used(self.cause.card_id)

    def count_use(self, player: Player) -> None:
        player.note_use(self.cause.card_id)


class _Resting(Trade):
    """Takes up the use that a craft building has in each harvest."""

    def __init__(self, ability: InsteadOfCraft, get: Goods) -> None:
        super().__init__(ability.card, NOTHING, get)
        self.names = ability.names

    def idle(self, player: Player) -> list[Card]:
        return [c for c in player.cards if c.name in self.names and not player.times_used(c.id)]

    def uses_left(self, state: State, player: Player) -> int:
        return len(self.idle(player)) if state.harvesting else 0

    def offer(self, state: State, player: Player, found: list[Move]) -> None:
        if state.harvesting:
            for index, craft in enumerate(self.idle(player)):
                found.append(self.move("take", f"{phrase(self.get)} for the idle {craft.name}"))
                found[-1].amount = index

    def perform(self, state: State, player: Player, move: Move) -> None:
        player.note_use(self.idle(player)[move.amount].id)
        gain(state, player, self.get, self.cause)


class _UsingCounter(Trade):
    def __init__(self, counters: UsageCounters, give: Goods, get: Goods) -> None:
        super().__init__(counters.card, give, get)
        self.top_up = counters.top_up
        if self.top_up:
            self.only = self.move("top up to", phrase(get))

    def uses_left(self, state: State, player: Player) -> int:
        return player.counter(self.cause.card_id) if self.proceeds(player) else 0

    def proceeds(self, player: Player) -> Goods:
        return lacking(player.goods, self.get) if self.top_up else self.get

    def at_best(self, state: State, player: Player, supply: list[int]) -> Goods:
        if self.top_up:  # What is not lacking now may be spent first.
            return plus(NOTHING, self.get, player.counter(self.cause.card_id))
        return super().at_best(state, player, supply)

    def count_use(self, player: Player) -> None:
        player.set_counter(self.cause.card_id, player.counter(self.cause.card_id) - 1)


class _LayingDown(Trade):
    def __init__(self, laying: LayingDown) -> None:
        super().__init__(laying.card, NOTHING, laying.get)
        self.laying = laying
        self.wants = 1 << laying.animal
        self.only = self.move("lay down", f"1 {name_of(laying.animal)} for {phrase(laying.get)}")

    def uses_left(self, state: State, player: Player) -> int:
        animal = self.laying.animal  # One that has no place yet is not standing on the farm.
        return max(0, standing(player, animal) - amount_of(player.arrivals, animal))

    def count_use(self, player: Player) -> None:
        player.set_counter(self.cause.card_id, self.laying.lying(player) + 1)


class _Buying(Conversion):
    def __init__(self, pile: Pile) -> None:
        super().__init__(pile.card, kinds_in(pile.price), mask_of(pile.pile))
        self.pile = pile
        self.offers = [self.move("buy", phrase(some(good, 1)), pile.price) for good in pile.pile]

    def offer(self, state: State, player: Player, found: list[Move]) -> None:
        left = player.counter(self.cause.card_id)
        if left and covers(player.goods, self.pile.price):
            found.append(self.offers[-left])

    def at_best(self, state: State, player: Player, supply: list[int]) -> Goods:
        times = min([supply[good] // amount for good, amount in self.pile.price])
        top = len(self.offers) - player.counter(self.cause.card_id)
        return tuple([(good, 1) for good in self.pile.pile[top : top + times]])

    def perform(self, state: State, player: Player, move: Move) -> None:
        left = player.counter(self.cause.card_id)
        player.set_counter(self.cause.card_id, left - 1)
        pay(state, player, move.paid, self.cause)
        gain(state, player, some(self.pile.pile[-left], 1), self.cause)


class _Transplanting(Conversion):
    def __init__(self, ability: Transplanting) -> None:
        super().__init__(ability.card, FARM, FARM)
        self.serves = CROP_MASK

    def offer(self, state: State, player: Player, found: list[Move]) -> None:
        targets = empty_plots(player)
        sorts: set[tuple[int, bool]] = set()  # Prerequisites count fields, wherever they lie.
        for i, source in enumerate(planted_fields(player) if targets else []):
            if source.amount < 2:
                continue
            for j, target in enumerate(targets):
                if target.takes(source.crop):
                    what = f"{name_of(source.crop)} from {source.name} to {target.name}"
                    move = self.move("move", what)
                    move.good, move.amount = i, j
                    sort = (source.crop, target.takes(GRAIN) and target.takes(VEGETABLES))
                    move.redundant = sort in sorts
                    sorts.add(sort)
                    found.append(move)

    def perform(self, state: State, player: Player, move: Move) -> None:
        source, target = planted_fields(player)[move.good], empty_plots(player)[move.amount]
        plant(player, source, source.crop, source.amount - 1)
        plant(player, target, source.crop, 1)


class AnyTime(Ability):
    """Any other effect that the owner may begin at any time. It must use something up."""

    def __init__(self, effect: Effect, yields: int = ANYTHING, text: str = "") -> None:
        super().__init__(text or f"at any time, you may {effect.text}")
        self.effect = effect
        self.yields = yields


class _Beginning(Conversion):
    def __init__(self, ability: AnyTime) -> None:
        # It cannot say how much it gives, so it counts as a change to the farm.
        super().__init__(ability.card, ability.effect.wants or ANYTHING, ability.yields | FARM)
        self.serves = ANYTHING
        self.effect = ability.effect

    def offer(self, state: State, player: Player, found: list[Move]) -> None:
        for move in self.effect.moves(state, player, self.cause):
            if move is not SKIP:
                twin = move.followed_by(_NOTHING_MORE)
                twin.any_time = True
                found.append(twin)


class _NothingMore(Effect):
    def run(self, state: State, player: Player, cause: Cause) -> None:
        pass


_NOTHING_MORE: Final = _NothingMore("", automatic=True)

_ADAPTERS: Final[dict[type[Ability], Callable[[Any], list[Conversion]]]] = {
    Exchange: lambda exchange: [_Exchanging(exchange)],
    SeasonalExchange: lambda exchange: [_InSeason(exchange)],
    UsageCounters: lambda card: [_UsingCounter(card, give, get) for give, get in card.trades],
    InsteadOfCraft: lambda ability: [_Resting(ability, get) for get in ability.choices],
    LayingDown: lambda laying: [_LayingDown(laying)],
    Pile: lambda pile: [_Buying(pile)],
    Transplanting: lambda ability: [_Transplanting(ability)],
    AnyTime: lambda ability: [_Beginning(ability)],
    CookingExtra: lambda _: [],
    HalfPortions: lambda _: [],
}


class Conversions:
    """All the any-time moves of one player."""

    def __init__(self, members: list[Conversion], extra_yields: int = 0) -> None:
        self.members = members
        self.yields = extra_yields
        self._extra_yields = extra_yields
        self.serves = 0
        for member in members:
            self.yields |= member.yields
            self.serves |= member.serves

    def moves(self, state: State, player: Player, wants: int = ANYTHING) -> list[Move]:
        """Return the moves that give something in the mask `wants`."""
        found: list[Move] = []
        for member in self.members:
            if self._yields(member) & wants:
                member.offer(state, player, found)
        return found

    def _yields(self, member: Conversion) -> int:
        return member.yields | self._extra_yields if member.yields >> FOOD & 1 else member.yields

    def sources(self, wants: int) -> int:
        """Return a mask with all that can be turned into what it holds, in any number of steps."""
        before = 0
        while wants != before:
            before = wants
            for member in self.members:
                if self._yields(member) & wants:
                    wants |= member.wants
        return wants

    def only_eaten(self, wants: int) -> int:
        """Return the goods that meals take, but no other conversion that gives some of `wants`.

        There are none if it matters when they are eaten.
        """
        eaten = traded = 0
        for member in self.members:
            if self._yields(member) & wants:
                if self._extra_yields or (member.top_up and member.yields >> FOOD & 1):
                    return 0
                if member.meal:
                    eaten |= member.wants
                else:
                    traded |= member.wants
        return eaten & ~traded

    def dream(self, state: State, player: Player) -> Player:
        """Return the player with as much of every good as conversions could give of that one."""
        twin = player.copy()
        for _ in range(min(_LONGEST_CHAIN, len(self.members))):
            supply = player.goods.copy()
            for member in self.members:
                add(supply, member.at_best(state, player, twin.goods))
            supply[POINTS] = 0
            settled = supply == twin.goods
            twin.goods = supply
            if settled or self.yields == 1 << FOOD:
                break
        return twin


NO_CONVERSIONS: Final = Conversions([])
_BY_ABILITIES: Final[dict[tuple[Ability, ...], Conversions]] = {}


def converts(card: Card) -> bool:
    """Say whether a card bears on its owner's any-time moves."""
    for family in card.families:  # noqa: SIM110 - a hot path
        if family in _ADAPTERS:
            return True
    return False


def stock_card(player: Player, card: Card) -> None:
    """Put on a card what it starts with."""
    for pile in card.of(Pile):
        player.set_counter(card.id, len(pile.pile))
    for counters in card.of(UsageCounters):
        player.set_counter(card.id, counters.counters)


def conversions_of(abilities: Abilities) -> Conversions:
    """Return the conversions that all players with these abilities share."""
    key = tuple([ability for family in _ADAPTERS for ability in abilities.of(family)])
    found = _BY_ABILITIES.get(key)
    if found is None:
        members: list[Conversion] = []
        lean = len(abilities.of(HalfPortions)) > 0
        for family, adapt in _ADAPTERS.items():
            for ability in abilities.of(family):
                usable = halved(ability) if lean and isinstance(ability, Exchange) else ability
                for member in adapt(usable):
                    if not any(_beats(other, member) for other in members):
                        members = [*[m for m in members if not _beats(member, m)], member]
        extras = 0
        for extra in abilities.of(CookingExtra):
            extras |= kinds_in(extra.get)
        if len(_BY_ABILITIES) > _CACHE_LIMIT:
            _BY_ABILITIES.clear()
        found = _BY_ABILITIES[key] = Conversions(members, extras)
    return found


def _beats(one: Conversion, other: Conversion) -> bool:
    return isinstance(one, _Exchanging) and isinstance(other, _Exchanging) and one.beats(other)
