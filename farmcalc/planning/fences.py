"""The best fences to build with the wood at hand. See docs/fences.md."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest

from farmcalc.engine.pastures import bill, fences_left
from farmcalc.engine.player import Player
from farmcalc.engine.prices import affordable, pricing_of
from farmcalc.engine.setup import Setup
from farmcalc.engine.state import State
from farmcalc.errors import InputError
from farmcalc.planning.herds import Herd, filled_herds
from farmcalc.planning.layouts import layouts
from farmcalc.rules.bonuses import Bonus, PenBonus
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.farmyard import MAX_FENCES
from farmcalc.rules.goods import (
    ANIMALS,
    HORSES,
    KINDS,
    NAMES,
    NOTHING,
    WOOD,
    Goods,
    add,
    amount_of,
    bundle,
)
from farmcalc.rules.housing import AnimalRoom, Housing
from farmcalc.rules.leeway import FENCES, leeway
from farmcalc.rules.points import points_for
from farmcalc.scoring.arrangement import herd_fits, pens_in_game
from farmcalc.scoring.layout import STRICT_ADJACENCY, strictly_adjacent
from farmcalc.scoring.tally import in_force, replacing, tally

MOST_EXTENSION_SPACES = 4  # all that cards can add
MOST_HERDS = 50  # that are tried against the cards' bonuses, for each set of pens
_UNMODELLED = ("B030", "C088", "D082", "E016", "E074", "E149", "LF22")


@dataclass(frozen=True)
class FencePlan:
    """One layout. `farm` has its fences built, its bill paid and the animals that it keeps."""

    farm: FarmState
    fences: int  # how many are new
    paid: Goods
    points: int  # the farm's total, if the game ended now
    gain: int  # over building nothing
    homeless: Goods
    capacity: int  # of all the places for animals together

    @property
    def wood(self) -> int:
        return amount_of(self.paid, WOOD)


def plan_fences(
    farm: FarmState, position: Position | None = None, *, free: int = 0, count: int = 3
) -> list[FencePlan]:
    """Return the `count` best layouts for the farm's wood and animals, best first.

    The animals need not fit yet, and `free` fences cost no wood. The best layout scores most,
    then keeps most animals, then costs least, then holds most. Layouts whose pastures are alike
    in size and stables count as one. The list is empty if no fence can be built.
    """
    yard = farm.farmyard
    if len(yard.grid.extension) > MOST_EXTENSION_SPACES:
        raise InputError(f"fences are planned for at most {MOST_EXTENSION_SPACES} extension spaces")
    if position is None:
        moor = bool(yard.forests or yard.moors or farm.goods[HORSES])
        position = Position([farm], moor)
    planner = _Planner(farm, position, free)
    wanted = yard.grid.around(yard.rooms | yard.fields)  # for more rooms and fields
    alike: dict[object, list[tuple[int, int, int]]] = {}
    strict = STRICT_ADJACENCY in position.variants
    anchor = strictly_adjacent(yard) if strict else yard.grid.everywhere
    for fences, pastures in layouts(yard, planner.most_fences):
        if not sum(pastures) & anchor:
            continue
        kind = sorted(
            (spaces.bit_count(), (spaces & yard.stables).bit_count()) for spaces in pastures
        )
        preference = fences.bit_count(), (sum(pastures) & wanted).bit_count(), fences
        alike.setdefault(tuple(kind), []).append(preference)
    # Without such cards, it makes no difference to the score where the pastures lie.
    places_matter = bool(
        farm.abilities.of(AnimalRoom)
        or farm.abilities.of(PenBonus)
        or in_force(farm, position, Bonus)
    )
    best = []
    for group in alike.values():
        tried = sorted(group) if places_matter else [min(group)]
        best.append(max((planner.plan(fences) for _, _, fences in tried), key=_merit))
    return nlargest(count, best, key=_merit)


def _merit(plan: FencePlan) -> tuple[int, ...]:
    homeless = sum(number for _, number in plan.homeless)
    return plan.points, -homeless, -_cost(plan.paid), plan.capacity, -plan.fences


def _cost(price: Goods) -> int:
    return sum(amount for _, amount in price)


def unmodelled_cards(farm: FarmState) -> list[str]:
    """Return the names of the farm's cards that change fencing in ways that plans leave out."""
    return [card.name for card in farm.cards if card.id in _UNMODELLED]


class _Planner:
    def __init__(self, farm: FarmState, position: Position, free: int) -> None:
        self.farm = farm
        self.position = position
        self.seat = position.farms.index(farm)
        self.herd = tuple(farm.goods[animal] for animal in ANIMALS)
        self.kept: dict[object, Herd] = {}
        player = Player(0)
        farm.copy_into(player)
        self.prices = [NOTHING] * (free + 1) + list(self._prices(player))  # by number of fences
        left = fences_left(player) + leeway(farm, position, FENCES)
        self.most_fences = min(left, len(self.prices) - 1)
        self.before = 0  # `plan` measures its gain against this.
        self.before = self.plan(farm.farmyard.fences).points

    def _prices(self, player: Player) -> Iterator[Goods]:
        """Yield the best way to pay for 1, 2, 3... fences in one action, while there is one."""
        player.pricing = pricing_of(player.abilities)
        state = State(Setup(self.position.players), [player], [])
        state.round = self.position.round
        for fences in range(1, MAX_FENCES + 1):
            prices = affordable(player, bill(state, player, fences))
            if not prices:
                return
            yield max(prices, key=self._appeal) if len(prices) > 1 else prices[0]

    def _appeal(self, price: Goods) -> tuple[int, int, int]:
        """Rate a price by the points that are left, as crafts want the same goods."""
        farm = self.farm.copy()
        add(farm.goods, price, -1)
        points = self._points(farm, replacing(self.position, self.farm, farm), self.herd)
        return points, -_cost(price), amount_of(price, WOOD)

    def plan(self, fences: int) -> FencePlan:
        farm = self.farm.copy()
        new = (fences & ~farm.farmyard.fences).bit_count()
        paid = self.prices[new]
        farm.farmyard = farm.farmyard.changed(fences=fences)
        add(farm.goods, paid, -1)
        position = replacing(self.position, self.farm, farm)
        pens = pens_in_game(farm, position)
        alike = tuple(sorted((pen.capacity, pen.kinds, pen.mixed, pen.sole) for pen in pens))
        if alike not in self.kept:
            self.kept[alike] = self._best_herd(farm, position, Housing(pens))
        points = self._points(farm, position, self.kept[alike])
        homeless = [0] * KINDS
        for animal in ANIMALS:
            homeless[animal] = self.farm.goods[animal] - farm.goods[animal]
        capacity = sum(pen.capacity for pen in pens)
        return FencePlan(farm, new, paid, points, points - self.before, bundle(homeless), capacity)

    def _best_herd(self, farm: FarmState, position: Position, room: Housing) -> Herd:
        if herd_fits(farm, position):
            return self.herd
        herds = nlargest(MOST_HERDS, filled_herds(room, self.herd)[0], key=_worth)
        return max(herds, key=lambda herd: (self._points(farm, position, herd), sum(herd)))

    def _points(self, farm: FarmState, position: Position, herd: Herd) -> int:
        """Give the farm this herd, and return its total."""
        for animal, number in zip(ANIMALS, herd, strict=True):
            farm.goods[animal] = number
        return tally(position)[self.seat].total


def _worth(herd: Herd) -> tuple[int, int, Herd]:
    return sum(map(points_for, [NAMES[animal] for animal in ANIMALS], herd)), sum(herd), herd
