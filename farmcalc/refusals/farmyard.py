"""Why a piece cannot go on a farmyard space, or come off it."""

from __future__ import annotations

from farmcalc.engine.effect import Effect
from farmcalc.engine.pastures import MoreFences, billed, fences_affordable, fences_left
from farmcalc.engine.permits import FENCES_BY_THE_LINE, SEPARATE_PASTURES, applies
from farmcalc.engine.player import Player
from farmcalc.engine.prices import FENCING, FIELD, ROOM, STABLE
from farmcalc.engine.sites import SiteRule, sites
from farmcalc.engine.state import State
from farmcalc.engine.terrain import FOREST, MOOR, Reclaim, visible
from farmcalc.move_texts import spaces_named
from farmcalc.refusals.actions import no_stable, quoted
from farmcalc.rules.farmyard import MAX_FENCES
from farmcalc.rules.fencing import pasture_anchor
from farmcalc.rules.grid import size

SITES = {"plow": FIELD, "room": ROOM, "stable": STABLE}
TILES = {"fell": FOREST, "burn": FOREST, "cut": MOOR, "drain": MOOR}


def site_rule(player: Player, verb: str, what: str) -> str:
    yard = player.farmyard
    space = spaces_named(what, yard)
    if size(space) != 1:
        return f"name one farmyard space, from A1 to E3, as in '{verb} B2'"
    if space & sites(player, SITES[verb]):
        return ""
    name = yard.grid.phrase(space)
    if contents := _contents(player, space, verb == "stable"):
        return f"{contents}, so it is not free for a {SITES[verb]}"
    if verb == "stable":
        taken = f"{name} already has a stable" if space & yard.stables else ""
        return taken or no_stable(player) or _kept_off(player, STABLE, space)
    if verb == "plow" and space & yard.field_sites():
        return _kept_off(player, FIELD, space)
    return f"a new {SITES[verb]} must be adjacent to another {SITES[verb]}, and {name} is not"


def tile_rule(player: Player, verb: str, what: str) -> str:
    yard, tile = player.farmyard, TILES[verb]
    space = spaces_named(what, yard)
    if not space & visible(yard, tile):
        return f"there is no {tile} on {what.upper()}"
    if verb not in ("burn", "drain") or space & Reclaim(tile).sites(player):
        return ""
    if not space & yard.beside_fields():
        return f"a new field must be adjacent to another field, and {what.upper()} is not"
    if space & yard.enclosed():
        return f"{what.upper()} is fenced in, so it cannot become a field"
    stacked = f"another tile lies under the {tile} on {what.upper()}"
    return _kept_off(player, FIELD, space) or stacked


def fence_rule(state: State, player: Player, what: str, effect: Effect) -> str:
    yard = player.farmyard
    spaces = spaces_named(what, yard)
    if not spaces:
        return "name the spaces of one pasture, from A1 to E3, as in 'fence D1 E1'"
    if contents := _contents(player, spaces, tiles_only=True):
        return f"{contents}, which cannot be fenced in"
    if len(yard.grid.regions(spaces)) > 1:
        return "the spaces of a pasture must be adjacent to each other"
    border = yard.grid.border(spaces)
    new, left = size(border & ~yard.fences), fences_left(player)
    if len(yard.grid.regions(spaces, yard.fences)) > 1:
        return "a fence already runs between these spaces, and fences are never taken down"
    if not new:
        return "these spaces are already a pasture"
    if new > left:
        return f"it takes {new} fences, and only {left} of the player's {MAX_FENCES} are left"
    if not spaces & pasture_anchor(yard, not applies(player, SEPARATE_PASTURES)):
        return "a new pasture must be adjacent to another pasture"
    if reason := _kept_off(player, FENCING, spaces):
        return reason
    paid_up = effect.before.fences if isinstance(effect, MoreFences) else yard.fences
    unpaid = billed(player, yard.grid, yard.fences & ~paid_up)
    more = billed(player, yard.grid, (yard.fences | border) & ~paid_up) - unpaid
    most = fences_affordable(state, player) - unpaid
    fences = "lines of fences" if applies(player, FENCES_BY_THE_LINE) else "fences"
    return f"it takes {more} {fences}, and the player can pay for {most}" if more > most else ""


def _contents(player: Player, spaces: int, tiles_only: bool = False) -> str:
    """Say what is in the way on one of these spaces."""
    yard = player.farmyard
    kinds = {"a room": yard.rooms, "a field": yard.fields, "a forest": yard.forests}
    kinds |= {"a moor": yard.moors, "blocked": yard.blocked}
    if not tiles_only:
        kinds |= {"in a pasture": yard.pastured, "taken by a stable": yard.stables}
    for kind, mask in kinds.items():
        if found := mask & spaces:
            return f"{yard.grid.phrase(found & -found)} is {kind}"
    return ""


def _kept_off(player: Player, what: str, spaces: int) -> str:
    """Return the card or house rule that keeps a piece off all of these spaces, or ""."""
    for rule in player.abilities.of(SiteRule):
        if rule.what == what and not rule.change(player, spaces):
            return quoted(rule)
    return ""
