"""The minor improvements M052-M074 of Farmers of the Moor: actions and points."""

from farmcalc import vocabulary as v
from farmcalc.cards.table import DECLARED, card
from farmcalc.engine.building import PEOPLE_AWAY, people_in_supply
from farmcalc.engine.events import RESHAPING, RETURN_HOME, ROUND_END, Cause, Event
from farmcalc.engine.flow import Condition, Do
from farmcalc.engine.pastures import SPENT_FENCES, fences_left
from farmcalc.engine.player import Player
from farmcalc.engine.playing import PlayCard, Upgrade
from farmcalc.engine.sites import reshape
from farmcalc.engine.special_actions import (
    BURNING,
    CUT_PEAT,
    INSTEAD_OF_A_PERSON,
    PEAT,
    SLASH_AND_BURN,
    ExtraSpecialAction,
    TakeSpecialAction,
)
from farmcalc.engine.state import State
from farmcalc.engine.terrain import FOREST, RECLAIMING
from farmcalc.engine.triggers import Trigger
from farmcalc.engine.turns import TurnOption
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import Bonus, CountsAs, NotedBonus, cards_counting_as, tier
from farmcalc.rules.card import MAJOR, Ability
from farmcalc.rules.exchanges import CookingExtra, SeasonalExchange
from farmcalc.rules.farm import ROUNDS, FarmState, Position
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import (
    ANIMALS,
    CATTLE,
    goods,
)
from farmcalc.rules.grid import size
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.vocabulary import (
    after_using,
    gain,
    may,
    on,
    on_play,
    pay,
    schedule,
    when,
)
from farmcalc.vocabulary.effects import gain_counted, only_if
from farmcalc.vocabulary.farmyard import (
    OnSpace,
    change_space,
    clears,
    lay,
)
from farmcalc.vocabulary.moor import (
    CRAFTS,
    PLOWING_SPACES,
    before_taking,
    hauls,
    holding,
    takes,
)
from farmcalc.vocabulary.triggers import ANY_SPACE, RETURNING_HOME

card("M052", "Wedding Coach", on_play(may(v.grow_family(needs_room=False))))

_HUT_SPACE = "M053 space"  # counters: the mask of the forest on which the person waits
_HUT_LEFT = "M053 left"  # 1 while the person is out of the hut


def _enter_hut(_: State, player: Player, space: int) -> None:
    player.set_counter(_HUT_SPACE, space)
    player.set_counter(PEOPLE_AWAY, player.counter(PEOPLE_AWAY) + 1)


def _hut_is_felled(_: State, player: Player, event: Event) -> bool:
    before, yard = event.before or player.farmyard, player.farmyard
    gone = before.forests & ~yard.forests | before.buried_forests & ~yard.buried_forests
    return bool(gone & player.counter(_HUT_SPACE))


def _leave_hut(_: State, player: Player, __: Cause) -> None:
    player.set_counter(_HUT_SPACE, 0)
    player.set_counter(_HUT_LEFT, 1)
    player.at_home += 1


def _back_to_supply(_: State, player: Player, __: Cause) -> None:
    if player.counter(_HUT_LEFT):
        player.set_counter(_HUT_LEFT, 0)
        player.set_counter(PEOPLE_AWAY, player.counter(PEOPLE_AWAY) - 1)


_ENTER_HUT = OnSpace(
    "put a person from your supply on a forest",
    "hut on",
    lambda player, _: player.farmyard.forests if people_in_supply(player) > 0 else 0,
    _enter_hut,
)
card(
    "M053",
    "Forest Hut",
    on_play(_ENTER_HUT),
    on(
        Trigger("when that forest goes", RESHAPING, test=_hut_is_felled),
        Do("the person works for you in that round", _leave_hut),
    ),
    on(
        Trigger("", RETURN_HOME, ROUND_END),  # The forest can go even as people return home.
        Do("", _back_to_supply),
        "then it returns to your supply",
    ),
)
card("M054", "Agricultural Implement", on(after_using(PLOWING_SPACES), may(TakeSpecialAction())))
_ALSO_PEAT, _ALSO_BURNING = may(ExtraSpecialAction(PEAT)), may(ExtraSpecialAction(BURNING))
card(
    "M055",
    "Tool Shed",
    on(takes(SLASH_AND_BURN), _ALSO_PEAT, "once a round, you may add Cut Peat to Slash and Burn"),
    on(takes(CUT_PEAT), _ALSO_BURNING, "it also works the other way round"),
    on(before_taking(SLASH_AND_BURN), _ALSO_PEAT, "the added Cut Peat may come first"),
    on(before_taking(CUT_PEAT), _ALSO_BURNING, "so may the added Slash and Burn"),
)
card(
    "M056",
    "Peat-Cutting Rights",
    on_play(schedule(v.rounds_ahead(4, 7), may(TakeSpecialAction(CUT_PEAT)))),
)
_LAST_CALL = v.at_most(1, INSTEAD_OF_A_PERSON, each_round=True)
_ALL_PLACED = Condition(
    "all your people are placed",
    lambda _, player: (
        not (player.at_home or player.people_in_bed)
        and _LAST_CALL.uses_left(player, Cause(DECLARED["M057"])) > 0
    ),
)
card("M057", "Taps", TurnOption(_ALL_PLACED, _LAST_CALL))
card("M058", "Peat Fertilizer", on(takes(CUT_PEAT), may(v.sow())))
card(
    "M059",
    "Nature's Fertilizer",
    on(Trigger("when a forest or moor becomes a field", RECLAIMING), may(v.sow(1, there=True))),
)
card("M060", "Sowing Machine", on(takes(), when(holding(horses=2), may(v.sow()))))
card(
    "M061",
    "Hay Wagon",
    on(hauls(wood=3, clay=3, reed=2, stone=2, afterward=True), may(v.build_rooms(), v.renovate())),
)


def _point_for_each(*names: str) -> Bonus:
    return Bonus(
        f"1 bonus point for each of these that you own: {', '.join(names)}",
        lambda farm, _: farm.count_named(*names),
    )


def _stock_breeding_prize(farm: FarmState, game: Position) -> int:
    return min(3, *(farm.goods[animal] for animal in ANIMALS)) * (game.players - 1)


def _early_access(name: str) -> list[Ability]:
    """A major improvement may move to the top of its stack, and be built without an action."""
    key = f"{name} ordered"

    def move_up(state: State, _: Player, __: Cause) -> None:
        state.stacks = [sorted(stack, key=lambda c: c.name != name) for stack in state.stacks]

    covered = Condition(
        "it is covered",
        lambda state, _: any(c.name == name for stack in state.stacks for c in stack[1:]),
    )
    later = Condition("this was played in an earlier round", lambda _, p: not p.times_used(key))
    build = PlayCard(f"build the {name}", MAJOR, lambda major: major.name == name)
    return [
        on_play(
            v.then(
                Do("", lambda _, player, __: player.note_use(key)),
                may(only_if(covered, Do(f"move up the {name}", move_up))),
            )
        ),
        on(after_using(ANY_SPACE), when(later, may(build))),
    ]


card("M062", "Hearth Brush", _point_for_each("Tiled Oven"), *_early_access("Tiled Oven"))
card(
    "M063",
    "Pastoral Letter",
    _point_for_each("Village Church", "Church"),
    *_early_access("Village Church"),
)


def _blocked(yard: Farmyard, space: int) -> Farmyard:
    return yard.changed(blocked=yard.blocked | space)


_TOMBSTONE = change_space(
    "block an unused space with the tombstone", "tombstone", lambda yard: yard.unused, _blocked
)
card(
    "M064",
    "Family Burial Plot",
    Leeway(leeway.BLOCKED_SPACES, 1),
    Bonus(
        "1 bonus point if its tombstone blocks a space",
        lambda farm, _: min(1, size(farm.farmyard.blocked)),
    ),
    on_play(may(_TOMBSTONE)),
)
_FIRE_WATCH = gain_counted(
    "get 2 food, and those points",
    lambda _, player, __: goods(
        food=2, points=tier(size(player.farmyard.forests), {2: 1, 3: 2, 4: 3, 5: 4})
    ),
)
card(
    "M065",
    "Fire Brigade",
    NotedBonus("1/2/3/4 bonus points for 2/3/4/5 forests when played"),
    on_play(_FIRE_WATCH),
)
card(
    "M066",
    "Land Parcel",
    Bonus(
        "2 bonus points for exactly 1 unused space, but -1 for 2 and -3 for more",
        lambda farm, _: tier(size(farm.farmyard.unused), {1: 2, 2: -1, 3: -3}),
    ),
    on_play(lay(FOREST)),
)
card(
    "M067",
    "Chamber of Commerce",
    _point_for_each(*CRAFTS),
    on_play(gain(wood=1, reed=1)),
)
card(
    "M068",
    "Church",
    NotedBonus("its points are bought with fuel during the game"),
    CountsAs(MAJOR),
    Upgrade("Village Church", for_good=True),
    on_play(gain(food=2)),
    on(RETURNING_HOME, may(pay(goods(fuel=1), gain(points=1)))),
)
card(
    "M069",
    "Leather Saddle",
    CookingExtra(
        "while you have 3 horses, each cattle turned into food brings 1 bonus point",
        [CATTLE],
        goods(points=1),
        needs=goods(horses=3),
    ),
    NotedBonus(),
)


def _dig(state: State, player: Player, space: int) -> None:
    player.set_counter(SPENT_FENCES, player.counter(SPENT_FENCES) + 1)
    reshape(state, player, _blocked(player.farmyard, space))


_DIG = OnSpace(
    "block it with a fence from your supply",
    "block",
    lambda p, cause: cause.event.amount & p.farmyard.unused if fences_left(p) > 0 else 0,
    _dig,
)
card(
    "M070",
    "Moor Archaeology",
    Leeway(leeway.BLOCKED_SPACES, UNLIMITED),
    Bonus(
        "1 bonus point per space that it blocks with a fence",
        # With both cards, one of the blocked spaces is taken to be the tombstone's.
        lambda farm, _: max(
            0, size(farm.farmyard.blocked) - farm.count_named("Family Burial Plot")
        ),
    ),
    on(clears(CUT_PEAT), may(_DIG)),
)
card(
    "M071",
    "Bog Body",
    Bonus(
        "1 bonus point to whoever owns the Museum of the Moors, and 1 for the Living History one",
        lambda farm, _: farm.count_named("Museum of the Moors", "Living History Museum"),
        everyone=True,
    ),
)
card(
    "M072",
    "Oven Damper",
    _point_for_each("Clay Oven", "Stone Oven", "Heating Oven", "Tiled Oven", "Oven Installation"),
    on_play(gain(fuel=3)),
)
card(
    "M073",
    "Stock-Breeding Prize",
    Bonus(
        "1 bonus point per opponent for each full set of the four animals, up to 3 sets",
        _stock_breeding_prize,
        by_players=True,
    ),
)
card(
    "M074",
    "Administration",
    SeasonalExchange(
        "in the last harvest, 1 food buys 1 bonus point, once per major improvement",
        goods(food=1),
        goods(points=1),
        lambda farm, round: len(cards_counting_as(farm, MAJOR)) if round == ROUNDS else 0,
    ),
    NotedBonus(),
    on_play(gain(food=2)),
)
