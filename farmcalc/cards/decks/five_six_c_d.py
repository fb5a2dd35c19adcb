"""The occupations for five and six players, of decks C and D."""

from farmcalc import vocabulary as v
from farmcalc.cards.table import card
from farmcalc.engine import events
from farmcalc.engine.dealing import draw
from farmcalc.engine.effect import ANYTHING, NO, Effect
from farmcalc.engine.events import Cause, Event
from farmcalc.engine.flow import Depending, Do, IfAble
from farmcalc.engine.pastures import FreePasture
from farmcalc.engine.player import Player
from farmcalc.engine.setup import MINORS
from farmcalc.engine.state import State
from farmcalc.engine.supply import Gain
from farmcalc.engine.triggers import Trigger
from farmcalc.rules.bonuses import cards_counting_as
from farmcalc.rules.goods import (
    BUILDING_RESOURCES,
    CLAY,
    FOOD,
    NOTHING,
    STONE,
    WOOD,
    Goods,
    amount_of,
    name_of,
    some,
)
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.rules.upkeep import HARVEST_START
from farmcalc.vocabulary import (
    Condition,
    accumulating,
    after_using,
    either,
    gain,
    goods,
    may,
    on,
    on_play,
    pay,
    uses,
    when,
)
from farmcalc.vocabulary.board import (
    TakePile,
    occupied_among,
    owner_of,
    private_space,
    public_space,
    round_card,
)
from farmcalc.vocabulary.effects import gain_counted, only_if
from farmcalc.vocabulary.face_down import savings
from farmcalc.vocabulary.triggers import (
    ACCUMULATION_SPACES,
    RETURNING_HOME,
    WORK_ENDS,
    before_using,
    named,
)
from farmcalc.vocabulary.works import RenovateWithoutReed

_ONE_FOOD = goods(food=1)
_LESSONS = named("Lessons")
_WOODS = accumulating(WOOD)

card(
    "C169",
    "Fast Mason",
    *(
        on(after_using(accumulating(good)), may(RenovateWithoutReed(good)))
        for good in (CLAY, STONE)
    ),
)
_NO_PASTURE = Condition("you have no pasture", lambda _, player: not player.farmyard.pastures)
card("C170", "Amateur Fencer", on_play(when(_NO_PASTURE, may(FreePasture(1)))))


def _draw_two(state: State, player: Player, _: Cause) -> None:
    player.hand += draw(state, MINORS, 2)


_DRAW_TWO = only_if(
    Condition("any are left", lambda state, _: bool(state.piles.get(MINORS))),
    Do("draw 2 minor improvements", _draw_two),
)
card(
    "C171",
    "Young Artist",
    on(RETURNING_HOME, may(pay(_ONE_FOOD, either(v.play_minor(), _DRAW_TWO)))),
)
card(
    "C172",
    "Field Counter",
    *savings(Trigger("when another player plows a field", events.PLOW, by=v.OTHERS), _ONE_FOOD),
)
card(
    "C173",
    "Top-Outer",
    on(uses("House Building", by=v.ANYONE), TakePile(FOOD, "Traveling Players")),
)


def _crop_for_stone_left(state: State, _: Player, __: Cause) -> Goods:
    piles = zip(state.spaces, state.stock, strict=True)
    quarries = sum(space.good == STONE and stone > 0 for space, stone in piles)
    return goods(grain=quarries == 1, vegetables=quarries > 1)


card(
    "C174",
    "Stone Custodian",
    on(
        WORK_ENDS,
        gain_counted("get 1 grain/vegetable if 1/2 quarries hold stone", _crop_for_stone_left),
    ),
)
_TEACHERS_PAY = {1: goods(food=1), 2: goods(grain=1), 3: goods(vegetables=1)}
card(
    "C175",
    "Village Teacher",
    on(
        after_using(_LESSONS),
        gain_counted(
            "get 1 food/grain/vegetable if 1/2/3 such spaces are now occupied",
            lambda state, _, __: _TEACHERS_PAY.get(occupied_among(state, _LESSONS), NOTHING),
        ),
    ),
)
card("C176", "Cleanacre", on(uses("Farmland", "Cultivation", "Farm Supplies"), gain(clay=2)))
card(
    "C177",
    "Mountain Hiker",
    on(
        after_using("Copse", "Riverbank Forest", "Grove", "Hollow", "Traveling Players"),
        may(pay(_ONE_FOOD, gain(stone=1))),
    ),
)
card(
    "C178",
    "On-Site Reverend",
    on(
        Trigger("at the start of each harvest", HARVEST_START),
        either(*(Gain(some(good, 1)) for good in BUILDING_RESOURCES)),
    ),
    UnmodelledHarvest("a harvest plan leaves this income out"),
)


def _new_ground(_: State, player: Player, fencing: Event) -> bool:
    before = fencing.before
    return before is not None and bool(player.farmyard.pastured & ~before.pastured)


card(
    "C179",
    "Bovine Pioneer",
    on(Trigger("when you fence in new ground", events.FENCES, test=_new_ground), gain(cattle=1)),
)
_TRAPPED = {2: gain(sheep=1), 3: gain(boar=1), 4: gain(cattle=1)}


def _trap(state: State, _: Player, __: Cause) -> Effect | None:
    animal = _TRAPPED.get(occupied_among(state, _WOODS))
    return animal and pay(_ONE_FOOD, animal)


card(
    "C180",
    "Trapper",
    on(
        after_using(_WOODS),
        may(Depending("pay 1 food for 1 sheep/boar/cattle if 2/3/4 of those are occupied", _trap)),
    ),
)
card(
    "D169",
    "Plowsmith",
    on(
        after_using(_WOODS, by=v.OTHERS, test=lambda _, __, use: amount_of(use.goods, WOOD) >= 4),
        may(pay(_ONE_FOOD, v.plow())),
        "when another player takes 4 or more accumulated wood, you may pay 1 food to plow 1 field",
    ),
)


def _hand_over_toll(state: State, _: Player, __: Cause) -> None:
    owner = owner_of(state, "Fold Builder")
    if owner is not None:
        state.push(_TOLL, owner.seat, Cause(_FOLD_BUILDER))


_TOLL = Gain(_ONE_FOOD)
_FOLD = v.then(v.build_fences(), gain(sheep=1))
_RENTED_FOLD = pay(_ONE_FOOD, v.then(Do("hand it to the card's owner", _hand_over_toll), _FOLD))


def _fold_for(state: State, player: Player, cause: Cause) -> Effect | None:
    if player.count_named("Fold Builder"):
        return _FOLD
    # The wood comes first, which saves a search through all the ways to pay the toll.
    return None if _FOLD.outlook(state, player, cause) == NO else _RENTED_FOLD


_FOLD_BUILDER = card(
    "D170",
    "Fold Builder",
    public_space(
        "Fold Builder",
        Depending(
            f"{_FOLD.text}; others first pay its owner 1 food",
            _fold_for,
            wants=ANYTHING,
            fallible=True,
        ),
    ),
)
card(
    "D171",
    "Senior Teacher",
    on(
        Trigger(
            "when another player pays for Lessons",
            events.PLAY,
            by=v.OTHERS,
            spaces=_LESSONS.test,
            # Goods other than food stand in a fee only where they were first traded for food.
            test=lambda _, __, play: bool(play.goods),
        ),
        gain(food=1),
    ),
)
card("D172", "Putcher Maker", v.Exchange(goods(reed=1), goods(food=2)))
_MAJOR_BUILT = Trigger(
    "when any player builds a major improvement",
    events.PLAY,
    by=v.ANYONE,
    test=lambda state, _, play: play.card in cards_counting_as(state.players[play.seat], v.MAJOR),
)
card("D173", "Town Clerk", *savings(_MAJOR_BUILT, _ONE_FOOD))
card("D174", "Loess Gardener", on(uses("Clay Pit"), may(pay(_ONE_FOOD, gain(vegetables=1)))))
card(
    "D175",
    "Countryman",
    on(
        Trigger(
            "when any player renovates by an action space",
            events.RENOVATION,
            by=v.ANYONE,
            spaces=lambda _: True,
        ),
        may(v.sow(1)),
    ),
)


def _clay_for_wood(state: State, player: Player, _: Cause) -> Goods:
    visits = sum(seat == player.seat and _WOODS.test(space) for seat, space in state.placed)
    return goods(clay=visits if visits <= 2 else 0)


card(
    "D176",
    "Woodshacker",
    on(uses(_WOODS), gain_counted("get 1 clay the first time in a round, then 2", _clay_for_wood)),
)
card("D177", "Graduate", on_play(IfAble(pay(_ONE_FOOD, gain(reed=2, stone=2)))))
card(
    "D178",
    "Substitute Teacher",
    private_space(
        "Substitute Teacher",
        either(gain(wood=1, clay=1, reed=1, stone=1), gain(grain=1, vegetables=1)),
        Condition(
            "all three Lessons are occupied", lambda state, _: occupied_among(state, _LESSONS) >= 3
        ),
    ),
)


def _three_and_six_occupied(state: State, _: Player) -> bool:
    taken = [space for _, space in state.placed]
    return round_card(state, 3) in taken and round_card(state, 6) in taken


card(
    "D179",
    "Bullcatcher",
    private_space(
        "Bullcatcher",
        gain(cattle=1, food=2),
        Condition("the cards of rounds 3 and 6 are occupied", _three_and_six_occupied),
    ),
)
_WAGES = {1: goods(sheep=1), 2: goods(boar=1), 3: goods(cattle=1)}


def _leave_half(state: State, _: Player, cause: Cause) -> Effect | None:
    space = cause.event.space
    assert space is not None
    on_it = state.goods_on(space)
    half, odd = divmod(sum(amount for _, amount in on_it), 2)
    if odd or half not in _WAGES or amount_of(on_it, space.good) < half:
        return None

    # The half is out of the way while the person takes the rest.
    def set_aside(now: State, player: Player, _: Cause) -> None:
        now.put_on(space, some(space.good, half), -1)
        player.set_counter("D180", half)

    return Do(f"leave {half} {name_of(space.good, half)}", set_aside)


def _put_half_back(state: State, player: Player, cause: Cause) -> None:
    space, half = cause.event.space, player.counter("D180")
    assert space is not None
    player.set_counter("D180", 0)
    state.put_on(space, some(space.good, half))
    state.push(Gain(_WAGES[half]), player.seat, cause)


card(
    "D180",
    "Part-Time Worker",
    on(
        before_using(ACCUMULATION_SPACES),
        may(Depending("leave half of exactly 2, 4 or 6 goods", _leave_half, wants=0)),
    ),
    on(
        uses(ACCUMULATION_SPACES, test=lambda _, player, __: player.counter("D180") > 0),
        Do("", _put_half_back),
        "leaving 1/2/3 brings 1 sheep/boar/cattle",
    ),
)
