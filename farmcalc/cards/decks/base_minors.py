"""The 48 minor improvements of the base game."""

from farmcalc import vocabulary as v
from farmcalc.cards.pens import changing_pens
from farmcalc.cards.table import card
from farmcalc.engine.events import USE, Cause
from farmcalc.engine.flow import EachPlayer
from farmcalc.engine.pastures import FreePasture
from farmcalc.engine.permits import NO_RENOVATION, RuleChange
from farmcalc.engine.player import Player
from farmcalc.engine.playing import OwnPrice, Requires
from farmcalc.engine.state import State
from farmcalc.engine.supply import Pay
from farmcalc.engine.triggers import Trigger
from farmcalc.engine.turns import Sharing, Turn
from farmcalc.rules.bonuses import Bonus, NotedBonus, tier
from farmcalc.rules.crops import FieldCard, Transplanting, empty_plots, fields_of
from farmcalc.rules.exchanges import Exchange
from farmcalc.rules.farmyard import MAX_FENCES
from farmcalc.rules.goods import CATTLE, CLAY, GRAIN, NOTHING, SHEEP, STONE, VEGETABLES, WOOD, Goods
from farmcalc.rules.grid import size
from farmcalc.rules.housing import PASTURE, Lodging
from farmcalc.rules.upkeep import FIELD_PHASE, FIELD_PHASE_START, HarvestIncome
from farmcalc.vocabulary import (
    Condition,
    gain,
    goods,
    may,
    next_rounds,
    on,
    on_play,
    schedule,
    uses,
    when,
)
from farmcalc.vocabulary.costs import IMPROVEMENTS, other_price
from farmcalc.vocabulary.effects import gain_counted
from farmcalc.vocabulary.triggers import ANIMAL_MARKETS, ANY_SPACE, RETURNING_HOME, turn_ends_on

card("A002", "Shifting Cultivation", on_play(v.plow()))
card(
    "A005",
    "Clay Embankment",
    on_play(v.gain_per("2 clay that you have", lambda _, player: player.goods[CLAY] // 2, clay=1)),
)
card("A009", "Young Animal Market", on_play(gain(cattle=1)))
card(
    "A012",
    "Drinking Trough",
    changing_pens("each pasture holds 2 more animals", PASTURE, lambda *_: 2),
)
card(
    "A016",
    "Rammed Clay",
    on_play(gain(clay=1)),
    v.substitute(
        "any of your fences may be paid for in clay",
        (v.FENCING,),
        goods(clay=1),
        [goods(wood=1)],
        times=MAX_FENCES,
    ),
)
card("A019", "Handplow", on_play(schedule(v.rounds_ahead(5), may(v.plow()))))
card("A024", "Threshing Board", on(uses("Farmland", "Cultivation"), may(v.bake())))
card(
    "A026",
    "Sleeping Corner",
    Sharing(
        "one person of another player does not keep you off a Wish for Children",
        lambda state, player, space: (
            space.kind == "Wish for Children"
            and [seat != player.seat for seat in state.occupants(space.name)] == [True]
        ),
    ),
)
card(
    "A032",
    "Manger",
    Bonus(
        "1/2/3/4 bonus points for 6/7/8/10 spaces of pasture",
        lambda farm, _: tier(size(farm.farmyard.pastured), {6: 1, 7: 2, 8: 3, 10: 4}),
    ),
)
card(
    "A033",
    "Big Country",
    on_play(v.gain_per("round to come", lambda state, _: state.rounds_left, food=2, points=1)),
    NotedBonus(),
)
card(
    "A038",
    "Wool Blankets",
    Bonus(
        "3 bonus points for ending in a wooden house, 2 in a clay house",
        lambda farm, _: {WOOD: 3, CLAY: 2}.get(farm.house, 0),
    ),
)
card("A044", "Pond Hut", on_play(schedule(next_rounds(3), gain(food=1))))
card(
    "A050",
    "Milk Jug",
    on(
        uses("Cattle Market", by=v.ANYONE),
        v.then(gain(food=3), EachPlayer(gain(food=1), others=True)),
    ),
)
_GATHERED_SEVEN = Condition(
    "the work phase brought you 7 or more building resources",
    lambda _, player: player.gathered >= 7,
)
card("A053", "Claypipe", on(RETURNING_HOME, when(_GATHERED_SEVEN, gain(food=2))))
card("A055", "Junk Room", on(v.BUILDS_IMPROVEMENT, gain(food=1)))
card(
    "A056",
    "Basket",
    on(v.after_using(v.accumulating(WOOD)), may(Pay(goods(wood=2), gain(food=3), leave=True))),
)
_AFTER_HARVEST = Condition(
    "the round before had a harvest", lambda state, _: state.round - 1 in state.setup.harvest_rounds
)
card("A063", "Dutch Windmill", on(v.BAKES, when(_AFTER_HARVEST, gain(food=3))))
card("A067", "Corn Scoop", on(uses("Grain Seeds"), gain(grain=1)))
card("A069", "Large Greenhouse", on_play(schedule(v.rounds_ahead(4, 7, 9), gain(vegetables=1))))
card("A071", "Clearing Spade", Transplanting())
card(
    "A075", "Lumber Mill", v.discount("improvements cost 1 wood less", IMPROVEMENTS, goods(wood=1))
)
card("A078", "Canoe", on(uses("Fishing"), gain(food=1, reed=1)))
card("A080", "Stone Tongs", on(uses(v.accumulating(STONE)), gain(stone=1)))


def _sheep_for_new_pastures(_: State, player: Player, cause: Cause) -> Goods:
    before = cause.event.before
    old = before.pastured if before else 0  # The parts of a divided pasture are not new.
    return goods(sheep=2 * sum(size(p) >= 4 and not p & old for p in player.farmyard.pastures))


card(
    "A083",
    "Shepherd's Crook",
    on(
        v.BUILDS_FENCES,
        gain_counted("get 2 sheep per new pasture of 4 or more spaces", _sheep_for_new_pastures),
    ),
)
card("B002", "Mini Pasture", on_play(FreePasture(1)))
card("B008", "Market Stall", on_play(gain(vegetables=1)))
card("B010", "Caravan", Lodging())
card(
    "B013",
    "Carpenter's Parlor",
    other_price(
        "a wooden room costs 2 wood + 2 reed",
        (v.ROOM,),
        lambda purchase: goods(wood=2, reed=2) if purchase.player.house == WOOD else None,
    ),
)
card(
    "B016",
    "Mining Hammer",
    on_play(gain(food=1)),
    on(v.RENOVATES, may(v.build_stables(1, NOTHING))),
)
card("B019", "Moldboard Plow", on(uses("Farmland"), may(v.at_most(2, v.plow()))))
card(
    "B024",
    "Lasso",
    on(
        turn_ends_on(ANIMAL_MARKETS, test=lambda _, __, turn: not turn.amount),
        Turn(extra=True),
        "you may place two people in a row if one of them goes to an animal market",
    ),
    on(
        turn_ends_on(
            ANY_SPACE,
            test=lambda _, __, turn: (
                not turn.amount and turn.space is not None and not ANIMAL_MARKETS.test(turn.space)
            ),
        ),
        Turn(extra=True, only=ANIMAL_MARKETS.test),
        "it may be the second of the two",
    ),
)
card("B025", "Bread Paddle", on_play(gain(food=1)), on(v.plays(v.OCCUPATION), may(v.bake())))
card(
    "B033",
    "Mantelpiece",
    on_play(v.gain_per("round to come", lambda state, _: state.rounds_left, points=1)),
    RuleChange(NO_RENOVATION),
    NotedBonus(),
)
card(
    "B036",
    "Bottles",
    OwnPrice(
        "costs 1 clay + 1 food per person",
        lambda _, player: goods(clay=player.people, food=player.people),
    ),
)
card(
    "B039",
    "Loom",
    HarvestIncome(
        FIELD_PHASE,
        "1/4/7 sheep bring 1/2/3 food in each field phase",
        lambda farm, _: goods(food=tier(farm.goods[SHEEP], {1: 1, 4: 2, 7: 3})),
    ),
    Bonus("1 bonus point per 3 sheep", lambda farm, _: farm.goods[SHEEP] // 3),
)
card("B045", "Strawberry Patch", on_play(schedule(next_rounds(3), gain(food=1))))
card("B047", "Herring Pot", on(uses("Fishing"), schedule(next_rounds(3), gain(food=1))))
card(
    "B050",
    "Butter Churn",
    HarvestIncome(
        FIELD_PHASE,
        "each field phase brings 1 food per 3 sheep and 1 per 2 cattle",
        lambda farm, _: goods(food=farm.goods[SHEEP] // 3 + farm.goods[CATTLE] // 2),
    ),
)
card(
    "B056",
    "Brook",
    Requires(
        Condition(
            "one of your people is on Fishing",
            lambda state, player: player.seat in state.occupants("Fishing"),
        )
    ),
    on(
        Trigger(
            "when you use Reed Bank, Clay Pit, Forest or the card of round 1",
            USE,
            test=lambda state, _, use: (
                use.space is not None
                and (
                    use.space.name in ("Reed Bank", "Clay Pit", "Forest")
                    or state.round_of(use.space) == 1
                )
            ),
        ),
        gain(food=1),
    ),
)
card("B057", "Scullery", on(v.EACH_ROUND, when(v.WOODEN_HOUSE, gain(food=1))))
card(
    "B061",
    "Three-Field Rotation",
    HarvestIncome(
        FIELD_PHASE_START,
        "3 food if you enter a field phase with a grain, a vegetable and an empty field",
        lambda farm, _: goods(
            food=3
            * bool(fields_of(farm, GRAIN) and fields_of(farm, VEGETABLES) and empty_plots(farm))
        ),
    ),
)
card("B062", "Pitchfork", on(uses("Grain Seeds"), when(v.occupied("Farmland"), gain(food=3))))
card("B066", "Sack Cart", on_play(schedule(v.in_rounds(5, 8, 11, 14), gain(grain=1))))
card("B068", "Beanfield", FieldCard(VEGETABLES))
card("B074", "Thick Forest", on_play(schedule(v.in_rounds(*range(2, 15, 2)), gain(wood=1))))
card("B077", "Loam Pit", on(uses("Day Laborer"), gain(clay=3)))
card("B080", "Hard Porcelain", *(Exchange(goods(clay=n + 1), goods(stone=n)) for n in (1, 2, 3)))
card("B084", "Acorns Basket", on_play(schedule(next_rounds(2), gain(boar=1))))
