"""The minor improvements M032-M051 of Farmers of the Moor: the farmyard."""

from farmcalc import vocabulary as v
from farmcalc.cards.table import DECLARED, card
from farmcalc.engine.building import InsteadOfRenovating
from farmcalc.engine.conversions import AnyTime
from farmcalc.engine.effect import FARM
from farmcalc.engine.events import ROOMS
from farmcalc.engine.flow import Condition
from farmcalc.engine.player import Player
from farmcalc.engine.playing import discard
from farmcalc.engine.sites import reshape, sites
from farmcalc.engine.special_actions import (
    CUT_PEAT,
    SLASH_AND_BURN,
)
from farmcalc.engine.state import State
from farmcalc.engine.terrain import FOREST, MOOR, Reclaim, single_forests
from farmcalc.engine.triggers import Trigger
from farmcalc.rules import leeway
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import (
    BOAR,
    CATTLE,
    HORSES,
    NOTHING,
    WOOD,
    goods,
    mask_of,
)
from farmcalc.rules.grid import size
from farmcalc.rules.housing import AnimalRoom, Lodging, Pen
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.rules.upkeep import Heating
from farmcalc.vocabulary import (
    after_using,
    in_rounds,
    may,
    on,
    on_play,
    schedule,
    uses,
    when,
)
from farmcalc.vocabulary.costs import other_price
from farmcalc.vocabulary.effects import only_if
from farmcalc.vocabulary.farmyard import (
    Extend,
    OnSpace,
    UpTo,
    change_space,
    fence_in,
    lay,
    lay_field,
)
from farmcalc.vocabulary.guest_animals import guest_animals
from farmcalc.vocabulary.moor import (
    PLOWING_SPACES,
    OncePerPerson,
    Separately,
    holding,
    takes,
)


def _hut_to_room(state: State, player: Player, space: int) -> None:
    discard(state, player, DECLARED["M032"])
    reshape(state, player, player.farmyard.changed(rooms=player.farmyard.rooms | space))


_HUT_TO_ROOM = OnSpace(
    "discard this to add a room to a wooden house for free",
    "trade Peat Hut for room",
    lambda player, _: sites(player, v.ROOM) if player.house == WOOD else 0,
    _hut_to_room,
)
card(
    "M032",
    "Peat Hut",
    Lodging(),
    # The hut is no part of the house, so nothing that warms the house warms it.
    Heating("takes 1 fuel of its own to heat", lambda _, fuel: max(fuel, 0) + 1, order=3),
    InsteadOfRenovating(_HUT_TO_ROOM),
)
card(
    "M033",
    "Night Pasture",
    AnimalRoom(
        "holds 3 of your animals, of any kinds",
        lambda _, pens: [*pens, Pen("Night Pasture", 3, mixed=True)],
    ),
    UnmodelledHarvest("guests' animals bear on breeding"),
    *guest_animals("Night Pasture"),
)


def _home_wood(farm: FarmState, pens: list[Pen]) -> list[Pen]:
    forests, kinds = farm.farmyard.forests, mask_of([BOAR, CATTLE, HORSES])
    woods = Pen("Home Wood", size(forests), kinds, mixed=True, spaces=forests)
    return [*pens, woods] if forests else pens


def _horse_trough(farm: FarmState, pens: list[Pen]) -> list[Pen]:
    trough = Pen("Horse Trough", 2, mask_of([HORSES]))
    return [*pens, trough] if farm.farmyard.room_sites() else pens


card("M034", "Home Wood", AnimalRoom("each forest space holds 1 animal, but no sheep", _home_wood))
card(
    "M035",
    "Horse Trough",
    AnimalRoom("one unused space beside the house holds 2 horses", _horse_trough),
)
card(
    "M036",
    "Peat Moss",
    other_price(
        "a wooden room costs 3 wood + 1 reed",
        (v.ROOM,),
        lambda purchase: goods(wood=3, reed=1) if purchase.player.house == WOOD else None,
    ),
)
_TWO_ROOMS = Trigger("when you build 2 or more rooms", ROOMS, test=lambda _, __, e: e.amount >= 2)
card("M037", "Building Plan", on(_TWO_ROOMS, may(v.build_stables(2, NOTHING))))
_RESERVE = fence_in(
    "fence in a forest or moor beside a pasture, for free",
    lambda yard: (yard.forests | yard.moors) & yard.grid.around(yard.pastured),
)
card(
    "M038",
    "Nature Reserve",
    Leeway(leeway.FENCED_TILES, 1),
    on_play(_RESERVE),
)
_PASTURE_APART = fence_in(
    "fence in a space that touches no pasture, for free",
    lambda yard: (
        yard.grid.everywhere & ~(yard.tiles | yard.pastured | yard.grid.around(yard.pastured))
    ),
)
card(
    "M039",
    "Special Pasture",
    Leeway(leeway.LOOSE_PASTURES, 1),
    on_play(_PASTURE_APART),
)
_LAST_MOOR = Condition("it is your only one", lambda _, player: size(player.farmyard.moors) == 1)
card(
    "M040",
    "Moor Fire",
    UnmodelledHarvest("the last moor can become a field at any time"),
    AnyTime(only_if(_LAST_MOOR, Reclaim(MOOR)), FARM),
)
_OX_PLOW = when(holding(cattle=1), may(v.plow()))
card(
    "M041",
    "Cattle Collar",
    on(after_using(PLOWING_SPACES), _OX_PLOW),
    on(takes(SLASH_AND_BURN), _OX_PLOW),
)
_DRAIN = may(OncePerPerson(Reclaim(MOOR)))
card(
    "M042",
    "Deep Plow",
    on_play(may(lay(MOOR))),
    on(uses(PLOWING_SPACES), _DRAIN),
    on(after_using(PLOWING_SPACES), _DRAIN, "you may do that after the action instead"),
)
_WILD_FIELD = lay_field(
    "put a field on an unused space that touches no field",
    lambda yard: yard.unused & ~yard.grid.around(yard.fields),
)
card(
    "M043",
    "Wild Fields",
    Leeway(leeway.LOOSE_FIELDS, 2),
    on_play(UpTo(2, _WILD_FIELD)),
)
card("M044", "Swamp", on_play(schedule(in_rounds(12), may(lay(MOOR)))))
card("M045", "Tree Nursery", on_play(schedule(in_rounds(12, 13), may(lay(FOREST)))))
_THICKEN = change_space(
    "put a second forest on a forest",
    "thicken",
    single_forests,
    lambda yard, space: yard.changed(buried_forests=yard.buried_forests | space),
)
card(
    "M046",
    "Thicket",
    Leeway(leeway.BURIED_FORESTS, 2),
    on_play(UpTo(2, _THICKEN)),
)
_COVER = change_space(
    "put a forest on a moor",
    "cover",
    lambda yard: yard.moors,
    lambda yard, space: yard.changed(
        forests=yard.forests | space,
        moors=yard.moors & ~space,
        buried_moors=yard.buried_moors | space,
    ),
)
card(
    "M047",
    "Bog Forest",
    Leeway(leeway.BURIED_MOORS, UNLIMITED),
    on_play(UpTo(None, _COVER)),
)
card(
    "M048",
    "Forest Swamp",
    on(takes(CUT_PEAT), schedule(v.rounds_ahead(4), Separately(may(lay(FOREST))))),
)
_SURVEYED_FIELD = lay_field("put down a field", lambda yard: yard.field_sites())
card(
    "M049",
    "Surveyor's Map",
    on_play(schedule(in_rounds(11), may(_SURVEYED_FIELD))),
    on_play(schedule(in_rounds(12), may(lay(MOOR)))),
    on_play(schedule(in_rounds(13), may(lay(FOREST)))),
)
card(
    "M050",
    "Farm Extension",
    Leeway(leeway.EXTRA_SPACES, 2),
    on_play(Extend()),
)
card(
    "M051",
    "Moor Enclosures",
    Leeway(leeway.EXTRA_SPACES, 2),
    on_play(Extend(MOOR)),
)
