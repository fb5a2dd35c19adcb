"""The minor improvements M110-M131 of Farmers of the Moor: crops, resources and animals."""

from farmcalc import vocabulary as v
from farmcalc.cards.table import card
from farmcalc.engine.conversions import AnyTime
from farmcalc.engine.effect import FARM, Effect, Move
from farmcalc.engine.events import RESHAPING, Cause
from farmcalc.engine.flow import Condition, Do
from farmcalc.engine.player import Player
from farmcalc.engine.playing import Upgrade
from farmcalc.engine.special_actions import CUT_PEAT, FELL_TREES, HIRING_FAIR
from farmcalc.engine.state import State
from farmcalc.engine.supply import Gain
from farmcalc.engine.triggers import Trigger
from farmcalc.rules.bonuses import CountsAs
from farmcalc.rules.card import MAJOR
from farmcalc.rules.crops import (
    SowingUnused,
    plant,
    planted_plots,
    sown_outside_fields,
)
from farmcalc.rules.exchanges import (
    CookingExtra,
    UsageCounters,
)
from farmcalc.rules.farm import ROUNDS
from farmcalc.rules.goods import (
    ANIMALS,
    BOAR,
    BUILDING_RESOURCES,
    CATTLE,
    CLAY,
    HORSES,
    NOTHING,
    REED,
    STONE,
    WOOD,
    goods,
    name_of,
    some,
)
from farmcalc.rules.grid import size
from farmcalc.rules.leeway import EXTRA_CROPS, SOWN_UNUSED_SPACES, UNLIMITED, Leeway
from farmcalc.rules.upkeep import FIELD_PHASE, HarvestIncome
from farmcalc.vocabulary import (
    either,
    gain,
    gain_per,
    may,
    on,
    on_play,
    pay,
    rounds_ahead,
    schedule,
    uses,
    when,
)
from farmcalc.vocabulary.farmyard import OnSpace
from farmcalc.vocabulary.moor import (
    PLOWING_SPACES,
    before_taking,
    cheaper_majors,
    haul,
    hauls,
    holding,
    takes,
)
from farmcalc.vocabulary.triggers import Spaces

card("M110", "Farm Cart", on(hauls(wood=5, clay=4, reed=3, stone=2), gain(grain=1)))


def _uproot(_: State, player: Player, spaces: int) -> None:
    yard = player.farmyard
    player.farmyard = yard.changed(crops=tuple(c for c in yard.crops if not spaces >> c[0] & 1))


def _uproot_built_over(state: State, player: Player, cause: Cause) -> None:
    before = cause.event.before or player.farmyard
    _uproot(state, player, before.unused & ~player.farmyard.unused)


_UPROOT = OnSpace(
    "discard the crops on an unused space",
    "discard crops on",
    lambda player, _: sown_outside_fields(player),
    _uproot,
)
card(
    "M111",
    "No-Till Farming",
    Leeway(SOWN_UNUSED_SPACES, 2),
    SowingUnused(2),
    AnyTime(_UPROOT, FARM),
    on(
        Trigger("when you use such a space", RESHAPING),
        Do("its crops are lost", _uproot_built_over),
    ),
)


def _fertilize(_: State, player: Player, __: Cause) -> None:
    for plot in planted_plots(player):
        plant(player, plot, plot.crop, plot.amount + 1)


_GROWING = Condition("something grows", lambda _, player: bool(planted_plots(player)))
card(
    "M112",
    "Peat Ash Fertilizer",
    Leeway(EXTRA_CROPS, UNLIMITED),
    on(before_taking(CUT_PEAT), when(_GROWING, may(Do("add 1 crop to each", _fertilize)))),
)
card(
    "M113",
    "Living History Museum",
    CountsAs(MAJOR),
    Upgrade("Museum of the Moors"),
    cheaper_majors(
        {
            "Heating Oven": CLAY,
            "Tiled Oven": STONE,
            "Village Church": STONE,
            "Furniture Stall": WOOD,
            "Ceramics Stall": CLAY,
            "Basket Stall": REED,
            "Riding Stables": WOOD,
        }
    ),
)
_THREE_FORESTS = gain_per(
    "space with a forest, up to 3", lambda _, p: min(3, size(p.farmyard.forests)), wood=1
)
card("M114", "Riverside Woods", on(uses("Fishing"), _THREE_FORESTS))
card(
    "M115",
    "Oak Bark",
    CookingExtra(
        "each boar, cattle or horse turned into food also brings 1 wood",
        [BOAR, CATTLE, HORSES],
        goods(wood=1),
    ),
    on_play(gain(wood=2)),
)
card("M116", "Moor Birch Trees", on(takes(CUT_PEAT), gain(wood=2)))
_EXACTLY_THREE_WOOD = uses(
    Spaces("a space to take exactly 3 wood", lambda space: space.good == WOOD),
    test=lambda _, __, event: haul(event) == 3,
)
card(
    "M117",
    "Draughthorses",
    on(_EXACTLY_THREE_WOOD, when(holding(horses=1), may(pay(goods(food=1), gain(wood=1))))),
    on(hauls(wood=4), when(holding(horses=1), may(pay(goods(food=1), gain(wood=2))))),
)
_SAW = either(gain(wood=1), pay(goods(fuel=1), gain(wood=2)))
card("M118", "Timber Mill", on(takes(FELL_TREES), _SAW), on(hauls(wood=4), _SAW))
card("M119", "Alder Swamp", on(takes(FELL_TREES), either(gain(wood=1), gain(reed=1))))
card("M120", "River Clay", on(uses("Fishing"), gain(clay=2)))
_ONE_LEFT = Condition(
    "exactly 1 of your people is still to be placed",
    lambda _, player: player.unplaced == 1,
)
card("M121", "Loam", on(takes(HIRING_FAIR), when(_ONE_LEFT, gain(clay=1))))
card("M122", "Willow Bank", on(takes(FELL_TREES), gain(reed=1)))
_THREE_PLAY = Condition("3 play", lambda state, _: len(state.players) == 3)
_OTHERS_PLAY = Condition("any other number play", lambda state, _: len(state.players) != 3)
card(
    "M123",
    "Stone Quarry",
    on(takes(HIRING_FAIR), when(_THREE_PLAY, v.at_most(3, gain(stone=1)))),
    on(takes(HIRING_FAIR), when(_OTHERS_PLAY, v.at_most(5, gain(stone=1)))),
)
card("M124", "Stone Wagon", on(uses("Day Laborer"), gain(stone=1)))
card(
    "M125",
    "Hardware Store",
    UsageCounters(
        "3 times in the game, take 1 of each building resource that you lack",
        3,
        [(NOTHING, goods(wood=1, clay=1, reed=1, stone=1))],
        top_up=True,
    ),
)
card(
    "M126",
    "Cooperative Store",
    UsageCounters(
        "4 times in the game, swap a building resource for another one, but not for stone",
        4,
        [
            (some(given, 1), some(taken, 1))
            for given in BUILDING_RESOURCES
            for taken in BUILDING_RESOURCES
            if taken not in (given, STONE)
        ],
    ),
)
card(
    "M127",
    "Wheelbarrow",
    on(hauls(wood=4, clay=4, reed=4, stone=4), gain(fuel=1)),
    on(takes(CUT_PEAT), either(*(Gain(some(good, 1)) for good in BUILDING_RESOURCES))),
)
card(
    "M128",
    "Workbench",
    HarvestIncome(
        FIELD_PHASE,
        "3 wood, 2 clay and 1 reed in the field phases of rounds 13 and 14",
        lambda _, round: goods(wood=3, clay=2, reed=1) if round >= 13 else NOTHING,
    ),
)
card("M129", "Plowhorse Market", on(uses(PLOWING_SPACES), may(pay(goods(food=1), gain(horses=1)))))
card("M130", "Nosebag", on(uses("Grain Seeds"), gain(horses=1)))


class _OrderAnimals(Effect):
    """One of the `animals` goes on every second round space, from so many rounds `ahead`."""

    def __init__(self, animals: list[int], ahead: int) -> None:
        super().__init__("pick a different animal to buy for 1 food 2, 4, 6 and 8 rounds ahead")
        self.animals = animals
        self.ahead = ahead

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        due = state.round + self.ahead
        for animal in self.animals if due <= ROUNDS else ():
            found.append(Move(self, cause, "order", f"1 {name_of(animal)} for round {due}"))
            found[-1].good = animal
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        offer = may(pay(goods(food=1), Gain(some(move.good, 1))))
        schedule(rounds_ahead(self.ahead), offer).run(state, player, move.cause)
        rest = [animal for animal in self.animals if animal != move.good]
        state.push(_OrderAnimals(rest, self.ahead + 2), player.seat, move.cause)


card("M131", "Cattle Stall", on_play(_OrderAnimals(ANIMALS, 2)))
