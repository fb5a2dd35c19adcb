"""Through the Seasons: each round has a season, with its own space and its own rules."""

from farmcalc import vocabulary as v
from farmcalc.engine import harvest, rounds
from farmcalc.engine.effect import FARM, Effect
from farmcalc.engine.events import ROOMS, Cause, Event
from farmcalc.engine.flow import Depending, Do, and_or
from farmcalc.engine.player import Player
from farmcalc.engine.prices import DISCOUNT, FIELD, PriceRule, Purchase
from farmcalc.engine.setup import Setup
from farmcalc.engine.spaces import Space
from farmcalc.engine.state import State
from farmcalc.engine.triggers import Trigger, fire
from farmcalc.engine.turns import Barring
from farmcalc.rules.card import RULE, Ability, Card
from farmcalc.rules.goods import BUILDING_RESOURCES, NOTHING, Goods, goods, plus, some
from farmcalc.rules.upkeep import Heating
from farmcalc.setups.options import Options
from farmcalc.setups.variants import Change, add_rule, variant
from farmcalc.vocabulary.costs import less
from farmcalc.vocabulary.people import growth

SEASONS = WINTER, SPRING, SUMMER, AUTUMN = ("Winter", "Spring", "Summer", "Autumn")

_FIRST = "first season"  # in `state.notes`: its index
_WARM = "warm harvest"  # a key of `player.counters`
_FISHING = "Fishing"
_LAST_FROZEN_ROUND = 11
_BEFORE_TEAMS = 10  # the order of these variants
_SUPPLY = {
    WINTER: {v.CLAY: -1, v.REED: -1},
    SPRING: {v.WOOD: -1, v.STONE: 1},
    SUMMER: {v.CLAY: 1, v.STONE: -1},
    AUTUMN: {v.WOOD: 1, v.REED: 1},
}


def season(state: State) -> str:
    """Return the season of the current round, or "" before the first."""
    if not state.round:
        return ""
    first: int = state.notes[_FIRST]
    return SEASONS[(first + state.round - 1) % len(SEASONS)]


def _prepare(state: State, _: Player, __: Cause) -> None:
    now = season(state)
    for index, space in enumerate(state.spaces):
        more = _SUPPLY[now].get(space.good, 0) + (now == SUMMER and space.name == _FISHING)
        state.stock[index] = max(0, state.stock[index] + more)
    for player in state.players:
        player.set_counter(_WARM, int(now == SUMMER and state.round in state.setup.harvest_rounds))


_WINTER_GROWTH = growth(needs_room=False)


def _winter_child(state: State, _: Player, __: Cause) -> Effect:
    harvests = sum(number >= state.round for number in state.setup.harvest_rounds)
    return v.pay(goods(wood=2, food=harvests), _WINTER_GROWTH)


def _breeding_phase(state: State, player: Player, cause: Cause) -> None:
    state.push(harvest.BREEDING_PHASE.breed, player.seat, cause)
    fire(state, Event(harvest.BREEDING, player.seat))


_ACTIONS = {
    WINTER: Depending(
        "pay 2 wood, and 1 food per harvest to come, to grow your family even without room",
        _winter_child,
        wants=FARM | 1 << v.WOOD | 1 << v.FOOD,
        fallible=True,
    ),
    SPRING: and_or(Do("hold a breeding phase", _breeding_phase), v.sow()),
    SUMMER: and_or(v.plow(), v.either(v.bake(), v.pay(goods(grain=1), v.gain(food=4)))),
    AUTUMN: and_or(harvest.Reap("hold a field phase", automatic=True), v.gain(vegetables=1)),
}


def _space(name: str) -> Space:
    return Space(name, _ACTIONS[name], open_to=lambda state, _: season(state) == name)


def _one_resource_less(price: Goods) -> list[Goods]:
    return [less(price, some(good, 1)) for good, _ in price if good in BUILDING_RESOURCES]


def _frozen_ground(_: Purchase, price: Goods) -> list[Goods]:
    return [plus(price, goods(food=1))]


def _free_fences(_: Purchase, price: Goods) -> list[Goods]:
    paid = sum(amount for good, amount in price if good in BUILDING_RESOURCES)
    prices = [price]
    for _fence in range(min(2, paid - 1)):
        prices = [cheaper for each in prices for cheaper in _one_resource_less(each)]
    return prices


def _cheaper_majors(_: Purchase, price: Goods) -> list[Goods]:
    return _one_resource_less(price) or [price]


_AFTER_ALL_CARDS = DISCOUNT + 1
_PRICES = {
    name: Card(name, "", RULE, (PriceRule(text, (what,), _AFTER_ALL_CARDS, change),))
    for name, text, what, change in (
        (WINTER, "plowing costs 1 food", FIELD, _frozen_ground),
        (SPRING, "after 1 paid fence, 2 are free", v.FENCING, _free_fences),
        (AUTUMN, "a major improvement costs 1 building resource less", v.MAJOR, _cheaper_majors),
    )
}


def _change_prices(state: State, _: Player, __: Cause) -> None:
    for player in state.players:
        for name, rule in _PRICES.items():
            player.remove_abilities(rule)
            if name == season(state):
                player.add_abilities(rule)


def _is_frozen(state: State, _: Player, space: Space) -> bool:
    return space.name == _FISHING and state.round <= _LAST_FROZEN_ROUND and season(state) == WINTER


def _in_summer(state: State, _: Player, __: Event) -> bool:
    return season(state) == SUMMER


def _free_stables(state: State, player: Player, cause: Cause) -> None:
    state.push(v.may(v.build_stables(cause.event.amount, NOTHING)), player.seat, cause)


def _rules() -> list[Ability]:
    return [
        Barring("in winter, Fishing is closed until round 11", _is_frozen),
        v.on(v.uses("Day Laborer", test=_in_summer), v.gain(grain=1)),
        v.on(
            Trigger("when you build rooms in summer", ROOMS, test=_in_summer),
            Do("you may build a free stable for each", _free_stables),
        ),
        Heating("no heating in summer", lambda farm, fuel: 0 if farm.counter(_WARM) else fuel, 99),
    ]


def _add_seasons(setup: Setup, first: int | None) -> None:
    def set_marker(state: State, _: Player, __: Cause) -> None:
        drawn = int(state.chance().random() * len(SEASONS)) if first is None else first
        state.note(_FIRST, drawn)

    setup.preparation.append(Do("set the season", set_marker))
    at = setup.round.index(rounds.PREPARATION)
    setup.round[at : at + 1] = [Do("", _change_prices), rounds.PREPARATION, Do("", _prepare)]
    setup.spaces = [*setup.spaces, *map(_space, SEASONS)]
    add_rule(setup, "seasons", *_rules())


_FIXED = {f"seasons-{name.lower()}": name for name in SEASONS}


@variant(
    "seasons",
    "Through the Seasons: each round has a season, with a space and rules of its own; "
    "the seed picks the first",
    order=_BEFORE_TEAMS,
)
def _seasons(setup: Setup, options: Options) -> None:
    if not set(_FIXED) & set(options.variants):
        _add_seasons(setup, None)


def _beginning_in(name: str) -> Change:
    return lambda setup, _: _add_seasons(setup, SEASONS.index(name))


for _variant, _season in _FIXED.items():
    variant(
        _variant,
        f"Through the Seasons, with round 1 in {_season.lower()}",
        order=_BEFORE_TEAMS,
        excludes={other: "a game has one first season" for other in _FIXED if other != _variant},
    )(_beginning_in(_season))
