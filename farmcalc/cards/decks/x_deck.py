"""The X deck, as far as scoring, validation and harvest need it."""

from farmcalc.cards.table import known
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import (
    Bonus,
    NotedBonus,
    WinningTotal,
)
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.grid import COLUMNS, ROWS
from farmcalc.rules.housing import PASTURE, STABLE, AnimalRoom, Pen
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.rules.unmodelled import UnmodelledHarvest


def _ley_lines(farm: FarmState, _: Position) -> int:
    yard = farm.farmyard
    columns = [sum(1 << x + y * COLUMNS for y in range(ROWS)) for x in range(COLUMNS)]
    tiled = sum(not column & ~tiles for column in columns for tiles in (yard.rooms, yard.fields))
    fenced = sum(any(not column & ~spaces for column in columns) for spaces in yard.pastures)
    return tiled + fenced


def _twice_the_room(_: FarmState, pens: list[Pen]) -> list[Pen]:
    return [p.holding(2 * p.capacity) if p.place in (PASTURE, STABLE) else p for p in pens]


known(
    "X01",
    "Extraterrestrial Excrement",
    Leeway(leeway.EXTRA_CROPS, UNLIMITED, "adds crops to any player's fields", everyone=True),
)
known("X02", "Homemade Space Rocket", NotedBonus("4 for each use, by any player", everyone=True))
known(
    "X07",
    "Ley Lines",
    Bonus(
        "1 bonus point per column of rooms, of fields or of one pasture, each pasture once",
        _ley_lines,
    ),
)
known(
    "X12",
    "Furry Friends",
    NotedBonus("1 per woozle kept, -1 per woozle let go"),
    UnmodelledHarvest(),
)
known("X13", "Space Diner at the End of the Galaxy", WinningTotal(42))
known("X15", "Tripods", Leeway(leeway.LOST_PEOPLE, 2, "any player may lose people", everyone=True))
known("X17", "Candy Trail", NotedBonus("those chosen, less 1 per candy left"))
known("X19", "Alien Abduction", Leeway(leeway.LOST_PEOPLE, 1, "one of your people is taken away"))
known(
    "X20",
    "Darling, I Shrunk ...",
    AnimalRoom("pastures and stables hold twice as many animals", _twice_the_room, order=2),
    UnmodelledHarvest(),
)
known(
    "X21",
    "Mind the Jets!",
    Leeway(leeway.LOST_ROOMS, 2, "every wooden house burns down", everyone=True),
)
known(
    "X23",
    "Crop Circles",
    Leeway(leeway.BLOCKED_SPACES, 2, "blocks 2 spaces, and clears whatever stood there"),
    *(Leeway(what, 3) for what in (leeway.LOST_ROOMS, leeway.LOOSE_FIELDS, leeway.LOOSE_PASTURES)),
)
known("X24", "Rebel", Bonus("5 bonus points", lambda *_: 5))
