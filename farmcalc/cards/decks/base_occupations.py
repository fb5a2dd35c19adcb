"""The 48 occupations of the base game."""

from farmcalc import vocabulary as v
from farmcalc.cards.table import card
from farmcalc.engine.events import PLAY, RENOVATION, ROOMS, Cause
from farmcalc.engine.flow import Do
from farmcalc.engine.harvest import Breed
from farmcalc.engine.permits import STRAIGHT_TO_STONE, RuleChange
from farmcalc.engine.player import Player
from farmcalc.engine.prices import SUBSTITUTION, PriceRule
from farmcalc.engine.state import State
from farmcalc.engine.supply import Pay
from farmcalc.engine.triggers import Trigger
from farmcalc.engine.turns import TurnOption
from farmcalc.rules.bonuses import Bonus, NotedBonus, PenBonus, tier
from farmcalc.rules.crops import ExtraReaping
from farmcalc.rules.exchanges import Exchange, Pile
from farmcalc.rules.goods import BOAR, CLAY, GRAIN, REED, STONE, VEGETABLES, WOOD, plus, some
from farmcalc.rules.grid import size
from farmcalc.rules.housing import HOUSE, PASTURE, AnimalRoom
from farmcalc.vocabulary import (
    EACH_ROUND,
    RENOVATING,
    ROOM,
    STONE_HOUSE,
    Condition,
    accumulating,
    either,
    gain,
    goods,
    may,
    on,
    on_play,
    pay,
    schedule,
    uses,
    when,
)
from farmcalc.vocabulary.conditions import RENOVATED, both, rooms_exactly, round_is
from farmcalc.vocabulary.costs import IMPROVEMENTS, other_price
from farmcalc.vocabulary.effects import gain_counted, only_if
from farmcalc.vocabulary.triggers import ROUND_ENDS, as_soon_as, turn_ends_on

card(
    "A086",
    "Animal Tamer",
    on_play(either(gain(wood=1), gain(grain=1))),
    AnimalRoom(
        "the house holds one animal of any kind per room",
        lambda farm, pens: [
            p.holding(farm.rooms, mixed=True) if p.place == HOUSE else p for p in pens
        ],
    ),
)
card("A087", "Conservator", RuleChange(STRAIGHT_TO_STONE))
card(
    "A088",
    "Hedge Keeper",
    v.discount(
        "3 fences of each fencing action are free",
        (v.FENCING,),
        lambda purchase: goods(wood=0 if purchase.card else 3),  # A card marks what is no action.
    ),
)
card("A090", "Plow Driver", on(EACH_ROUND, when(STONE_HOUSE, may(pay(goods(food=1), v.plow())))))


def _put_to_work(state: State, player: Player, cause: Cause) -> None:
    player.newborns -= 1
    player.at_home += 1


card(
    "A092",
    "Adoptive Parents",
    TurnOption(
        Condition(
            "only a newborn is left to place",
            lambda _, player: player.newborns > 0 and not player.at_home,
        ),
        pay(goods(food=1), Do("place the newborn, who then eats like an adult", _put_to_work)),
        adds_person=True,
    ),
)
card(
    "A098",
    "Stable Architect",
    Bonus(
        "1 bonus point per unfenced stable", lambda farm, _: size(farm.farmyard.unfenced_stables())
    ),
)
card(
    "A102",
    "Grocer",
    Pile(goods(food=1), [WOOD, GRAIN, REED, STONE, VEGETABLES, CLAY, REED, VEGETABLES]),
)
card(
    "A108",
    "Mushroom Collector",
    on(v.after_using(accumulating(WOOD)), may(Pay(goods(wood=1), gain(food=2), leave=True))),
)
card(
    "A110",
    "Roughcaster",
    on(v.BUILDS_ROOMS, when(v.CLAY_HOUSE, gain(food=3))),
    on(
        Trigger(
            "when you renovate a clay house", RENOVATION, test=lambda _, __, e: e.amount == CLAY
        ),
        gain(food=3),
    ),
)
card("A111", "Wall Builder", on(v.BUILDS_ROOMS, schedule(v.next_rounds(4), gain(food=1))))
card("A112", "Scythe Worker", on_play(gain(grain=1)), ExtraReaping(GRAIN))
card(
    "A114",
    "Seasonal Worker",
    on(uses("Day Laborer"), either(gain(grain=1), only_if(v.from_round(6), gain(vegetables=1)))),
)
card("A116", "Wood Cutter", on(uses(accumulating(WOOD)), gain(wood=1)))
card(
    "A119",
    "Firewood Collector",
    on(turn_ends_on("Farmland", "Grain Seeds", "Grain Utilization", "Cultivation"), gain(wood=1)),
)
card(
    "A120",
    "Clay Hut Builder",
    as_soon_as(RENOVATED, schedule(v.next_rounds(5), gain(clay=2)), RENOVATION),
)
card(
    "A123",
    "Frame Builder",
    v.substitute(
        "once per room or renovation, 1 wood may stand in for 2 clay or 2 stone",
        (ROOM, RENOVATING),
        goods(wood=1),
        [goods(clay=2), goods(stone=2)],
    ),
)
card(
    "A125",
    "Priest",
    on_play(when(both(v.CLAY_HOUSE, rooms_exactly(2)), gain(clay=3, reed=2, stone=2))),
)
card(
    "A133",
    "Braggart",
    Bonus(
        "2/3/4/5/7/9 bonus points for 5/6/7/8/9/10 improvements",
        lambda farm, _: tier(farm.improvements, {5: 2, 6: 3, 7: 4, 8: 5, 9: 7, 10: 9}),
    ),
)
_CATCH = gain_counted(
    "get 1 reed, and 1 food per person", lambda _, player, __: goods(reed=1, food=player.people)
)
card("A138", "Harpooner", on(uses("Fishing"), may(pay(goods(wood=1), _CATCH))))
card(
    "A143",
    "Stonecutter",
    v.discount(
        "improvements, rooms and renovations cost 1 stone less",
        (*IMPROVEMENTS, ROOM, RENOVATING),
        goods(stone=1),
    ),
)
card(
    "A147",
    "Animal Dealer",
    on(uses("Sheep Market"), may(pay(goods(food=1), gain(sheep=1)))),
    on(uses("Pig Market"), may(pay(goods(food=1), gain(boar=1)))),
    on(uses("Cattle Market"), may(pay(goods(food=1), gain(cattle=1)))),
)
card("A155", "Conjurer", on(uses("Traveling Players"), gain(wood=1, grain=1)))
card(
    "A160",
    "Lutenist",
    on(
        uses("Traveling Players", by=v.OTHERS),
        v.then(gain(wood=1, food=1), may(pay(goods(food=2), gain(vegetables=1)))),
    ),
)
card(
    "A165", "Pig Breeder", on_play(gain(boar=1)), on(ROUND_ENDS, when(round_is(12), Breed([BOAR])))
)
card("B087", "Cottager", on(uses("Day Laborer"), may(v.build_rooms(1), v.renovate())))
card(
    "B089",
    "Groom",
    on_play(gain(wood=1)),
    on(EACH_ROUND, when(STONE_HOUSE, may(v.build_stables(1, goods(wood=1))))),
)
card("B091", "Assistant Tiller", on(uses("Day Laborer"), may(v.plow())))
card(
    "B095",
    "Master Bricklayer",
    v.discount(
        "major improvements cost 1 stone less per room that you have added",
        (v.MAJOR,),
        lambda purchase: goods(stone=max(0, purchase.player.rooms - 2)),
    ),
)
card(
    "B097", "Scholar", on(EACH_ROUND, when(STONE_HOUSE, may(v.play_occupation(1), v.play_minor())))
)
card(
    "B098",
    "Organic Farmer",
    PenBonus(
        "1 bonus point per pasture that has an animal and room for 3 more",
        lambda pen, animals: int(pen.place == PASTURE and 0 < animals <= pen.capacity - 3),
    ),
)
card(
    "B099",
    "Tutor",
    on(
        Trigger(
            "when you play a later occupation",
            PLAY,
            test=lambda _, __, e: bool(
                e.card and e.card.kind == v.OCCUPATION and e.card.id != "B099"
            ),
        ),
        gain(points=1),
    ),
    NotedBonus(),
)
_ADVICE = [goods(grain=2), goods(clay=3), goods(reed=2), goods(sheep=2)]
card(
    "B102",
    "Consultant",
    on_play(
        gain_counted(
            "get 2 grain, 3 clay, 2 reed or 2 sheep, with 1, 2, 3 or more players",
            lambda state, _, __: _ADVICE[min(len(state.players), 4) - 1],
        )
    ),
)
card(
    "B104",
    "Sheep Walker",
    *(Exchange(goods(sheep=1), some(good, 1), housed=True) for good in (BOAR, VEGETABLES, STONE)),
)
card(
    "B107",
    "Manservant",
    as_soon_as(STONE_HOUSE, schedule(v.REMAINING_ROUNDS, gain(food=3)), RENOVATION),
)
card("B108", "Oven Firing Boy", on(uses(accumulating(WOOD)), may(v.bake())))
card(
    "B109",
    "Paper Maker",
    PriceRule(
        "before each later occupation, 1 wood buys 1 food per occupation that you have",
        (v.OCCUPATION,),
        SUBSTITUTION,
        lambda purchase, fee: [fee, plus(fee, goods(wood=1, food=-purchase.amount))],
    ),
)
_SPARE_ROOM = Condition(
    "you are 2 people in 3 or more rooms",
    lambda _, player: player.people == 2 and player.rooms >= 3,
)
card(
    "B114",
    "Childless",
    on(EACH_ROUND, when(_SPARE_ROOM, either(gain(food=1, grain=1), gain(food=1, vegetables=1)))),
)
card("B118", "Small-scale Farmer", on(EACH_ROUND, when(rooms_exactly(2), gain(wood=1))))
_THREE_PLAYERS = Condition("there are 3 or more players", lambda state, _: len(state.players) >= 3)
card(
    "B121",
    "Geologist",
    on(uses("Forest", "Reed Bank"), gain(clay=1)),
    on(uses("Clay Pit"), when(_THREE_PLAYERS, gain(clay=1))),
)
card(
    "B123",
    "Roof Ballaster",
    on_play(may(pay(goods(food=1), v.gain_per("room", lambda _, player: player.rooms, stone=1)))),
)
card(
    "B126",
    "Carpenter",
    other_price(
        "a room costs 3 of the house's material + 2 reed",
        (ROOM,),
        lambda purchase: plus(some(purchase.player.house, 3), goods(reed=2)),
    ),
)
card(
    "B136",
    "House Steward",
    on_play(
        gain_counted(
            "get 1/2/3/4 wood with 1/3/6/9 rounds to come",
            lambda state, _, __: goods(wood=tier(state.rounds_left, {1: 1, 3: 2, 6: 3, 9: 4})),
        )
    ),
    Bonus(
        "3 bonus points to every player with the most rooms",
        lambda farm, game: 3 * (farm.rooms == max(other.rooms for other in game.farms)),
        everyone=True,
    ),
)
card("B142", "Greengrocer", on(uses("Grain Seeds"), gain(vegetables=1)))
card(
    "B145",
    "Brushwood Collector",
    PriceRule(
        "1 wood may stand in for all the reed of a room or a renovation",
        (ROOM, RENOVATING),
        SUBSTITUTION,
        lambda _, price: [price, plus(tuple(p for p in price if p[0] != REED), goods(wood=1))],
    ),
)
card("B156", "Storehouse Keeper", on(uses("Resource Market"), either(gain(clay=1), gain(grain=1))))
_LAST_COTTAGE = Condition(
    "yours is the only house with just 2 rooms",
    lambda state, player: [each for each in state.players if each.rooms == 2] == [player],
)
card("B163", "Pastor", as_soon_as(_LAST_COTTAGE, gain(wood=3, clay=2, reed=1, stone=1), ROOMS))
card("B164", "Sheep Whisperer", on_play(schedule(v.rounds_ahead(2, 5, 8, 10), gain(sheep=1))))
card("B166", "Cattle Feeder", on(uses("Grain Seeds"), may(pay(goods(food=1), gain(cattle=1)))))
