"""Crops on field tiles and on cards that are fields."""

from __future__ import annotations

from typing import Final

from farmcalc.rules.card import Ability
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import GRAIN, NAMES, VEGETABLES, amount_of, some
from farmcalc.rules.grid import members, size

SOWN: Final = {GRAIN: 3, VEGETABLES: 2}  # what a field holds once it is sown


class FieldCard(Ability):
    """The card is a field for these crops. What lies on it belongs to its owner."""

    def __init__(self, *crops: int, text: str = "") -> None:
        kinds = " or ".join([NAMES[crop] for crop in crops])
        super().__init__(text or f"counts as a field, for {kinds}")
        self.crops = list(crops)


class SowingUnused(Ability):
    """So many unused farmyard spaces may hold crops. They are no fields, and stay unused."""

    def __init__(self, spaces: int) -> None:
        super().__init__(f"you may sow on up to {spaces} unused spaces, which stay unused")
        self.spaces = spaces


class ExtraReaping(Ability):
    """In the field phase, each field of this crop may give one more."""

    def __init__(self, crop: int) -> None:
        super().__init__(f"each {NAMES[crop]} field may yield 1 more in the field phase")
        self.crop = crop


class Transplanting(Ability):
    """At any time, a crop may move from a field that holds several to an empty field."""

    def __init__(self) -> None:
        super().__init__("at any time, move a crop from a field with 2 or more to an empty field")


class Plot:
    """A place where crops grow: a farmyard space, or a card if `space` is -1."""

    __slots__ = ("amount", "card", "crop", "name", "space")

    def __init__(
        self, name: str, space: int, card: FieldCard | None, crop: int, amount: int
    ) -> None:
        self.name = name
        self.space = space
        self.card = card
        self.crop = crop
        self.amount = amount

    def takes(self, crop: int) -> bool:
        return self.card is None or crop in self.card.crops


def planted_plots(farm: FarmState) -> list[Plot]:
    names = farm.farmyard.grid.names
    plots = [Plot(names[space], space, None, crop, n) for space, crop, n in farm.farmyard.crops]
    for field in farm.abilities.of(FieldCard):
        for crop, amount in farm.on_cards.get(field.card.id, ()):
            plots.append(Plot(field.card.name, -1, field, crop, amount))
    return plots


def empty_plots(farm: FarmState) -> list[Plot]:
    yard = farm.farmyard
    plots = [Plot(yard.grid.names[i], i, None, -1, 0) for i in members(yard.empty_fields())]
    for field in farm.abilities.of(FieldCard):
        if not farm.on_cards.get(field.card.id):
            plots.append(Plot(field.card.name, -1, field, -1, 0))
    return plots


def sown_outside_fields(farm: FarmState) -> int:
    """Return the farmyard spaces that hold crops without being fields."""
    yard = farm.farmyard
    return sum([1 << space for space, _, _ in yard.crops]) & ~yard.fields


def sowable_plots(farm: FarmState) -> list[Plot]:
    """Return the empty fields, and whatever else a card lets the farm sow."""
    plots = empty_plots(farm)
    yard = farm.farmyard
    for sowing in farm.abilities.of(SowingUnused):
        sown = sown_outside_fields(farm)
        if size(sown) < sowing.spaces:
            plots += [
                Plot(yard.grid.names[i], i, None, -1, 0) for i in members(yard.unused & ~sown)
            ]
    return plots


def planted_fields(farm: FarmState) -> list[Plot]:
    """Return the planted plots that are fields: tiles or cards."""
    fields = farm.farmyard.fields
    return [plot for plot in planted_plots(farm) if plot.space < 0 or fields >> plot.space & 1]


def plant(farm: FarmState, plot: Plot, crop: int, amount: int) -> None:
    """Make a plot hold exactly that many crops."""
    if plot.card is None:
        farm.farmyard = farm.farmyard.with_crop(plot.space, crop, amount)
    else:
        farm.put_on_card(plot.card.card.id, some(crop, amount))


def fields_of(farm: FarmState, crop: int) -> int:
    """Return how many fields, tiles or cards, hold this crop."""
    return len([plot for plot in planted_fields(farm) if plot.crop == crop])


def crop_count(farm: FarmState, crop: int) -> int:
    """Return how much of a crop there is in the supply and in fields together."""
    return farm.goods[crop] + growing(farm, crop)


def growing(farm: FarmState, crop: int) -> int:
    """Return how much of a crop is still to be harvested."""
    total = 0
    for _, good, amount in farm.farmyard.crops:
        if good == crop:
            total += amount
    for field in farm.abilities.of(FieldCard):
        total += amount_of(farm.on_cards.get(field.card.id, ()), crop)
    return total


def reap(farm: FarmState) -> list[int]:
    """Take one crop off every planted plot, and return their kinds. The caller stores them."""
    reaped = []
    yard = farm.farmyard
    if yard.crops:
        reaped = [crop for _, crop, _ in yard.crops]
        left = [(space, crop, amount - 1) for space, crop, amount in yard.crops if amount > 1]
        farm.farmyard = yard.changed(crops=tuple(left))
    for field in farm.abilities.of(FieldCard):
        for crop, amount in farm.on_cards.get(field.card.id, ()):
            reaped.append(crop)
            farm.put_on_card(field.card.id, some(crop, amount - 1))
    return reaped
