"""The occupations for five and six players, of decks A and B."""

from farmcalc import vocabulary as v
from farmcalc.cards.pens import AnimalCard
from farmcalc.cards.table import card
from farmcalc.engine import events
from farmcalc.engine.effect import ANYTHING, Effect
from farmcalc.engine.events import Cause, Event
from farmcalc.engine.flow import Depending, Do
from farmcalc.engine.pastures import FreePasture
from farmcalc.engine.player import Player
from farmcalc.engine.playing import Requires
from farmcalc.engine.prices import ALTERNATIVE, PriceRule
from farmcalc.engine.special_actions import NOBODY, cards_in_play
from farmcalc.engine.state import State
from farmcalc.engine.supply import Gain
from farmcalc.engine.transfers import rehouse
from farmcalc.engine.triggers import Trigger
from farmcalc.rules.bonuses import cards_counting_as, tier
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import (
    ANIMAL_MASK,
    BUILDING_RESOURCES,
    CATTLE,
    CLAY,
    FOOD,
    GRAIN,
    NOTHING,
    WOOD,
    Goods,
    amount_of,
    kinds_in,
)
from farmcalc.rules.housing import Lodging
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.rules.upkeep import FIELD_PHASE
from farmcalc.vocabulary import Condition, either, gain, goods, may, on, on_play, pay, uses, when
from farmcalc.vocabulary.board import (
    LINKED,
    SendPerson,
    TakePile,
    card_left_of,
    occupied_among,
    private_space,
)
from farmcalc.vocabulary.conditions import both
from farmcalc.vocabulary.effects import gain_counted
from farmcalc.vocabulary.face_down import TurnFaceDown, savings
from farmcalc.vocabulary.triggers import (
    ANY_SPACE,
    RETURNING_HOME,
    WORK_ENDS,
    WORK_STARTS,
    as_soon_as,
    before_using,
    named,
    turn_ends_on,
)
from farmcalc.vocabulary.works import fences_at_any_time

_ONE_FOOD = goods(food=1)


def _has_spent_nine(farm: FarmState) -> bool:
    prices = [major.prices[0] for major in cards_counting_as(farm, v.MAJOR) if major.prices]
    return sum(n for price in prices for good, n in price if good in BUILDING_RESOURCES) >= 9


card(
    "A169",
    "Off-Siter",
    Lodging(
        when=lambda farm: farm.counter("A169") > 0 or _has_spent_nine(farm),
        text="houses 1 person once your major improvements' printed costs add up to 9 resources",
    ),
    as_soon_as(
        Condition("they do", lambda _, player: _has_spent_nine(player)),
        Do("the place is yours for good", lambda _, player, __: player.set_counter("A169", 1)),
    ),
)
card("A170", "Hayward", fences_at_any_time())
card(
    "A171",
    "Sidekick",
    on(
        turn_ends_on(ANY_SPACE, test=lambda state, _, turn: bool(card_left_of(state, turn.space))),
        may(
            pay(
                _ONE_FOOD,
                SendPerson(
                    "place a person on the round card to the left",
                    lambda state, cause: card_left_of(state, cause.event.space),
                ),
            )
        ),
        "after using a round card, you may pay 1 food to place a person on the one to its left",
    ),
)
card(
    "A172",
    "Boat Painter",
    on(
        WORK_ENDS,
        when(
            both(v.occupied("Fishing"), v.occupied("Traveling Players")),
            either(gain(grain=1), gain(food=2)),
        ),
    ),
)
card("A173", "Clay Thief", on(WORK_STARTS, may(TurnFaceDown(TakePile(CLAY, "Hollow")))))
card("A174", "Master Hora", on(before_using(LINKED), may(pay(_ONE_FOOD, gain(vegetables=1)))))


def _crop_for_clay(_: State, __: Player, cause: Cause) -> Goods:
    clay = amount_of(cause.event.goods, CLAY)
    return goods(grain=3 <= clay < 6, vegetables=clay >= 6)


card(
    "A175",
    "Hollow Gardener",
    on(
        uses("Hollow"), gain_counted("get 1 grain for 3 clay, or 1 vegetable for 6", _crop_for_clay)
    ),
)
_WOOD_MERCHANT = Condition(
    "you have another occupation, and more wood than all the others together",
    lambda state, player: (
        player.occupations > 1
        and 2 * player.goods[WOOD] > sum(each.goods[WOOD] for each in state.players)
    ),
)
card(
    "A176",
    "Wheelmaker",
    on_play(
        when(
            _WOOD_MERCHANT,
            gain_counted(
                "fill your wood up to 15",
                lambda _, player, __: goods(wood=max(0, 15 - player.goods[WOOD])),
            ),
        )
    ),
)


def _first_visit(_: State, player: Player, use: Event) -> bool:
    return use.space is not None and not player.counter(f"A177 {use.space.name}")


def _note_visit(_: State, player: Player, cause: Cause) -> None:
    player.set_counter(f"A177 {cause.event.space}", 1)


card(
    "A177",
    "Middleman",
    on(
        uses(LINKED, test=_first_visit),
        v.then(gain(stone=1, food=1), Do("", _note_visit)),
        "the next time that you use each of the six linked spaces, get 1 stone + 1 food",
    ),
)
card(
    "A178",
    "Carpenter's Boy",
    on(
        Trigger("when another player builds rooms", events.ROOMS, by=v.OTHERS),
        gain_counted("get 1 wood for each", lambda _, __, cause: goods(wood=cause.event.amount)),
    ),
)
card("A179", "Mountain Shepherd", on(uses("Western Quarry", "Eastern Quarry"), gain(sheep=1)))


def _same_option(_: State, __: Player, cause: Cause) -> Effect:
    got = cause.event.goods
    return pay(goods(food=1 + amount_of(got, CATTLE)), Gain(got))


card(
    "A180",
    "Animal Brander",
    on(
        Trigger(
            "when you have chosen at the Animal Market",
            events.GAIN,
            spaces=named("Animal Market").test,
            test=lambda _, __, got: bool(kinds_in(got.goods) & ANIMAL_MASK),
        ),
        may(Depending("pay 1 food to take that option again", _same_option, wants=1 << FOOD)),
    ),
)


def _count_other_majors(state: State, player: Player, _: Cause) -> None:
    others = [each for each in state.players if each.seat != player.seat]
    majors = sum(len(cards_counting_as(each, v.MAJOR)) for each in others)
    player.set_counter("B169", majors)
    rehouse(state, player)


card(
    "B169",
    "Livestock Sustainer",
    # A pen sees one farm only. Outside a game nobody keeps count, so the most is assumed.
    AnimalCard(
        "holds one animal of any kind per major improvement of the other players, 8 at most",
        lambda farm: min(8, farm.counters.get("B169", 8)),
    ),
    on(
        Trigger("", events.PLAY, events.ROUND_START, by=v.ANYONE),
        Do("", _count_other_majors),
        "its room follows what they build and return",
    ),
)
card(
    "B170",
    "Corral Builder",
    on(
        Trigger(
            "when Pig Market or Cattle Market is turned up",
            events.REVEAL,
            spaces=named("Pig Market", "Cattle Market").test,
        ),
        may(FreePasture(1)),
    ),
)


def _greenhouse_actions(state: State, _: Player, __: Cause) -> Effect | None:
    names = ("Fencing", "House Redevelopment", "Vegetable Seeds")
    actions = [space.action or Gain(space.gives) for space in state.spaces if space.name in names]
    return either(*actions) if actions else None


card(
    "B171",
    "Greenhouse Builder",
    private_space(
        "Greenhouse Builder",
        Depending(
            "act as on Fencing, House Redevelopment or Vegetable Seeds, if that card is turned up",
            _greenhouse_actions,
            wants=ANYTHING,
            fallible=True,
        ),
    ),
)


def _food_for_herders(state: State, _: Player, __: Cause) -> Goods:
    herders = sum(each.goods[CATTLE] > 0 for each in state.players)
    return goods(food=tier(herders, {3: 1, 4: 2, 5: 3}))


card(
    "B172",
    "Cattle Caregiver",
    on(v.EACH_ROUND, gain_counted("get 1/2/3 food if 3/4/5 players own cattle", _food_for_herders)),
)
card("B173", "Sweeper", *savings(uses(LINKED), _ONE_FOOD))
card("B174", "Riverbank Gardener", on(uses("Riverbank Forest"), gain(vegetables=1)))


def _count_grain_fields(_: State, player: Player, cause: Cause) -> None:
    yard = cause.event.before
    assert yard is not None
    strays = sum(crop == GRAIN and not yard.fields >> space & 1 for space, crop, __ in yard.crops)
    for _field in range(amount_of(cause.event.goods, GRAIN) - strays):
        player.note_use("B175")


def _overseers_share(_: State, player: Player, __: Cause) -> Goods:
    fields = player.times_used("B175")
    return goods(food=fields == 3, grain=4 <= fields < 6, vegetables=fields >= 6)


card(
    "B175",
    "Field Overseer",
    on(
        Trigger(
            "when the others bring in a harvest",
            events.REAP,
            by=v.OTHERS,
            test=lambda state, _, __: state.harvesting,
        ),
        Do("count their grain fields", _count_grain_fields),
    ),
    on(
        Trigger("for 3/4/6 of them in all", FIELD_PHASE),
        gain_counted("get 1 food/grain/vegetable", _overseers_share),
    ),
    UnmodelledHarvest("a harvest plan leaves this income out"),
)


def _box_occupations(_: State, player: Player, __: Cause) -> None:
    for held in player.hand:
        if held.kind == v.OCCUPATION:
            player.give_up_card(held)


card(
    "B176",
    "Village Idiot",
    Requires(Condition("you have no occupation", lambda _, player: not player.occupations)),
    on_play(Do("the occupations in your hand leave the game", _box_occupations)),
    PriceRule("you can play no other occupation", (v.OCCUPATION,), ALTERNATIVE, lambda *_: []),
    on(uses("Meeting Place", by=v.OTHERS), gain(wood=1, food=1)),
)


def _this_turn(state: State) -> str:
    specials = sum((laid.holder != NOBODY) + (not laid.face_up) for laid in cards_in_play(state))
    return f"B177 {len(state.placed) + specials}"


def _note_plowing(state: State, player: Player, _: Cause) -> None:
    if state.working:
        player.note_use(_this_turn(state))


card(
    "B177",
    "Stone Clawer",
    on(
        Trigger(
            "when you plow, but once a turn",
            events.PLOW,
            test=lambda state, player, _: not player.times_used(_this_turn(state)),
        ),
        v.then(gain(stone=1), Do("", _note_plowing)),
    ),
)
card(
    "B178",
    "Tag-Along",
    on(
        v.after_using("Resource Market", by=v.OTHERS),
        may(SendPerson("place a person there too", lambda _, c: c.event.space, crowding=True)),
    ),
)
_BUSY_WOODS = Condition(
    "3 or more wood spaces are occupied",
    lambda state, _: occupied_among(state, v.accumulating(WOOD)) >= 3,
)
card(
    "B179",
    "Wild Boar Hunter",
    on(RETURNING_HOME, when(_BUSY_WOODS, may(pay(goods(wood=1), gain(boar=1))))),
)
_LURED = {1: goods(cattle=1), 2: goods(boar=1), 3: goods(sheep=1)}
card(
    "B180",
    "Game Teaser",
    on(
        uses(v.accumulating(FOOD)),
        gain_counted(
            "get 1 cattle/boar/sheep for exactly 1/2/3 food",
            lambda _, __, cause: _LURED.get(amount_of(cause.event.goods, FOOD), NOTHING),
        ),
    ),
)
