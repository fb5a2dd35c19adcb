"""The events of the X deck. Each stays with the player who drew it."""

from collections.abc import Iterator

from farmcalc import vocabulary as v
from farmcalc.cards.decks.x_deck import alien
from farmcalc.engine.building import PEOPLE_AWAY, people_in_supply
from farmcalc.engine.effect import Effect
from farmcalc.engine.events import Cause, Event
from farmcalc.engine.flow import Condition, Do, IfAble
from farmcalc.engine.player import Player
from farmcalc.engine.playing import ForOthers
from farmcalc.engine.prices import DISCOUNT, GROWING, PriceRule
from farmcalc.engine.state import State
from farmcalc.engine.transfers import gain, pay
from farmcalc.engine.turns import Barring, Turn, TurnOption
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import NotedBonus, WinningTotal
from farmcalc.rules.card import RULE, Ability, Card
from farmcalc.rules.exchanges import HalfPortions
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import NOTHING, POINTS, Goods, goods, phrase, plus, some
from farmcalc.rules.housing import PASTURE, STABLE, AnimalRoom, Pen
from farmcalc.rules.leeway import Leeway
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.vocabulary import may, on
from farmcalc.vocabulary.choices import Choice, by_itself
from farmcalc.vocabulary.drawn_cards import WhenDrawn, for_everyone
from farmcalc.vocabulary.people import (
    PERSON_LEAVES,
    SENT,
    PlaceForAnother,
    growth,
    lose_person,
)
from farmcalc.vocabulary.ruin import pairs, raze
from farmcalc.vocabulary.triggers import ANY_SPACE, RETURNING_HOME, WORK_STARTS

alien("X13", "Space Diner at the End of the Galaxy", WinningTotal(42))
alien("X14", "Earthlings Are Easy", WhenDrawn(growth(needs_room=False)))


def _single_goods(player: Player) -> list[tuple[str, Goods]]:
    return [(phrase(some(good, 1)), some(good, 1)) for good in range(POINTS) if player.goods[good]]


def _tributes(_: State, player: Player) -> list[tuple[str, Goods]]:
    return _single_goods(player) + [("1 person", NOTHING)] * (player.people > 0)


def _pay_tribute(state: State, player: Player, cause: Cause, tribute: Goods) -> None:
    if tribute:
        pay(state, player, tribute, cause)
    else:
        lose_person(player)


def _tripods() -> list[Ability]:
    text = "every player gives up 1 good or 1 person"
    return [
        on(RETURNING_HOME, IfAble(Choice(text, "give up", _tributes, _pay_tribute, apart=True))),
        PriceRule(
            "Family Growth costs every player 1 food more",
            (GROWING,),
            DISCOUNT,
            lambda _, price: [plus(price, goods(food=1))],
        ),
    ]


alien(
    "X15",
    "Tripods",
    *for_everyone("X15", "Tripods", _tripods),
    Leeway(leeway.LOST_PEOPLE, 2, everyone=True),
)

_BEAMED = "X16 beamed"  # a counter of the others: 1 once their next person has been placed


def _awaits_beaming(_: State, player: Player) -> bool:
    return not player.counter(_BEAMED) and not player.times_used(SENT)


def _hand_over(state: State, player: Player, cause: Cause) -> None:
    seat = player.seat
    player.set_counter(_BEAMED, 1)
    player.at_home -= 1
    holder = next(other for other in state.players if _WELSHIE in other.cards)
    state.push(PlaceForAnother(lambda *_: seat), holder.seat, cause)


_HAND_OVER = TurnOption(
    Condition("you are to be beamed", lambda state, p: p.at_home > 0 and _awaits_beaming(state, p)),
    Do("be beamed down", _hand_over),
)
_NOT_BY_YOURSELF = Barring("", lambda state, player, _: _awaits_beaming(state, player))
_WELSHIE = alien(
    "X16",
    "Beam Me Down, Welshie",
    ForOthers(
        "you decide where the next person of each other player goes",
        Card("beaming", "", RULE, (_HAND_OVER, _NOT_BY_YOURSELF)),
    ),
)

_CANDY = "X17 candy"  # a counter: the mask of the spaces that have some


def _without_candy(state: State, player: Player) -> list[tuple[str, int]]:
    free = [(s.name, i) for i, s in enumerate(state.spaces) if not player.counter(_CANDY) >> i & 1]
    return sorted(free, key=lambda each: -state.spaces[each[1]].rate)


def _drop_candy(_: State, player: Player, __: Cause, index: int) -> None:
    player.set_counter(_CANDY, player.counter(_CANDY) | 1 << index)


_DROP_CANDY = Choice("put candy on a space", "candy on", _without_candy, _drop_candy, apart=True)


def _lay_trail(state: State, player: Player, cause: Cause, points: int) -> None:
    player.note_bonus("X17", points - 2 * points)  # Each candy counts -1 until it is picked up.
    state.push_all([_DROP_CANDY] * (2 * points), player.seat, cause)


def _has_candy(state: State, player: Player, event: Event) -> bool:
    return bool(event.space and player.counter(_CANDY) >> state.index_of(event.space) & 1)


def _pick_up_candy(state: State, player: Player, cause: Cause) -> None:
    assert cause.event.space is not None
    player.set_counter(_CANDY, player.counter(_CANDY) & ~(1 << state.index_of(cause.event.space)))
    player.note_bonus("X17", 1)


alien(
    "X17",
    "Candy Trail",
    WhenDrawn(
        Choice(
            "take 2 to 6 bonus points, and put twice as much candy on different action spaces",
            "take",
            lambda state, _: [
                (f"{n} points", n) for n in range(2, 7) if 2 * n <= len(state.spaces)
            ],
            _lay_trail,
        )
    ),
    on(v.uses(ANY_SPACE, test=_has_candy), Do("remove its candy", _pick_up_candy)),
    NotedBonus("each candy that is left costs 1 point"),
)

_ADOPTION_FEE = 5
_PARENTS = 2


def _with_offspring(state: State, player: Player) -> Iterator[tuple[str, int]]:
    if people_in_supply(player) > 0 and sum(player.goods) >= _ADOPTION_FEE:
        for other in state.players:
            if other.seat != player.seat and other.people > _PARENTS:
                yield f"from seat {other.seat + 1}", other.seat


def _adopt(state: State, player: Player, cause: Cause, seat: int) -> None:
    other = state.players[seat]
    if other.newborns:
        other.newborns -= 1
        player.newborns += 1
    elif other.people == other.unplaced:  # None has been placed yet.
        if other.at_home:
            other.at_home -= 1
            player.at_home += 1
        else:
            other.people_in_bed -= 1
            player.people_in_bed += 1
    other.people -= 1
    player.people += 1
    state.push(_adoption_fee(seat, _ADOPTION_FEE), player.seat, cause)


def _adoption_fee(seat: int, left: int) -> Effect:
    def give(state: State, player: Player, cause: Cause, item: Goods) -> None:
        if left > 1:
            state.push(_adoption_fee(seat, left - 1), player.seat, cause)
        pay(state, player, item, cause)
        gain(state, state.players[seat], item, cause)

    def payable(_: State, player: Player) -> list[tuple[str, Goods]]:
        return _single_goods(player) if sum(player.goods) >= left else []

    return Choice(f"pay {left} more for the child", "give", payable, give, apart=True)


alien(
    "X18",
    "I Am Your Father",
    WhenDrawn(
        may(Choice("pay 5 goods to adopt another player's child", "adopt", _with_offspring, _adopt))
    ),
)
alien(
    "X19",
    "Alien Abduction",
    WhenDrawn(v.then(PERSON_LEAVES, v.gain(sheep=1, boar=1, cattle=1))),
    Leeway(leeway.LOST_PEOPLE, 1),
)


def _twice_the_room(_: FarmState, pens: list[Pen]) -> list[Pen]:
    return [p.holding(2 * p.capacity) if p.place in (PASTURE, STABLE) else p for p in pens]


alien(
    "X20",
    "Darling, I Shrunk ...",
    AnimalRoom("pastures and stables hold twice as many animals", _twice_the_room, order=2),
    HalfPortions(),
    UnmodelledHarvest("the harvest planner takes animals at their full food"),
)


def _fire_the_jets(state: State, _: Player, __: Cause) -> None:
    for player in state.players:
        if player.house == v.WOOD:
            raze(state, player, player.farmyard.rooms, block=False)
        else:
            player.house = v.STONE


alien(
    "X21",
    "Mind the Jets!",
    WhenDrawn(
        Do(
            "all wooden houses burn down, and all clay houses turn to stone; without a house, "
            "a renovation builds 2 wooden rooms for 2 wood + 1 reed",
            _fire_the_jets,
        )
    ),
    Leeway(leeway.LOST_ROOMS, 2, everyone=True),
)

_THAW = "X22 thaw"  # a counter: the round in which the person comes back, or -1 if nobody froze
_EXTRA_TURN = Turn(extra=True)


def _freeze(state: State, player: Player, _: Cause) -> None:
    if not player.counter(_THAW):
        player.set_counter(_THAW, state.round + 4 if player.people else -1)
        player.set_counter(PEOPLE_AWAY, player.counter(PEOPLE_AWAY) + (player.people > 0))
        lose_person(player)


def _thaw(state: State, player: Player, cause: Cause) -> None:
    if player.counter(_THAW) == state.round:
        player.set_counter(PEOPLE_AWAY, player.counter(PEOPLE_AWAY) - 1)
        player.people += 1
        player.at_home += 1
        state.push(_EXTRA_TURN, player.seat, cause)


alien(
    "X22",
    "Carbonite Cousin",
    on(RETURNING_HOME, Do("", _freeze), "when this round's people return, one of yours is frozen"),
    on(
        WORK_STARTS, Do("", _thaw), "4 rounds later it is back, and may be placed before all others"
    ),
    Leeway(leeway.LOST_PEOPLE, 1),
)


def _circles(_: State, player: Player) -> list[tuple[str, int]]:
    yard = player.farmyard
    return [
        (yard.grid.phrase(two), two) for two in pairs(yard, yard.grid.everywhere & ~yard.blocked)
    ]


_COVER = Choice(
    "cover 2 adjacent farmyard spaces, which loses what stood there; they count as used",
    "cover",
    _circles,
    lambda state, player, _, two: raze(state, player, two, block=True),
)
alien(
    "X23",
    "Crop Circles",
    WhenDrawn(by_itself(IfAble(_COVER))),
    Leeway(leeway.BLOCKED_SPACES, 2),
    *(Leeway(what, 3) for what in (leeway.LOST_ROOMS, leeway.LOOSE_FIELDS, leeway.LOOSE_PASTURES)),
)
