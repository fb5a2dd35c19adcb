"""Why the pieces on a farmyard cannot lie as they do."""

from collections.abc import Iterator

from farmcalc.rules import leeway as bent
from farmcalc.rules.crops import SOWN
from farmcalc.rules.farm import MOST_PLAYERS, FarmState, Position
from farmcalc.rules.farmyard import MAX_FENCES, MAX_STABLES, STARTING_FARMYARD, Farmyard
from farmcalc.rules.goods import NAMES
from farmcalc.rules.grid import STANDARD, members, size
from farmcalc.scoring.score import Problem

INCOMPLETE_PASTURES = "incomplete-pastures"
SEPARATE_PASTURES = "separate-pastures"
STRICT_ADJACENCY = "strict-adjacency"
LEGENDAIRY = "legendairy"


def built_spaces(yard: Farmyard) -> int:
    """Return the spaces that must hang together under strict adjacency."""
    return yard.rooms | yard.fields | yard.pastured | yard.stables


def strictly_adjacent(yard: Farmyard) -> int:
    """Return the spaces of which a new piece must cover one under strict adjacency."""
    built = built_spaces(yard)
    return built | yard.grid.around(built) if built else yard.grid.everywhere


def extra_crops(farm: FarmState, position: Position) -> int:
    """Return how many more crops than were sown a field can hold."""
    if LEGENDAIRY in position.variants:  # Its card that doubles crops goes back into the deck.
        return bent.UNLIMITED
    return bent.leeway(farm, position, bent.EXTRA_CROPS)


def layout_problems(farm: FarmState, position: Position) -> list[Problem]:
    """Return every fault in the farmyard itself."""
    check = _Layout(farm, position)
    return [
        *check.rooms(),
        *check.fields(),
        *check.fence_count(),
        *check.pastures(),
        *check.stables(),
        *check.crops(),
        *check.card_pieces(),
        *check.strict_adjacency(),
    ]


class _Layout:
    def __init__(self, farm: FarmState, position: Position) -> None:
        self.farm = farm
        self.position = position
        self.yard = farm.farmyard
        self.grid = farm.farmyard.grid

    def allowed(self, what: str) -> int:
        return bent.leeway(self.farm, self.position, what)

    def apart(self, spaces: int, leeway: str = "") -> str:
        """Name the groups that a set of spaces falls into, if there are too many of them."""
        groups = self.grid.regions(spaces) if spaces else []
        if len(groups) < 2 or len(groups) <= 1 + self.allowed(leeway):
            return ""
        return " | ".join([self.grid.phrase(group) for group in groups])

    def rooms(self) -> Iterator[Problem]:
        missing = STARTING_FARMYARD.rooms & ~self.yard.rooms
        if size(missing) > self.allowed(bent.LOST_ROOMS):
            message = f"no room on {self.grid.phrase(missing)}; every house starts on A2 and A3"
            yield Problem("starting_rooms", message)
        if groups := self.apart(self.yard.rooms, bent.LOST_ROOMS):
            yield Problem("rooms_apart", f"rooms must adjoin, but these lie apart: {groups}")

    def fields(self) -> Iterator[Problem]:
        if groups := self.apart(self.yard.fields, bent.LOOSE_FIELDS):
            yield Problem("fields_apart", f"fields must adjoin, but these lie apart: {groups}")

    def fence_count(self) -> Iterator[Problem]:
        fences = self.yard.fences
        rim = size(fences & self.grid.border(self.grid.everywhere))
        others = (self.position.player_count or MOST_PLAYERS) - 1
        most = MAX_FENCES + self.allowed(bent.FENCES) + min(rim, self.allowed(bent.RIM_FENCES))
        most += others * self.allowed(bent.BORROWED_FENCES)
        if size(fences) > most:
            message = f"the pastures take {size(fences)} fences, but this player has {most}"
            yield Problem("too_many_fences", message)

    def pastures(self) -> Iterator[Problem]:
        yard, grid = self.yard, self.grid
        if not yard.fences:
            return
        stray = yard.fences
        for pasture in yard.pastures:
            stray &= ~grid.border(pasture)
        fenced = yard.pastured
        reserves = self.allowed(bent.FENCED_TILES)
        for region in grid.enclosures(yard.fences):
            # A tile that pastures merely surround has no fences of its own.
            if not grid.border(region) & stray:
                continue
            stray &= ~grid.border(region)
            fenced |= region
            if size(region) <= reserves and not region & yard.tiles & ~(yard.forests | yard.moors):
                reserves -= size(region)
            else:
                tiles = self.tiles_on(region)
                yield Problem("fenced_tile", f"a pasture cannot contain {tiles}")
        if stray and INCOMPLETE_PASTURES not in self.position.variants:
            places = ", ".join([self.edge_name(edge) for edge in members(stray)])
            yield Problem(
                "loose_fence", f"every fence must border a closed pasture; not so: {places}"
            )
        groups = self.apart(fenced, bent.LOOSE_PASTURES)
        if groups and SEPARATE_PASTURES not in self.position.variants:
            yield Problem("pastures_apart", f"pastures must adjoin, but these lie apart: {groups}")

    def stables(self) -> Iterator[Problem]:
        stables = self.yard.stables
        most = max(0, MAX_STABLES + self.allowed(bent.STABLES))
        if size(stables) > most:
            message = f"{size(stables)} stables ({self.grid.phrase(stables)})"
            yield Problem("too_many_stables", f"{message}, but this player has {most}")
        if stables & self.yard.tiles:
            yield Problem("stable_on_tile", f"a stable cannot stand on {self.tiles_on(stables)}")

    def crops(self) -> Iterator[Problem]:
        yard = self.yard
        sown = mixed = 0
        for space, crop, amount in yard.crops:
            mixed |= sown & 1 << space
            sown |= 1 << space
            if amount > SOWN[crop] and amount > (
                most := SOWN[crop] + extra_crops(self.farm, self.position)
            ):
                held = f"{self.grid.names[space]} holds {amount} {NAMES[crop]}"
                yield Problem("crops", f"{held}, but a field has {most} at most")
        if mixed and size(mixed) > self.allowed(bent.MIXED_FIELDS):
            message = f"{self.grid.phrase(mixed)}: a field grows grain or vegetables, not both"
            yield Problem("crops", message)
        astray = sown & ~yard.fields
        for spaces, what in (
            (yard.unused, bent.SOWN_UNUSED_SPACES),
            (yard.pastured, bent.SOWN_PASTURES),
        ):
            if astray & spaces and size(astray & spaces) <= self.allowed(what):
                astray &= ~spaces
        if astray:
            yield Problem("crops", f"crops on {self.grid.phrase(astray)}, where there is no field")

    def card_pieces(self) -> Iterator[Problem]:
        """Check the things that only a card brings onto a farmyard."""
        yard, grid = self.yard, self.grid
        beyond = grid.everywhere & ~STANDARD.everywhere
        for spaces, what in (
            (beyond, bent.EXTRA_SPACES),
            (yard.blocked, bent.BLOCKED_SPACES),
            (yard.buried_forests, bent.BURIED_FORESTS),
            (yard.buried_moors, bent.BURIED_MOORS),
        ):
            if spaces and size(spaces) > (most := self.allowed(what)):
                limit = f"the listed cards allow {most}" if most else "no listed card allows any"
                yield Problem("needs_card", f"{what} at {grid.phrase(spaces)}, but {limit}")
        if beyond and (groups := self.apart(grid.everywhere)):
            yield Problem("extension_apart", f"an extension must adjoin the farmyard: {groups}")

    def strict_adjacency(self) -> Iterator[Problem]:
        yard = self.yard
        if STRICT_ADJACENCY not in self.position.variants or self.allowed(bent.LOST_ROOMS):
            return
        groups = self.grid.regions(built_spaces(yard))
        adrift = [group for group in groups if not group & yard.rooms]
        if len(adrift) > self.allowed(bent.LOOSE_FIELDS) + self.allowed(bent.LOOSE_PASTURES):
            yield Problem(
                "strict_adjacency",
                "with strict adjacency all that is built must connect to the house; "
                f"not so: {self.grid.phrase(sum(adrift))}",
            )

    def tiles_on(self, spaces: int) -> str:
        yard = self.yard
        kinds = {
            "room": yard.rooms,
            "field": yard.fields,
            "forest": yard.forests,
            "moor": yard.moors,
            "blocked space": yard.blocked,
        }
        found = [(name, tiles & spaces) for name, tiles in kinds.items() if tiles & spaces]
        return " or ".join([f"a {name} ({self.grid.phrase(tiles)})" for name, tiles in found])

    def edge_name(self, edge: int) -> str:
        """Name a fence as a game file does, as in "C1 top"."""
        before, after = self.grid.edges[edge]
        sides = ("left", "right") if before[1] == after[1] else ("top", "bottom")
        cell, side = (after, sides[0]) if after in self.grid.cells else (before, sides[1])
        return f"{self.grid.names[self.grid.cells.index(cell)]} {side}"
