"""Plowing, sowing and baking."""

from __future__ import annotations

from farmcalc.engine.effect import FARM, NO, YES, Effect, Move
from farmcalc.engine.events import BAKE, PLOW, SOW, Cause, Event
from farmcalc.engine.flow import Repeated
from farmcalc.engine.player import Player
from farmcalc.engine.prices import FIELD, FREE, can_afford
from farmcalc.engine.sites import placements, reshape, sites
from farmcalc.engine.state import State
from farmcalc.engine.transfers import gain, pay
from farmcalc.engine.triggers import fire
from farmcalc.engine.widening import wider_moves, wider_outlook
from farmcalc.rules.crops import SOWN, FieldCard, SowingUnused, plant, sowable_plots
from farmcalc.rules.exchanges import Baking, baking_rates
from farmcalc.rules.goods import CROP_MASK, CROPS, FOOD, GRAIN, NAMES, some


class Plow(Effect):
    def __init__(self) -> None:
        super().__init__("plow 1 field", fallible=True, wants=FARM | 1 << FOOD)

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        able = can_afford(player, player.pricing.prices(state, player, FIELD, FREE))
        return YES if able and sites(player, FIELD) else wider_outlook(self, state, player, cause)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        wider = wider_moves(self, state, player, cause)
        if wider is not None:
            return wider
        prices = player.pricing.prices(state, player, FIELD, FREE)
        return placements(self, player, cause, "plow", FIELD, prices)

    def perform(self, state: State, player: Player, move: Move) -> None:
        pay(state, player, move.paid, move.cause)
        before = player.farmyard
        reshape(state, player, before.changed(fields=before.fields | move.where))
        if PLOW in state.listeners:
            fire(state, Event(PLOW, player.seat, move.cause.space, before=before))


class Sow(Repeated):
    """With `there`, only on the farmyard spaces that are the amount of the event behind it."""

    def __init__(self, limit: int = 0, crops: list[int] = CROPS, there: bool = False) -> None:
        kinds = "" if crops == CROPS else f" {' or '.join([NAMES[crop] for crop in crops])}"
        fields = {0: "", 1: " on 1 field"}.get(limit, f" on up to {limit} fields")
        fields = " on that field" if there else fields
        super().__init__(f"sow{kinds}{fields}", SOW, CROP_MASK | FARM, limit)
        self.crops = crops
        self.there = there

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        for crop in self.crops:
            if player.goods[crop]:
                if player.farmyard.empty_fields() and not self.there:
                    return YES
                elsewhere = len(player.abilities.of(FieldCard)) > 0
                if elsewhere or self.there or len(player.abilities.of(SowingUnused)) > 0:
                    return YES if self.moves(state, player, cause) else NO
        return NO

    def steps(self, state: State, player: Player, cause: Cause, by: Effect) -> list[Move]:
        found = []
        for crop in self.crops:
            if not player.goods[crop]:
                continue
            for index, plot in enumerate(sowable_plots(player)):
                if self.there and (plot.space < 0 or not cause.event.amount >> plot.space & 1):
                    continue
                if plot.takes(crop):
                    move = Move(by, cause, "sow", f"{NAMES[crop]} on {plot.name}")
                    move.good = crop
                    move.amount = index
                    move.where = 0 if plot.space < 0 else 1 << plot.space
                    found.append(move)
        return found

    def take_step(self, state: State, player: Player, move: Move) -> None:
        pay(state, player, some(move.good, 1), move.cause)
        plant(player, sowable_plots(player)[move.amount], move.good, SOWN[move.good])


class Bake(Effect):
    """Grain goes into the best ovens first: a worse rate would only throw food away."""

    def __init__(self) -> None:
        super().__init__("bake bread", fallible=True, wants=1 << GRAIN)

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        return YES if player.goods[GRAIN] and player.abilities.of(Baking) else NO

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        food = 0
        for index, rate in enumerate(baking_rates(player, player.goods[GRAIN])):
            food += rate
            move = Move(self, cause, "bake", f"{index + 1} grain")
            move.gloss = f" into {food} food"
            move.amount = index + 1
            found.append(move)
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        if BAKE in state.listeners:
            fire(state, Event(BAKE, player.seat, move.cause.space, amount=move.amount))
        pay(state, player, some(GRAIN, move.amount), move.cause)
        gain(state, player, some(FOOD, sum(baking_rates(player, move.amount))), move.cause)
