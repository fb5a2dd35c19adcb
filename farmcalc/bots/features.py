"""A position as numbers, from one player's side: the inputs of the value network.

They come from the player's own farm and hand, and from what lies open on the table.
"""

from __future__ import annotations

from typing import Final

from farmcalc.bots.card_features import CardFeatures, CardIndex, byte
from farmcalc.bots.table_features import special_actions, table_row, time_row
from farmcalc.engine.building import BuildRooms, Renovate
from farmcalc.engine.pastures import fences_affordable
from farmcalc.engine.player import Player
from farmcalc.engine.prices import Prices, can_afford
from farmcalc.engine.state import State
from farmcalc.rules.bonuses import Bonus, GoodsBonus
from farmcalc.rules.crops import FieldCard, empty_plots, planted_plots
from farmcalc.rules.farm import MAX_PEOPLE, ROUNDS
from farmcalc.rules.farmyard import MAX_FENCES
from farmcalc.rules.goods import (
    ANIMALS,
    BOAR,
    CATTLE,
    CLAY,
    FOOD,
    FUEL,
    GRAIN,
    HORSES,
    POINTS,
    REED,
    SHEEP,
    STONE,
    VEGETABLES,
    WOOD,
    amount_of,
    covers,
)
from farmcalc.rules.grid import size
from farmcalc.rules.housing import AnimalRoom, housing, living_space
from farmcalc.rules.points import EACH, PERSON_IN_BED, points_for
from farmcalc.rules.upkeep import HarvestIncome, food_needed, fuel_needed

_MOST: Final = 12
_BUILD_ROOMS: Final = BuildRooms()
_RENOVATE: Final = Renovate()


def _points_by_count(category: str) -> list[int]:
    return [points_for(category, count) for count in range(_MOST + 1)]


_FIELDS: Final = _points_by_count("fields")
_PASTURES: Final = _points_by_count("pastures")
_STABLES: Final = _points_by_count("fenced_stables")
_BY_GOOD: Final = {
    GRAIN: _points_by_count("grain"),
    VEGETABLES: _points_by_count("vegetables"),
    SHEEP: _points_by_count("sheep"),
    BOAR: _points_by_count("boar"),
    CATTLE: _points_by_count("cattle"),
}
_PER_ROOM: Final = {WOOD: 0, CLAY: EACH["clay_rooms"], STONE: EACH["stone_rooms"]}
_PER_PERSON: Final[int] = EACH["people"]
_PER_BEGGING: Final[int] = EACH["begging"]
_PER_UNUSED: Final[int] = EACH["unused"]


def next_harvest(state: State) -> int:
    """Return the round of the next harvest, at a point between turns or rounds; or 0."""
    for round in state.setup.harvest_rounds:
        if round > state.round or (round == state.round and state.working):
            return round
    return 0


class _Block:
    """Some inputs, with the points that they stand for and the player that they were made for."""

    def __init__(self, player: Player, row: bytes, points: int) -> None:
        self.player = player
        self.row = row
        self.points = points


class Encoder:
    """Turns positions into rows. After `encode`, `points` is the player's score so far.

    The positions of one decision are much alike, so parts of the first row serve for the others.
    """

    def __init__(self, index: CardIndex) -> None:
        self.index = index
        self.points = 0
        self._row: list[int] = []
        self._cards: CardFeatures | None = None
        self._land_block: _Block | None = None
        self._herd_block: _Block | None = None
        self._harvests = -1

    def encode(self, state: State, seat: int) -> bytes:
        player = state.players[seat]
        harvest = next_harvest(state)
        harvests = 0
        for round in state.setup.harvest_rounds:
            harvests += int(0 < harvest <= round)
        if harvests != self._harvests:
            self.forget()
            self._harvests = harvests
        cards = self._cards
        if cards is None or not cards.hold_for(state, player, harvest):
            cards = CardFeatures(state, player, harvest, self.index)
            self._cards = self._cards or cards
        land = self._land_block
        if land is None or not _same_land(land.player, player):
            self._begin()
            self._land(player)
            self._crops(player, harvests)
            land = _Block(player, bytes(self._row), self.points)
            self._land_block = self._land_block or land
        herd = self._herd_block
        if herd is None or not _same_herd(herd.player, player):
            self._begin()
            self._animals(state, player, harvests)
            herd = _Block(player, bytes(self._row), self.points)
            self._herd_block = self._herd_block or herd
        self.points = cards.printed_points + land.points + herd.points
        self._row = time_row(state, player, harvest, harvests)
        self._supply(state, player)
        self._house(state, player)
        self._food(state, player, cards, harvest)
        self._bonuses(state, player)
        self._moor(state, player, harvest)
        table_row(state, player, self._row)
        return b"".join([bytes(self._row), land.row, herd.row, cards.row])

    def forget(self) -> None:
        """Drop the parts that are kept, before the positions of another decision."""
        self._cards = self._land_block = self._herd_block = None

    def _begin(self) -> None:
        self._row = []
        self.points = 0

    def _put(self, number: int) -> None:
        self._row.append(byte(number))

    def _steps(self, number: int, count: int) -> None:
        """Add a number as a row of flags, so that each step can have its own worth."""
        for step in range(count):
            self._row.append(1 if number > step else 0)

    def _supply(self, state: State, player: Player) -> None:
        for good in range(POINTS):
            self._put(min(player.goods[good], 30))
            self._steps(player.goods[good], 2)
        for good in (WOOD, CLAY, REED, STONE, FOOD):
            self._put(min(player.goods[good], 5))
        self._put(min(player.goods[WOOD], 15))
        fences_left = MAX_FENCES - size(player.farmyard.fences)
        self._put(min(fences_left, fences_affordable(state, player)))
        best = 0
        for stack in state.stacks:
            if stack and stack[0].points > best and can_afford(player, stack[0].prices):
                best = stack[0].points
        self._put(best)

    def _house(self, state: State, player: Player) -> None:
        rooms = player.rooms
        spare = living_space(player) - player.people
        self.points += rooms * _PER_ROOM[player.house] + player.people * _PER_PERSON
        self.points += player.begging * _PER_BEGGING
        self._steps(rooms - 2, 4)
        self._steps(player.people - 2, 3)
        self._steps(min(spare, MAX_PEOPLE - player.people), 2)
        self._put(-spare)
        self._put(player.newborns)
        self._put(int(player.house == CLAY))
        self._put(int(player.house == STONE))
        self._put(player.people * state.rounds_left)
        site = player.farmyard.room_sites() != 0
        self._put(int(site))
        missing = _missing(player, _BUILD_ROOMS.prices(state, player), 1)
        self._put(missing if site else 7)
        self._put(int(site and missing == 0))
        self._put(_missing(player, _BUILD_ROOMS.prices(state, player), 2) if missing < 3 else 9)
        missing = 9
        for material in _RENOVATE.materials(player):
            missing = min(missing, _missing(player, _RENOVATE.prices(state, player, material), 1))
        self._put(missing)
        self._put(int(missing == 0))

    def _land(self, player: Player) -> None:
        yard = player.farmyard
        fields, pastures, unused = size(yard.fields), len(yard.pastures), size(yard.unused)
        fenced_stables = size(yard.fenced_stables())
        self.points += _FIELDS[min(fields, _MOST)] + _PASTURES[min(pastures, _MOST)]
        self.points += _STABLES[min(fenced_stables, _MOST)] + unused * _PER_UNUSED
        self._steps(fields, 5)
        self._steps(pastures, 4)
        self._put(fields)
        self._put(unused)
        self._put(size(yard.pastured))
        self._put(MAX_FENCES - size(yard.fences))
        self._put(size(yard.forests))
        self._put(size(yard.moors))
        self._put(min(2, size(yard.forests & yard.beside_fields())) if yard.forests else 0)
        self._put(fenced_stables)
        self._put(size(yard.unfenced_stables()))
        self._put(min(2, size(yard.field_sites())))
        open_land = yard.unused | yard.unfenced_stables()
        self._put(size(open_land & yard.grid.around(yard.pastured)) if pastures else 0)
        self._put(_largest(player, open_land))

    def _crops(self, player: Player, harvests: int) -> None:
        planted = [(crop, amount) for _, crop, amount in player.farmyard.crops]
        empty = size(player.farmyard.empty_fields())
        if player.abilities.of(FieldCard):
            planted = [(plot.crop, plot.amount) for plot in planted_plots(player)]
            empty = len(empty_plots(player))
        self._put(empty)
        self._put(min(empty, player.goods[GRAIN] + player.goods[VEGETABLES]))
        for crop in (GRAIN, VEGETABLES):
            fields = total = reaped = 0
            for kind, amount in planted:
                if kind == crop:
                    fields += 1
                    total += amount
                    reaped += min(amount, harvests)
            self._put(fields)
            self._put(total)
            self._put(reaped)
            self._put(min(empty, player.goods[crop]))
            total += player.goods[crop]
            self._scored(crop, total)
            self._put(min(total, _MOST))

    def _scored(self, good: int, count: int) -> None:
        points = _BY_GOOD[good][min(count, _MOST)]
        self.points += points
        self._put(points + 1)

    def _animals(self, state: State, player: Player, harvests: int) -> None:
        room = housing(player)
        herd = player.goods.copy()
        total = newborns = gained = 0
        for animal in (HORSES, CATTLE, BOAR, SHEEP):
            count = herd[animal]
            total += count
            if animal != HORSES:
                self._scored(animal, count)
            bred = False
            if count >= 2 and harvests:
                herd[animal] += 1
                bred = room.fits(herd)
                herd[animal] -= int(not bred)
            self._put(harvests if bred else 0)
            if bred:
                newborns += 1
                table = _BY_GOOD.get(animal)
                capped = min(count, _MOST - 1)
                gained += 1 if table is None else table[capped + 1] - table[capped]
        for animal in ANIMALS:
            more = 0
            if animal != HORSES or state.setup.moor:
                for step in (1, 1, 2):
                    herd[animal] += step
                    if not room.fits(herd):
                        herd[animal] -= step
                        break
                    more += step
                herd[animal] -= more
            self._put(more)
        self._put(newborns)
        self._put(gained)
        self._put(min(room.capacity, 30))
        self._put(min(room.capacity - total, 15))
        self._put(len(room.single))
        self._put(room.open)

    def _food(self, state: State, player: Player, cards: CardFeatures, harvest: int) -> None:
        goods = player.goods
        needed = food_needed(player, state.setup.solo) if harvest else 0
        if harvest > state.round:  # The newborns will have grown up.
            needed += player.newborns * (2 if state.setup.solo else 1)
        short = needed - goods[FOOD] - cards.food_promised
        for income in player.abilities.of(HarvestIncome):
            short -= amount_of(income.income(player, harvest), FOOD) if harvest else 0
        self._put(needed)
        self._put(short)
        self._put(min(-short, 15))
        # Ever dearer ways to find the rest.
        for craft in cards.crafts:
            short -= amount_of(craft.get, FOOD) if covers(goods, craft.give) else 0
        for animal in ANIMALS:
            short -= cards.cooking[animal] * max(0, goods[animal] - 2)
        self._put(short)
        short -= goods[GRAIN] + cards.cooking[VEGETABLES] * goods[VEGETABLES]
        for _, crop, _ in player.farmyard.crops:
            short -= cards.cooking[crop]
        self._put(short)
        for animal in ANIMALS:
            short -= cards.cooking[animal] * min(2, goods[animal])
        self._put(short)
        self._put(min(-short, 20))
        last_chance = harvest == state.round and not player.at_home
        self._put(short if last_chance else 0)
        self._put(short - 2 * player.at_home if harvest == state.round else 0)

    def _bonuses(self, state: State, player: Player) -> None:
        bonus = player.bonus_points
        for noted in player.bonuses.values():
            self.points += noted
        if player.abilities.of(Bonus):
            position = state.position()
            for ability in player.abilities.of(Bonus):
                bonus += ability.points(player, position)
        traded = 0
        for trade in player.abilities.of(GoodsBonus):
            best = 0
            for price, points in trade.offers:
                if points > best and covers(player.goods, price):
                    best = points
            traded += best
        self.points += bonus + traded
        self._put(bonus)
        self._put(traded)
        counted = 0
        for count in player.counters.values():
            counted += count if count < _MOST else 1  # A large one is a mask, not a count.
        self._put(counted)

    def _moor(self, state: State, player: Player, harvest: int) -> None:
        fuel = fuel_needed(player) if state.setup.moor and harvest else 0
        if state.setup.moor:
            self.points += points_for("horses", player.goods[HORSES])
            self.points -= player.people_in_bed * (_PER_PERSON - PERSON_IN_BED)
        self._put(fuel)
        self._put(fuel - player.goods[FUEL])
        self._put(fuel - player.goods[FUEL] - player.goods[WOOD])
        self._put(player.people_in_bed)
        special_actions(state, player, self._row)


def _same_land(one: Player, other: Player) -> bool:
    if one.farmyard is not other.farmyard or one.on_cards is not other.on_cards:
        return False
    if one.abilities.of(FieldCard) is not other.abilities.of(FieldCard):
        return False
    return (
        one.goods[GRAIN] == other.goods[GRAIN] and one.goods[VEGETABLES] == other.goods[VEGETABLES]
    )


def _same_herd(one: Player, other: Player) -> bool:
    for animal in range(SHEEP, HORSES + 1):
        if one.goods[animal] != other.goods[animal]:
            return False
    if one.farmyard is not other.farmyard:
        return False
    rooms = one.abilities.of(AnimalRoom)
    return rooms is other.abilities.of(AnimalRoom) and (not rooms or one.cards is other.cards)


def _missing(player: Player, prices: Prices, times: int) -> int:
    """Return how many goods the player lacks for the price that is nearest."""
    least = 9
    for price in prices:
        missing = 0
        for good, amount in price:
            missing += max(0, amount * times - player.goods[good])
        least = min(least, missing)
    return least


_LARGEST: Final[dict[int, int]] = {}


def _largest(player: Player, spaces: int) -> int:
    """Return the size of the largest connected part of some spaces."""
    grid = player.farmyard.grid
    spaces &= (1 << 15) - 1  # Without extensions, the answer is the same on every grid.
    largest = _LARGEST.get(spaces)
    if largest is None:
        largest = _LARGEST[spaces] = max([0] + [size(part) for part in grid.regions(spaces)])
    return largest


def is_final(state: State) -> bool:
    """Say whether nothing but scoring is left."""
    return state.round == ROUNDS and not state.working


def encode_all(encoder: Encoder, states: list[State], seat: int) -> tuple[bytes, list[int]]:
    """Return the rows of several positions, end to end, and the score so far in each."""
    rows = []
    points = []
    encoder.forget()
    for state in states:
        rows.append(encoder.encode(state, seat))
        points.append(encoder.points)
    return b"".join(rows), points
