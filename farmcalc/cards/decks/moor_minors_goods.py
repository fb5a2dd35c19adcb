"""The minor improvements M075-M109 of Farmers of the Moor: goods and food."""

from farmcalc import vocabulary as v
from farmcalc.cards.table import card
from farmcalc.engine.conversions import make_exchange
from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import RECEIVING, SOW, Cause
from farmcalc.engine.flow import Condition, Do, EachPlayer
from farmcalc.engine.heating import came_from_bed
from farmcalc.engine.player import Player
from farmcalc.engine.playing import Requires, Upgrade, pass_left, take_out_of_play
from farmcalc.engine.special_actions import CUT_PEAT, FELL_TREES, HIRING_FAIR, cards_in_front
from farmcalc.engine.state import State
from farmcalc.engine.transfers import gain as receive
from farmcalc.engine.triggers import Trigger
from farmcalc.rules.bonuses import ANY_NUMBER, Bonus, CountsAs, GoodsBonus, NotedBonus
from farmcalc.rules.card import MAJOR
from farmcalc.rules.crops import (
    empty_plots,
    planted_plots,
)
from farmcalc.rules.exchanges import (
    Baking,
    Exchange,
    HalfPortions,
    InsteadOfCraft,
    LayingDown,
    UsageCounters,
    cooks,
    halved,
)
from farmcalc.rules.farm import HARVEST_ROUNDS, ROUNDS
from farmcalc.rules.goods import (
    BUILDING_RESOURCES,
    CLAY,
    HORSES,
    NOTHING,
    SHEEP,
    covers,
    goods,
    phrase,
    some,
)
from farmcalc.rules.grid import size
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.rules.upkeep import HARVEST_START, HarvestIncome, Heating, fuel_needed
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
from farmcalc.vocabulary.farmyard import UpTo, waiting_on_cleared_spaces
from farmcalc.vocabulary.moor import (
    CRAFTS,
    start_card_at_most,
    takes,
)
from farmcalc.vocabulary.triggers import RETURNING_HOME

card(
    "M075",
    "Fuel Storage",
    on_play(schedule(rounds_ahead(1, 5, 9), gain(wood=1))),
    on_play(schedule(rounds_ahead(3, 7, 11), gain(fuel=1))),
)
card(
    "M076",
    "Flatboat",
    on_play(schedule(rounds_ahead(1, 3, 5, 7), gain(fuel=1))),
    on_play(schedule(rounds_ahead(2, 4, 6), gain(horses=1))),
)
card("M077", "Drying Field", on(takes(CUT_PEAT), schedule(rounds_ahead(3), gain(fuel=2))))
card(
    "M078",
    "Barge",
    on_play(schedule(rounds_ahead(*range(1, ROUNDS, 2)), gain(fuel=1))),
    on_play(schedule(rounds_ahead(*range(2, ROUNDS, 2)), gain(food=1))),
)
_SLED_LOADS = {2: 3, 4: 4, 7: 5, 10: 6}
card(
    "M079",
    "Peat Sled",
    on_play(either(*(schedule(rounds_ahead(r), gain(fuel=n)) for r, n in _SLED_LOADS.items()))),
)
card(
    "M080",
    "Advance Payment",
    on_play(gain(fuel=1, food=1, wood=1, clay=1, reed=1, stone=1, sheep=1, grain=1)),
)

card(
    "M081",
    "Peat Boat",
    Exchange(goods(fuel=3), goods(wood=2)),
    Exchange(goods(fuel=3), goods(clay=2)),
    Exchange(goods(fuel=4), goods(reed=2)),
    Exchange(goods(fuel=4), goods(stone=2)),
    Exchange(goods(fuel=2), goods(grain=1)),
    Exchange(goods(fuel=3), goods(vegetables=1)),
)
card(
    "M082",
    "Firewood",
    # Needing 1 fuel less is the same as getting 1 more for the wood.
    Exchange(
        goods(wood=1),
        goods(fuel=2),
        per_harvest=1,
        when=lambda farm: fuel_needed(farm) > 0,
        text="in each harvest, the first wood that you heat with counts as 2 fuel",
    ),
    on_play(gain(fuel=1)),
)
card(
    "M083",
    "Coal Seam",
    on_play(gain(fuel=1)),
    on(takes(HIRING_FAIR), gain(fuel=1)),
    on(uses("Day Laborer"), gain(fuel=1)),
)
_LAY_HORSE = LayingDown(HORSES, goods(fuel=2))
card(
    "M084",
    "Bog Pony",
    _LAY_HORSE,
    Bonus(
        "lying horses score half a point each, rounded down in all",
        lambda farm, _: -_LAY_HORSE.lying(farm) // 2,
    ),
)
card(
    "M085",
    "Oven Installation",
    Heating("the house needs no fuel", lambda _, fuel: 0, order=2),
    CountsAs(MAJOR),
    Upgrade("Heating Oven"),
)
card(
    "M086",
    "Spinning Mill",
    Heating(
        "heating takes 1 fuel less per 2 sheep held in the field phase",
        lambda farm, fuel: fuel - farm.goods[SHEEP] // 2,
    ),
)
card("M087", "Peat Barge", on(uses("Fishing"), gain(fuel=2)))
card(
    "M088",
    "Peat Iron",
    HarvestIncome(
        HARVEST_START,
        "1 fuel if you enter a harvest with 2 moors or more",
        lambda farm, _: goods(fuel=int(size(farm.farmyard.moors) >= 2)),
    ),
)
card(
    "M089",
    "Birthing House",
    NotedBonus("1 bonus point for each child born after it"),
    on(v.GROWS, gain(fuel=1, food=1, points=1)),
)
card(
    "M090",
    "Winter Storehouse",
    UsageCounters(
        "3 times in the game, fill your supply up to 2 food and 2 fuel",
        3,
        [(NOTHING, goods(food=2, fuel=2))],
        top_up=True,
    ),
)
card(
    "M091",
    "Routine Work",
    InsteadOfCraft(
        "each craft building that makes no food in a harvest gives 1 food or 1 fuel",
        list(CRAFTS),
        [goods(food=1), goods(fuel=1)],
    ),
)
card("M092", "Arid Field", *waiting_on_cleared_spaces(goods(fuel=1, food=1), CUT_PEAT))
card(
    "M093",
    "Farmhands' Quarters",
    v.substitute(
        "1 fuel may replace 1 building resource in the cost of a major improvement",
        (MAJOR,),
        goods(fuel=1),
        [some(good, 1) for good in BUILDING_RESOURCES],
    ),
    on(Trigger("when an improvement is passed to your hand", RECEIVING), gain(food=1)),
)


def _bathe(state: State, player: Player, cause: Cause) -> None:
    schedule(v.next_rounds(size(player.farmyard.moors)), gain(food=1)).run(state, player, cause)


card(
    "M094",
    "Peat Bath",
    on(uses("Infirmary"), Do("get 1 food in as many next rounds as you have moors", _bathe)),
)


class _LeaveFallow(Effect):
    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        bare = [
            plot.name for plot in empty_plots(player) if not player.counter(f"M095 {plot.name}")
        ]
        return [Move(self, cause, "put 2 food on", name) for name in bare]

    def perform(self, state: State, player: Player, move: Move) -> None:
        player.set_counter(f"M095 {move.what}", 2)


def _sow_fallow(state: State, player: Player, cause: Cause) -> None:
    before = cause.event.before or player.farmyard
    for plot in planted_plots(player):
        food = player.counter(f"M095 {plot.name}")
        if food and (plot.space < 0 or before.empty_fields() >> plot.space & 1):
            player.set_counter(f"M095 {plot.name}", 0)
            receive(state, player, goods(food=food), cause)


card(
    "M095",
    "Fallow Fields",
    on_play(UpTo(3, _LeaveFallow("put 2 food on an empty field"))),
    on(Trigger("when you sow such a field", SOW), Do("take its food", _sow_fallow)),
)
card("M096", "Fallow Land", *waiting_on_cleared_spaces(goods(food=1), FELL_TREES, CUT_PEAT))
_NO_SPECIAL_CARD = Condition(
    "no special action card lies in front of you",
    lambda state, player: not cards_in_front(state, player.seat),
)
card("M097", "Village Hall", on(RETURNING_HOME, when(_NO_SPECIAL_CARD, gain(food=2))))
card("M098", "Fish Smokehouse", on(uses("Fishing"), may(pay(goods(fuel=1), gain(food=3)))))
card(
    "M099",
    "Healing Clay",
    on_play(gain(food=1)),
    on(uses("Infirmary"), when(Condition("the person was in bed", came_from_bed), gain(food=1))),
)
_KEEPS_ANIMALS = Condition(
    "they have a stable or a pasture",
    lambda _, player: bool(player.farmyard.stables | player.farmyard.pastured),
)
card(
    "M100",
    "Pheromones",
    on_play(gain(food=1)),
    on_play(EachPlayer(when(_KEEPS_ANIMALS, gain(food=2)))),
)


class _Butcher(Effect):
    def __init__(self) -> None:
        super().__init__("turn 1 sheep, boar, cattle or horse into 1, 2, 3 or 2 food")
        self.cuts = cooks(sheep=1, boar=2, cattle=3, horses=2)

    def _cuts(self, player: Player) -> list[Exchange]:
        return list(map(halved, self.cuts)) if player.abilities.of(HalfPortions) else self.cuts

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for index, cut in enumerate(self._cuts(player)):
            if covers(player.goods, cut.give):
                found.append(
                    Move(self, cause, "butcher", f"{phrase(cut.give)} for {phrase(cut.get)}")
                )
                found[-1].amount = index
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        make_exchange(state, player, self._cuts(player)[move.amount], move.cause)


card(
    "M101",
    "Butcher's Block",
    Requires(
        Condition(
            "it is not round 4, 7, 9, 11, 13 or 14",
            lambda state, _: state.round not in HARVEST_ROUNDS,
        )
    ),
    on_play(may(_Butcher())),
    on_play(EachPlayer(_Butcher(), others=True)),
)
_HARVEST_STARTS = Trigger("as a harvest starts", HARVEST_START)


def _try_deposit(state: State, player: Player, cause: Cause) -> None:
    if cause.card is not None and start_card_at_most(state, player.goods[CLAY]):
        receive(state, player, goods(food=6), cause)
        take_out_of_play(state, player, cause.card)
        pass_left(state, player, cause.card)


card(
    "M102",
    "Savings Deposit",
    UnmodelledHarvest("may pay 6 food as a harvest starts, by the luck of a drawn start card"),
    on(
        _HARVEST_STARTS,
        Do(
            "if a drawn start card's number is at most your clay, get 6 food and pass this left",
            _try_deposit,
        ),
    ),
)
card(
    "M103",
    "Forest Kindergarten",
    on(v.GROWS, gain_per("space with a forest", lambda _, p: size(p.farmyard.forests), food=1)),
)


def _forage(state: State, player: Player, cause: Cause) -> None:
    if start_card_at_most(state, size(player.farmyard.forests)):
        receive(state, player, goods(food=1), cause)


card(
    "M104",
    "Wild Harvest",
    UnmodelledHarvest("may pay 1 food as a harvest starts, by the luck of a drawn start card"),
    on_play(gain(food=1)),
    on(
        _HARVEST_STARTS,
        Do("get 1 food if a drawn start card's number is at most your forests", _forage),
    ),
)
card(
    "M105",
    "Open Grill",
    *cooks(vegetables=2, sheep=2, boar=3, cattle=3, horses=2),
    Baking(2),
    CountsAs(MAJOR),
    Upgrade("Fireplace"),
)
card(
    "M106",
    "Horse Butchery",
    *cooks(sheep=1, boar=2, cattle=3, horses=2),
    Exchange(goods(horses=2), goods(food=5), cooking=True),
    CountsAs(MAJOR),
    Upgrade("Horse Slaughterhouse", for_good=True),
)
_HEARTHS = ("Fireplace", "Cooking Hearth")  # Found by their abilities, which an unlit one lacks.
card(
    "M107",
    "Pot Roast Recipe",
    Exchange(
        goods(horses=1),
        goods(food=2),
        cooking=True,
        when=lambda farm: any(oven.card.name in _HEARTHS for oven in farm.abilities.of(Baking)),
        text="a Fireplace or Cooking Hearth also cooks horses, for 2 food each",
    ),
)
card(
    "M108",
    "Grain Distillery",
    Exchange(goods(fuel=1, grain=1), goods(food=5), per_harvest=1),
    GoodsBonus(
        [(goods(fuel=1, grain=1), 1)],
        times=ANY_NUMBER,
        text="at scoring, each 1 fuel + 1 grain buys 1 bonus point",
    ),
)
card("M109", "Malthouse", on(takes(CUT_PEAT), may(pay(goods(grain=1), gain(food=4)))))
