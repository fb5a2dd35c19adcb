"""Words for cards that put pieces on farmyard spaces, or add spaces."""

from __future__ import annotations

from collections.abc import Callable

from farmcalc.engine.effect import FARM, SKIP, Effect, Move
from farmcalc.engine.events import RESHAPING, Cause
from farmcalc.engine.flow import Do, Wrapper
from farmcalc.engine.pastures import fences_left, finish_fencing
from farmcalc.engine.player import Player
from farmcalc.engine.prices import FIELD
from farmcalc.engine.sites import by_the_cards, reshape, space_moves
from farmcalc.engine.state import State
from farmcalc.engine.terrain import CLEARING, FOREST
from farmcalc.engine.transfers import gain
from farmcalc.engine.triggers import Listener, Trigger
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import NOTHING, Goods, phrase, plus
from farmcalc.rules.grid import Cell, Grid, cell_name, members, size
from farmcalc.vocabulary.triggers import named, on

Sites = Callable[[Player, Cause], int]


class OnSpace(Effect):
    """The player picks one of the `sites`, and `deed(state, player, mask of it)` is done."""

    def __init__(
        self, text: str, verb: str, sites: Sites, deed: Callable[[State, Player, int], None]
    ) -> None:
        super().__init__(text, fallible=True, wants=FARM)
        self.verb = verb
        self.sites = sites
        self.deed = deed

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return space_moves(self, player, cause, self.verb, self.sites(player, cause))

    def perform(self, state: State, player: Player, move: Move) -> None:
        self.deed(state, player, move.where)


def change_space(
    text: str,
    verb: str,
    sites: Callable[[Farmyard], int],
    change: Callable[[Farmyard, int], Farmyard],
) -> OnSpace:
    """The player picks one of the `sites`, and the farmyard becomes `change(farmyard, mask)`."""
    return OnSpace(
        text,
        verb,
        lambda player, _: sites(player.farmyard),
        lambda state, player, space: reshape(state, player, change(player.farmyard, space)),
    )


def with_tiles(yard: Farmyard, tile: str, spaces: int) -> Farmyard:
    if tile == FOREST:
        return yard.changed(forests=yard.forests | spaces)
    return yard.changed(moors=yard.moors | spaces)


def lay(tile: str) -> OnSpace:
    """Put a FOREST or a MOOR on an unused space."""
    return change_space(
        f"put a {tile} on an unused space",
        tile,
        lambda yard: yard.unused,
        lambda yard, space: with_tiles(yard, tile, space),
    )


def lay_field(text: str, sites: Callable[[Farmyard], int]) -> OnSpace:
    """Put down a field tile. It is not plowing."""

    def allowed(player: Player, _: Cause) -> int:
        spaces = sites(player.farmyard)
        return spaces & by_the_cards(player, FIELD, spaces)

    def lay(state: State, player: Player, at: int) -> None:
        reshape(state, player, player.farmyard.changed(fields=player.farmyard.fields | at))

    return OnSpace(text, "field", allowed, lay)


def fence_in(text: str, spaces: Callable[[Farmyard], int]) -> OnSpace:
    """Put fences around one space, without wood."""

    def sites(player: Player, _: Cause) -> int:
        yard, left = player.farmyard, fences_left(player)
        missing = {i: size(yard.grid.sides[i] & ~yard.fences) for i in members(spaces(yard))}
        return sum(1 << index for index, count in missing.items() if 0 < count <= left)

    def put_up(state: State, player: Player, space: int) -> None:
        before = player.farmyard
        player.farmyard = before.changed(fences=before.fences | before.grid.border(space))
        finish_fencing(state, player, Cause(), before)

    return OnSpace(text, "fence", sites, put_up)


class UpTo(Wrapper):
    """An effect that may be repeated so many `times`; with None, as long as it is possible."""

    def __init__(self, times: int | None, inner: Effect) -> None:
        count = "any number of times" if times is None else f"up to {times} times"
        super().__init__(f"you may {inner.text}{'' if times == 1 else f', {count}'}", inner)
        self.automatic = self.fallible = False
        self.rest = self if times is None else UpTo(times - 1, inner) if times > 1 else None

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        moves = self.inner.moves(state, player, cause)
        return [*(move.followed_by(self.rest) if self.rest else move for move in moves), SKIP]


def extension_sites(grid: Grid) -> list[tuple[Cell, Cell]]:
    """Return each pair of free cells that lies along two spaces of a farmyard."""
    cells = set(grid.cells)
    found = set()
    for x, y in cells:
        for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1)):
            beside = (x + abs(dy), y + abs(dx))
            pair = (x + dx, y + dy), (beside[0] + dx, beside[1] + dy)
            if beside in cells and cells.isdisjoint(pair):
                found.add(pair)
    return sorted(found)


class Extend(Effect):
    """Two more farmyard spaces: empty, or each with a `tile`."""

    def __init__(self, tile: str = "") -> None:
        each = f", each with a {tile}" if tile else ""
        super().__init__(f"add 2 spaces along a side of your farmyard{each}")
        self.tile = tile

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for index, pair in enumerate(extension_sites(player.farmyard.grid)):
            found.append(Move(self, cause, "extend to", " ".join(map(cell_name, pair))))
            found[-1].amount = index
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        old = player.farmyard.grid
        yard = player.farmyard.changed(grid=old.extended(*extension_sites(old)[move.amount]))
        added = yard.grid.everywhere & ~old.everywhere
        reshape(state, player, with_tiles(yard, self.tile, added) if self.tile else yard)


def clears(*actions: str) -> Trigger:
    """One of these special actions has removed a tile; see `emptied`."""
    group = named(*actions)
    return Trigger(f"when {group.text} empties a space", CLEARING, spaces=group.test)


def emptied(player: Player, cause: Cause) -> int:
    """Return the space behind a `clears` trigger, unless another tile lay underneath."""
    return cause.event.amount & ~player.farmyard.tiles


def waiting_on_cleared_spaces(items: Goods, *actions: str) -> list[Listener]:
    """Goods lie on each space that these special actions empty, until it is used again."""

    def collect(state: State, player: Player, cause: Cause, more: int = 0) -> None:
        key = f"{cause.card_id} spaces"
        spaces, unused = player.counter(key) | more, player.farmyard.unused
        player.set_counter(key, spaces & unused)
        gain(state, player, plus(NOTHING, items, size(spaces & ~unused)), cause)

    def leave(state: State, player: Player, cause: Cause) -> None:
        collect(state, player, cause, emptied(player, cause))

    return [
        on(clears(*actions), Do(f"put {phrase(items)} on it", leave)),
        on(Trigger("once such a space is used", RESHAPING), Do("take what lies there", collect)),
    ]
