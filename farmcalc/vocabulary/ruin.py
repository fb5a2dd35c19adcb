"""Words for cards that destroy what stands on a farmyard."""

from __future__ import annotations

from farmcalc.engine.building import MATERIALS, InsteadOfRenovating
from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.permits import NO_RENOVATION, RuleChange
from farmcalc.engine.player import Player
from farmcalc.engine.sites import reshape
from farmcalc.engine.state import State
from farmcalc.engine.transfers import pay, rehouse
from farmcalc.rules.card import RULE, Card
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import WOOD, covers, goods
from farmcalc.rules.grid import members
from farmcalc.rules.housing import HOUSE, AnimalRoom

_NEW_HOUSE = goods(wood=2, reed=1)


def pairs(yard: Farmyard, spaces: int) -> list[int]:
    """Return each two adjacent spaces among these."""
    return [
        1 << first | 1 << second
        for first in members(spaces)
        for second in members(yard.grid.neighbours[first] & spaces)
        if first < second
    ]


class _Rebuild(Effect):
    def __init__(self) -> None:
        super().__init__("build 2 wooden rooms for 2 wood + 1 reed", False, True, MATERIALS)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        yard = player.farmyard
        found = []
        for pair in pairs(yard, yard.unused) if covers(player.goods, _NEW_HOUSE) else ():
            found.append(Move(self, cause, "rebuild", yard.grid.phrase(pair), _NEW_HOUSE))
            found[-1].amount = pair
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        pay(state, player, move.paid, move.cause)
        player.remove_abilities(_HOMELESS)
        reshape(state, player, player.farmyard.changed(rooms=move.amount))


_HOMELESS = Card(
    "no house",
    "",
    RULE,
    (
        RuleChange(NO_RENOVATION),
        InsteadOfRenovating(_Rebuild()),
        AnimalRoom("", lambda _, pens: [pen for pen in pens if pen.place != HOUSE], order=9),
    ),
)


def _fences_left(yard: Farmyard, spaces: int) -> int:
    """Return the fences that stay when these spaces are razed: a pasture goes as a whole."""
    border = yard.grid.border
    of_pastures = razed = kept = 0
    for pasture in yard.pastures:
        of_pastures |= border(pasture)
    for region in yard.grid.enclosures(yard.fences):
        if region in yard.pastures or border(region) & ~of_pastures:
            if region & spaces:
                razed |= border(region)
            else:
                kept |= border(region)
    return yard.fences & ~razed | kept


def raze(state: State, player: Player, spaces: int, block: bool) -> None:
    """Clear farmyard spaces. With `block` they count as used, and nothing more can go there."""
    yard, rest = player.farmyard, ~spaces
    if yard.rooms and not yard.rooms & rest:
        player.house = WOOD
        player.add_abilities(_HOMELESS)
    cleared = Farmyard(
        yard.grid,
        rooms=yard.rooms & rest,
        fields=yard.fields & rest,
        stables=yard.stables & rest,
        fences=_fences_left(yard, spaces),
        crops=tuple(crop for crop in yard.crops if not spaces >> crop[0] & 1),
        forests=yard.forests & rest,
        moors=yard.moors & rest,
        blocked=yard.blocked | spaces * block,
        buried_forests=yard.buried_forests & rest,
        buried_moors=yard.buried_moors & rest,
    )
    player.farmyard = cleared
    rehouse(state, player)
    player.farmyard = yard
    reshape(state, player, cleared)
