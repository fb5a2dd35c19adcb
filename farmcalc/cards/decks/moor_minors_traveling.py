"""The minor improvements M015-M031 of Farmers of the Moor, which pass to the next player."""

from itertools import product

from farmcalc.cards.table import card
from farmcalc.engine.effect import ANYTHING, Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import Condition, Do
from farmcalc.engine.player import Player
from farmcalc.engine.playing import PlayCard
from farmcalc.engine.prices import Prices
from farmcalc.engine.state import State
from farmcalc.engine.terrain import FOREST, MOOR, Clear, Reclaim, single_forests, visible
from farmcalc.engine.transfers import gain as receive
from farmcalc.engine.transfers import pay as hand_over
from farmcalc.rules.bonuses import Bonus, NotedBonus, tier
from farmcalc.rules.card import MAJOR, Card
from farmcalc.rules.crops import growing
from farmcalc.rules.exchanges import baking_rates, lacking
from farmcalc.rules.goods import ANIMALS, CROPS, HORSES, Goods, add, covers, phrase
from farmcalc.rules.grid import size
from farmcalc.rules.housing import housing
from farmcalc.vocabulary import gain, gain_per, goods, may, on_play, pay, when
from farmcalc.vocabulary.costs import less
from farmcalc.vocabulary.effects import gain_counted
from farmcalc.vocabulary.farmyard import UpTo, change_space, lay
from farmcalc.vocabulary.moor import CRAFTS

card("M015", "Peat Burn-off", on_play(gain(fuel=1)), on_play(may(Reclaim(MOOR))))
_FLOOD = change_space(
    "turn a single forest into a moor",
    "flood",
    single_forests,
    lambda yard, space: yard.changed(forests=yard.forests & ~space, moors=yard.moors | space),
)
card("M016", "Clear Felling", on_play(gain(wood=2)), on_play(UpTo(2, _FLOOD)))
card("M017", "Reforestation", on_play(lay(FOREST)))


class _CheapCraft(PlayCard):
    def __init__(self) -> None:
        text = "build a craft building for 1 stone less"
        super().__init__(text, MAJOR, lambda major: major.name in CRAFTS)

    def prices(self, state: State, player: Player, card: Card) -> Prices:
        listed = tuple(less(price, goods(stone=1)) for price in card.prices)
        return player.pricing.prices(state, player, MAJOR, listed, card)


card("M018", "Register of Craftsmen", on_play(_CheapCraft()))


def _steps_of_unused(player: Player, fewest: int, most: int) -> int:
    """Return 1 for exactly the `fewest` unused spaces, and so on; 0 outside the range."""
    unused = size(player.farmyard.unused)
    return unused - fewest + 1 if fewest <= unused <= most else 0


card(
    "M019",
    "Lawn Turf",
    on_play(
        gain_counted(
            "get 1 to 5 fuel for exactly 3 to 7 unused spaces",
            lambda _, player, __: goods(fuel=_steps_of_unused(player, 3, 7)),
        )
    ),
)
card(
    "M020",
    "Peat Pellets",
    on_play(gain_per("visible moor", lambda _, player: size(player.farmyard.moors), fuel=1)),
)
card(
    "M021",
    "Peat-Cutting Expedition",
    on_play(
        gain_counted(
            "get 1/2/3/4 fuel for 2/4/5/6 horses",
            lambda _, player, __: goods(fuel=tier(player.goods[HORSES], {2: 1, 4: 2, 5: 3, 6: 4})),
        )
    ),
    on_play(UpTo(None, Clear(MOOR, goods(fuel=2, points=1)))),
    NotedBonus("1 bonus point per moor that it removed"),
)


def _niches(state: State, player: Player, _: Cause) -> Goods:
    others = [other for other in state.players if other.seat != player.seat]
    animal = any(player.goods[a] and not any(o.goods[a] for o in others) for a in ANIMALS)
    crops = [c for c in CROPS if growing(player, c) and not any(growing(o, c) for o in others)]
    tiles = [
        tile
        for tile in (FOREST, MOOR)
        if size(visible(player.farmyard, tile))
        > max((size(visible(other.farmyard, tile)) for other in others), default=0)
    ]
    return goods(food=2 * animal + len(crops), fuel=len(tiles))


card(
    "M022",
    "Ecological Niche",
    on_play(
        gain_counted(
            "get 2 food if only you keep some kind of animal, 1 food per crop that only you grow, "
            "and 1 fuel each for having more forests and more moors than anybody else",
            _niches,
        )
    ),
)


def _forest_edges(_: State, player: Player, __: Cause) -> Goods:
    yard = player.farmyard
    edges = yard.grid.border(yard.forests)
    return goods(
        food=size(edges & yard.grid.border(yard.fields)),
        fuel=size(edges & yard.grid.border(yard.moors)),
    )


card(
    "M023",
    "Edge of the Forest",
    on_play(
        gain_counted(
            "get 1 food wherever a forest borders a field, and 1 fuel wherever one borders a moor",
            _forest_edges,
        )
    ),
)
_BASICS = goods(fuel=1, food=1, wood=1, clay=1, reed=1, stone=1, grain=1)
card(
    "M024",
    "Basic Supplies",
    on_play(
        gain_counted(
            f"fill your supply up to {phrase(_BASICS)}",
            lambda _, player, __: lacking(player.goods, _BASICS),
        )
    ),
)
_INVENTORY = ["reed", "grain", "cattle", "stone", "vegetable", "horse"]
card(
    "M025",
    "Household Inventory",
    on_play(
        gain_counted(
            f"for exactly 5 to 10 unused spaces, get the first 1 to 6 of: {', '.join(_INVENTORY)}",
            lambda _, p, __: goods(**dict.fromkeys(_INVENTORY[: _steps_of_unused(p, 5, 10)], 1)),
        )
    ),
)
card(
    "M026",
    "Chimney Hood",
    on_play(
        gain_counted(
            "get the food that baking 1 grain would bring you",
            lambda _, player, __: goods(food=sum(baking_rates(player, 1))),
        )
    ),
)

_GARDEN_PATH = "Garden Path token"  # in `state.notes`: the seat that holds it


def _pass_token(state: State, player: Player, _: Cause) -> None:
    if state.setup.solo:
        return
    if _GARDEN_PATH in state.notes:
        state.players[state.notes[_GARDEN_PATH]].bonus_points += 1
    holder = state.left_of(player.seat)
    holder.bonus_points -= 1
    state.note(_GARDEN_PATH, holder.seat)


card(
    "M027",
    "Garden Path",
    on_play(gain(wood=3)),
    on_play(Do("the player on your left takes its token", _pass_token)),
    # The card travels on, so a farm that lists it holds the token.
    Bonus("its token costs the player who holds it 1 point", lambda farm, _: -1, penalty=False),
)
card(
    "M028",
    "Out on the Wallaby",
    on_play(gain_per("Joinery", lambda _, p: p.count_named("Joinery"), wood=3)),
    on_play(gain_per("Pottery", lambda _, p: p.count_named("Pottery"), clay=3)),
    on_play(gain_per(CRAFTS[2], lambda _, p: p.count_named(CRAFTS[2]), reed=2)),
)
_CRAFTSMAN = Condition("you have a craft building", lambda _, p: p.count_named(*CRAFTS) > 0)
card("M029", "Tinker", on_play(when(_CRAFTSMAN, gain(wood=1, clay=1, reed=1, stone=1))))
card("M030", "Farm Animal Market", on_play(may(pay(goods(sheep=2), gain(cattle=1, horses=1)))))

_SWAPS = [
    (goods(sheep=s, boar=b, cattle=c), goods(boar=s, cattle=b, horses=c))
    for s, b, c in product(range(4), repeat=3)
    if 1 <= s + b + c <= 3
]


class _SwapAnimals(Effect):
    def __init__(self) -> None:
        text = "swap up to 3 animals that you can then house: sheep for boar for cattle for horses"
        super().__init__(text, fallible=True, wants=ANYTHING)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for index, (give, get) in enumerate(_SWAPS):
            herd = player.goods.copy()
            add(herd, give, -1)
            add(herd, get)
            if covers(player.goods, give) and housing(player).fits(herd):
                found.append(Move(self, cause, "swap", f"{phrase(give)} for {phrase(get)}"))
                found[-1].amount = index
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        give, get = _SWAPS[move.amount]
        hand_over(state, player, give, move.cause)
        receive(state, player, get, move.cause)


card("M031", "Livestock Market", on_play(may(_SwapAnimals())))
