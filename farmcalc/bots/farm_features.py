"""The network's inputs about the farmyard and what lives and grows on it.

Each part has its `row`, the `points` that it stands for, and says which farms it also holds for.
"""

from __future__ import annotations

from typing import Final

from farmcalc.bots.rows import byte, steps
from farmcalc.engine.player import Player
from farmcalc.rules.crops import FieldCard, empty_plots, planted_plots
from farmcalc.rules.farmyard import MAX_FENCES, Farmyard
from farmcalc.rules.goods import ANIMALS, BOAR, CATTLE, GRAIN, HORSES, SHEEP, VEGETABLES
from farmcalc.rules.grid import size
from farmcalc.rules.housing import AnimalRoom, Housing, housing
from farmcalc.rules.points import EACH, points_for

_MOST: Final = 12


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
_PER_UNUSED: Final[int] = EACH["unused"]
_CROPS: Final = [GRAIN, VEGETABLES]
_DEAREST_FIRST: Final = [HORSES, CATTLE, BOAR, SHEEP]
_MORE_ANIMALS: Final = [1, 2, 4]


class Land:
    def __init__(self, yard: Farmyard) -> None:
        self.yard = yard
        fields, pastures = size(yard.fields), len(yard.pastures)
        fenced_stables = size(yard.fenced_stables())
        self.unused: int = size(yard.unused)
        self.rooms: int = size(yard.rooms)
        self.room_site: bool = yard.room_sites() != 0
        self.fences_left: int = MAX_FENCES - size(yard.fences)
        self.points: int = _FIELDS[min(fields, _MOST)] + _PASTURES[min(pastures, _MOST)]
        self.points += _STABLES[min(fenced_stables, _MOST)] + self.unused * _PER_UNUSED
        open_land = yard.unused | yard.unfenced_stables()
        row = [
            fields,
            self.unused,
            size(yard.pastured),
            byte(self.fences_left),
            size(yard.forests),
            size(yard.moors),
            min(2, size(yard.forests & yard.beside_fields())) if yard.forests else 0,
            fenced_stables,
            size(yard.unfenced_stables()),
            min(2, size(yard.field_sites())),
            size(open_land & yard.grid.around(yard.pastured)) if pastures else 0,
            _largest(yard, open_land),
        ]
        self.row: bytes = steps(fields, 5) + steps(pastures, 4) + bytes(row)


_LARGEST: Final[dict[int, int]] = {}


def _largest(yard: Farmyard, spaces: int) -> int:
    """Return the size of the largest connected part of some spaces."""
    spaces &= (1 << 15) - 1  # Without extensions, the answer is the same on every grid.
    largest = _LARGEST.get(spaces)
    if largest is None:
        largest = _LARGEST[spaces] = max([0] + [size(part) for part in yard.grid.regions(spaces)])
    return largest


class Crops:
    def __init__(self, player: Player, harvests: int) -> None:
        self.yard = player.farmyard
        self.on_cards = player.on_cards
        self.field_cards = player.abilities.of(FieldCard)
        self.grain = player.goods[GRAIN]
        self.vegetables = player.goods[VEGETABLES]
        self.harvests = harvests
        self.points = 0
        if self.field_cards:
            planted = [(plot.crop, plot.amount) for plot in planted_plots(player)]
            empty = len(empty_plots(player))
        else:
            planted = [(crop, amount) for _, crop, amount in self.yard.crops]
            empty = size(self.yard.empty_fields())
        row = [empty, min(empty, self.grain + self.vegetables)]
        for crop in _CROPS:
            fields = total = reaped = 0
            for kind, amount in planted:
                if kind == crop:
                    fields += 1
                    total += amount
                    reaped += min(amount, harvests)
            seeds = player.goods[crop]
            counted = min(total + seeds, _MOST)
            points = _BY_GOOD[crop][counted]
            self.points += points
            row += [fields, byte(total), reaped, min(empty, seeds), points + 1, counted]
        self.row: bytes = bytes(row)

    def hold_for(self, player: Player, harvests: int) -> bool:
        yard = player.farmyard
        return (
            yard.crops is self.yard.crops
            and yard.fields == self.yard.fields
            and player.goods[GRAIN] == self.grain
            and player.goods[VEGETABLES] == self.vegetables
            and harvests == self.harvests
            and player.on_cards is self.on_cards
            and player.abilities.of(FieldCard) is self.field_cards
        )


class Herd:
    def __init__(self, player: Player, room: Housing, harvests: int, moor: bool) -> None:
        self.move_to(player)
        self.room = room
        self.harvests = harvests
        self.moor = moor
        self.goods: list[int] = player.goods.copy()
        self.points = 0
        herd = player.goods.copy()
        row: list[int] = []
        total = newborns = gained = 0
        for animal in _DEAREST_FIRST:
            count = herd[animal]
            total += count
            table = _BY_GOOD.get(animal)
            if table is not None:
                self.points += table[min(count, _MOST)]
                row.append(table[min(count, _MOST)] + 1)
            bred = False
            if count >= 2 and harvests:
                herd[animal] = count + 1
                bred = room.fits(herd)
                herd[animal] = count + int(bred)
            row.append(harvests if bred else 0)
            if bred:
                newborns += 1
                capped = min(count, _MOST - 1)
                gained += 1 if table is None else table[capped + 1] - table[capped]
        for animal in ANIMALS:
            row.append(_room_for(room, herd, animal) if animal != HORSES or moor else 0)
        row += [newborns, gained, byte(min(room.capacity, 30))]
        row += [byte(min(room.capacity - total, 15)), len(room.single), byte(room.open)]
        self.row: bytes = bytes(row)

    def move_to(self, player: Player) -> None:
        """Note a farm that it holds for, which `room_of` is to compare with."""
        self.yard = player.farmyard
        self.cards = player.cards
        self.counters = player.counters
        self.room_cards = player.abilities.of(AnimalRoom)

    def room_of(self, player: Player) -> Housing:
        """Return a farm's housing, without working it out if it must be the same as here."""
        room_cards = player.abilities.of(AnimalRoom)
        if player.farmyard is not self.yard or room_cards is not self.room_cards:
            return housing(player)
        same_cards = player.cards is self.cards and player.counters is self.counters
        return self.room if same_cards or not room_cards else housing(player)

    def holds_for(self, player: Player, room: Housing, harvests: int, moor: bool) -> bool:
        for animal in ANIMALS:
            if player.goods[animal] != self.goods[animal]:
                return False
        return room is self.room and harvests == self.harvests and moor == self.moor


def _room_for(room: Housing, herd: list[int], animal: int) -> int:
    """Return about how many more animals of a kind would fit."""
    count = herd[animal]
    most = 0
    for more in _MORE_ANIMALS:
        herd[animal] = count + more
        if not room.fits(herd):
            break
        most = more
    herd[animal] = count
    return most
