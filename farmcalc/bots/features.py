"""A position as numbers, from one player's side: the inputs of the networks.

They come from the player's own farm and hand, and from what lies open on the table. Stored weights
depend on their order: see `network.Network.load`.
"""

from __future__ import annotations

from typing import Final

from farmcalc.bots.card_features import CardFeatures, CardIndex, Readiness
from farmcalc.bots.farm_features import Crops, Herd, Land
from farmcalc.bots.rows import byte, steps
from farmcalc.bots.table_features import Board, rivals_row, special_actions_row, time_row
from farmcalc.engine.building import BuildRooms, Renovate
from farmcalc.engine.pastures import fences_affordable
from farmcalc.engine.player import Player
from farmcalc.engine.prices import Prices, can_afford
from farmcalc.engine.state import State
from farmcalc.rules.bonuses import Bonus, GoodsBonus
from farmcalc.rules.farm import MAX_PEOPLE, ROUNDS
from farmcalc.rules.goods import (
    ANIMALS,
    CLAY,
    FOOD,
    FUEL,
    GRAIN,
    HORSES,
    POINTS,
    STONE,
    VEGETABLES,
    WOOD,
    amount_of,
    covers,
)
from farmcalc.rules.housing import housing, living_space
from farmcalc.rules.points import EACH, PERSON_IN_BED, points_for
from farmcalc.rules.upkeep import HarvestIncome, food_needed, fuel_needed

_BUILD_ROOMS: Final = BuildRooms()
_RENOVATE: Final = Renovate()
_PER_ROOM: Final = {WOOD: 0, CLAY: EACH["clay_rooms"], STONE: EACH["stone_rooms"]}
_PER_PERSON: Final[int] = EACH["people"]
_PER_BEGGING: Final[int] = EACH["begging"]
_HELD: Final = [bytes([count]) + steps(count, 2) for count in range(31)]
_FAR: Final = 9  # goods that are missing
_NEAR: Final = 10  # on the scale of how near an aim is
_NO_HEATING: Final = bytes(4)


def next_harvest(state: State) -> int:
    """Return the round of the next harvest, at a point between turns or rounds; or 0."""
    for round in state.setup.harvest_rounds:
        if round > state.round or (round == state.round and state.working):
            return round
    return 0


def is_final(state: State) -> bool:
    """Say whether nothing but scoring is left."""
    return state.round == ROUNDS and not state.working


class Encoder:
    """Turns positions into rows. After `encode`, `points` is the player's score so far.

    The positions of one decision are much alike, so the parts of one row can be kept for others.
    """

    def __init__(self, index: CardIndex) -> None:
        self.index = index
        self.points = 0
        self._parts: list[bytes] = []
        self._cards: CardFeatures | None = None
        self._land: Land | None = None
        self._crops: Crops | None = None
        self._herd: Herd | None = None
        self._board: Board | None = None

    def encode(self, state: State, seat: int, keep: bool = False) -> bytes:
        player = state.players[seat]
        harvest = next_harvest(state)
        harvests = 0
        for round in state.setup.harvest_rounds:
            if 0 < harvest <= round:
                harvests += 1
        cards, land, crops, herd = self._cards, self._land, self._crops, self._herd
        if cards is None or not cards.hold_for(state, player, harvest):
            cards = CardFeatures(state, player, harvest, self.index)
        if land is None or land.yard is not player.farmyard:
            land = Land(player.farmyard)
        if crops is None or not crops.hold_for(player, harvests):
            crops = Crops(player, harvests)
        room = housing(player) if herd is None else herd.room_of(player)
        if herd is None or not herd.holds_for(player, room, harvests, state.setup.moor):
            herd = Herd(player, room, harvests, state.setup.moor)
        if keep:
            herd.move_to(player)
            self._cards, self._land, self._crops, self._herd = cards, land, crops, herd
        board = self._board
        if board is None or board.spaces is not state.spaces:
            board = self._board = Board(state.spaces)
        ready = Readiness(state, player, cards)
        self.points = cards.printed_points + land.points + crops.points + herd.points
        parts = self._parts = [time_row(state, player, harvest, harvests)]
        self._supply(state, player, land)
        aims = self._house(state, player, land, ready)
        self._food(state, player, cards, harvest)
        self._bonuses(state, player)
        self._heating(state, player, harvest)
        parts += [special_actions_row(state, player), board.row(state, player)]
        parts += [rivals_row(state, player), land.row, crops.row, herd.row, cards.row, ready.row]
        parts += [cards.haunts, aims, cards.named, ready.named]
        return b"".join(parts)

    def encode_all(self, states: list[State], seat: int) -> tuple[bytes, list[int]]:
        """Return the rows of several positions, end to end, and the score so far in each."""
        rows: list[bytes] = []
        points = []
        for state in states:
            # For a turn, the position before it has been kept, which is nearer to them all.
            rows.append(self.encode(state, seat, not rows and not state.working))
            points.append(self.points)
        return b"".join(rows), points

    def _supply(self, state: State, player: Player, land: Land) -> None:
        goods = player.goods
        row = []
        for good in range(POINTS):
            count = goods[good]
            self._parts.append(_HELD[count if count < 30 else 30])
            if good <= FOOD:
                row.append(count if count < 5 else 5)
        best = 0
        for stack in state.stacks:
            if stack and stack[0].points > best and can_afford(player, stack[0].prices):
                best = stack[0].points
        fences = min(land.fences_left, fences_affordable(state, player))
        row += [min(goods[WOOD], 15), byte(fences), best]
        self._parts.append(bytes(row))

    def _house(self, state: State, player: Player, land: Land, ready: Readiness) -> bytes:
        """Add the house and the family. Return what they promise for the rounds to come."""
        people, left = player.people, state.rounds_left
        spare = living_space(player) - people
        self.points += land.rooms * _PER_ROOM[player.house] + people * _PER_PERSON
        self.points += player.begging * _PER_BEGGING
        prices = _BUILD_ROOMS.prices(state, player)
        for_room = _missing(player, prices, 1)
        to_renovate = to_stone = _FAR
        for material in _RENOVATE.materials(player):
            missing = _missing(player, _RENOVATE.prices(state, player, material), 1)
            to_renovate = min(to_renovate, missing)
            to_stone = min(to_stone, missing if material == STONE else missing + 5)
        beds = byte(min(spare, MAX_PEOPLE - people))
        can_build = int(land.room_site and for_room == 0)
        row = [
            byte(-spare),
            player.newborns,
            int(player.house == CLAY),
            int(player.house == STONE),
            people * left,
            int(land.room_site),
            for_room if land.room_site else 7,
            can_build,
            _missing(player, prices, 2) if for_room < 3 else _FAR,
            to_renovate,
            int(to_renovate == 0),
        ]
        self._parts += [steps(land.rooms - 2, 4), steps(people - 2, 3), steps(beds, 2), bytes(row)]
        row = [byte(beds * left), can_build * left, left if beds else 0]
        _awaited(row, ready.awaiting_house, _NEAR - to_stone, left)
        _awaited(row, ready.awaiting_land, _NEAR - land.unused, left)
        return bytes(row)

    def _food(self, state: State, player: Player, cards: CardFeatures, harvest: int) -> None:
        goods = player.goods
        solo = state.setup.solo
        needed = food_needed(player, solo) if harvest else 0
        if harvest > state.round:  # The newborns will have grown up.
            needed += player.newborns * (2 if solo else 1)
        short = needed - goods[FOOD] - cards.food_promised
        for income in player.abilities.of(HarvestIncome):
            short -= amount_of(income.income(player, harvest), FOOD) if harvest else 0
        row = [needed, byte(short), byte(min(-short, 15))]
        # Ever dearer ways to find the rest.
        for craft in cards.crafts:
            short -= amount_of(craft.get, FOOD) if covers(goods, craft.give) else 0
        from_parents = 0
        for animal in ANIMALS:
            count = goods[animal]
            if count:
                from_parents += cards.cooking[animal] * min(2, count)
                short -= cards.cooking[animal] * max(0, count - 2)
        row.append(byte(short))
        short -= goods[GRAIN] + cards.cooking[VEGETABLES] * goods[VEGETABLES]
        for _, crop, _ in player.farmyard.crops:
            short -= cards.cooking[crop]
        row.append(byte(short))
        short -= from_parents
        row += [byte(short), byte(min(-short, 20)), 0, 0]
        if harvest == state.round:
            row[-2] = 0 if player.at_home else byte(short)
            row[-1] = byte(short - 2 * player.at_home)
        self._parts.append(bytes(row))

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
        counted = 0
        for count in player.counters.values():
            counted += count if count < 12 else 1  # A large one is a mask, not a count.
        self._parts.append(bytes([byte(bonus), byte(traded), byte(counted)]))

    def _heating(self, state: State, player: Player, harvest: int) -> None:
        if not state.setup.moor:
            self._parts.append(_NO_HEATING)
            return
        self.points += points_for("horses", player.goods[HORSES])
        self.points -= player.people_in_bed * (_PER_PERSON - PERSON_IN_BED)
        fuel = fuel_needed(player) if harvest else 0
        short = fuel - player.goods[FUEL]
        row = [fuel, byte(short), byte(short - player.goods[WOOD]), player.people_in_bed]
        self._parts.append(bytes(row))


def _awaited(row: list[int], cards: int, nearness: int, left: int) -> None:
    """Add what cards that wait for an aim stand to gain, which grows as it comes near."""
    nearness = max(0, nearness)
    stake = cards * left
    row += [byte(stake), byte(stake * nearness // 4), byte(stake * nearness * nearness // 40)]


def _missing(player: Player, prices: Prices, times: int) -> int:
    """Return how many goods the player lacks for the price that is nearest."""
    least = _FAR
    for price in prices:
        missing = 0
        for good, amount in price:
            short = amount * times - player.goods[good]
            if short > 0:
                missing += short
        if missing < least:
            least = missing
    return least
