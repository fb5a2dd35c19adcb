"""The ways in which a farm can come through the field phase."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass

from farmcalc.rules.card import Card
from farmcalc.rules.crops import (
    ExtraReaping,
    Transplanting,
    empty_plots,
    plant,
    planted_fields,
    planted_plots,
    reap,
)
from farmcalc.rules.exchanges import UsageCounters, lacking
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import KINDS, POINTS, Goods, add, bundle, name_of, phrase
from farmcalc.rules.upkeep import FIELD_PHASE, FIELD_PHASE_START, HARVEST_START, HarvestIncome

MOST_CROP_LAYOUTS = 2000


@dataclass
class Reaped:
    """A farm in or after its field phase, and what has happened so far in words."""

    farm: FarmState
    steps: list[str]

    def copy(self) -> "Reaped":
        return Reaped(self.farm.copy(), self.steps.copy())


def field_phases(farm: FarmState, round: int) -> tuple[list[Reaped], bool]:
    """Return the simplest field phase for each supply it can end in, and whether that is all."""
    layouts, complete = _crop_layouts(farm)
    found: dict[object, Reaped] = {}
    for layout in layouts:
        for start in _early_top_ups(layout):
            after = _field_phase(start, round).farm
            found.setdefault((*after.goods, *after.counters.items()), start)
    return list(found.values()), complete


def _receive(farm: FarmState, card: Card, items: Goods) -> None:
    """Put goods into the supply, and note any points with the card that gave them."""
    add(farm.goods, items)
    if farm.goods[POINTS]:
        farm.note_bonus(card.id, farm.goods[POINTS])
        farm.goods[POINTS] = 0


def _crop_layouts(farm: FarmState) -> tuple[list[Reaped], bool]:
    """Return each distinct way to spread the crops over the fields, fewest moves first."""
    waiting = deque([Reaped(farm.copy(), [])])
    layouts: dict[object, Reaped] = {}
    while waiting and len(layouts) < MOST_CROP_LAYOUTS:
        layout = waiting.popleft()
        tiles = layout.farm.farmyard.fields
        plots = [
            (plot.name if plot.card else str(tiles >> plot.space & 1), plot.crop, plot.amount)
            for plot in planted_plots(layout.farm)
        ]
        if layouts.setdefault(tuple(sorted(plots)), layout) is layout:
            waiting.extend(_crop_moves(layout))
    return list(layouts.values()), not waiting


def _crop_moves(layout: Reaped) -> Iterator[Reaped]:
    farm = layout.farm
    for spade in farm.abilities.of(Transplanting)[:1]:
        # Empty field tiles are all alike, so the first stands for them.
        targets = {plot.card: plot for plot in reversed(empty_plots(farm))}.values()
        for source in planted_fields(farm):
            for target in targets if source.amount > 1 else ():
                if target.takes(source.crop):
                    moved = layout.copy()
                    plant(moved.farm, source, source.crop, source.amount - 1)
                    plant(moved.farm, target, source.crop, 1)
                    move = f"move 1 {name_of(source.crop)} from {source.name} to {target.name}"
                    moved.steps.append(f"{spade.card}: {move}")
                    yield moved


def _early_top_ups(layout: Reaped) -> list[Reaped]:
    """Filling the supply up can give more before the harvest's own goods come in."""
    starts = [layout]
    for store in layout.farm.abilities.of(UsageCounters):
        for start in starts.copy() if store.top_up else ():
            left = min(start.farm.counter(store.card.id), store.counters)
            gain = lacking(start.farm.goods, store.trades[0][1])
            if left > 0 and gain:
                filled = start.copy()
                filled.farm.set_counter(store.card.id, left - 1)
                _receive(filled.farm, store.card, gain)
                filled.steps.append(f"{store.card}: take {phrase(gain)}")
                starts.append(filled)
    return starts


def _field_phase(start: Reaped, round: int) -> Reaped:
    farm = start.farm
    _collect(start, HARVEST_START, round)
    _collect(start, FIELD_PHASE_START, round)
    _store(start, "Reap", reap(farm))
    # An extra crop counts the same in the supply as on the field, so it is always taken.
    for scythe in farm.abilities.of(ExtraReaping):
        plots = [plot for plot in planted_fields(farm) if plot.crop == scythe.crop]
        for plot in plots:
            plant(farm, plot, plot.crop, plot.amount - 1)
        _store(start, f"{scythe.card}: reap another", [plot.crop for plot in plots])
    _collect(start, FIELD_PHASE, round)
    return start


def _store(start: Reaped, verb: str, crops: list[int]) -> None:
    counted = Counter(crops)
    if reaped := bundle([counted[good] for good in range(KINDS)]):
        add(start.farm.goods, reaped)
        start.steps.append(f"{verb} {phrase(reaped)}")


def _collect(start: Reaped, moment: str, round: int) -> None:
    for source in start.farm.abilities.of(HarvestIncome):
        if source.moment == moment and (income := source.income(start.farm, round)):
            _receive(start.farm, source.card, income)
            start.steps.append(f"{source.card}: take {phrase(income)}")
