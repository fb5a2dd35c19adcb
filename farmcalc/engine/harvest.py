"""The three phases of a harvest. Their arithmetic is in `rules.upkeep` and `rules.crops`."""

from __future__ import annotations

from typing import Final

from farmcalc.engine.effect import ANYTHING, FARM, SKIP, Effect, Move
from farmcalc.engine.events import (
    BREED,
    BREEDING,
    FEEDING,
    HARVEST_END,
    REAP,
    THE_RULES,
    Cause,
    Event,
)
from farmcalc.engine.flow import EachPlayer
from farmcalc.engine.permits import BREEDS_LAST, applies
from farmcalc.engine.player import Player
from farmcalc.engine.rounds import Pause
from farmcalc.engine.state import State
from farmcalc.engine.transfers import RELEASE, gain, pay, releases
from farmcalc.engine.triggers import fire
from farmcalc.engine.turns import Announce
from farmcalc.rules.crops import ExtraReaping, plant, planted_fields, reap
from farmcalc.rules.goods import (
    ANIMAL_MASK,
    ANIMALS,
    FOOD,
    KINDS,
    NAMES,
    bundle,
    mask_of,
    name_of,
    some,
)
from farmcalc.rules.housing import housing
from farmcalc.rules.upkeep import (
    FIELD_PHASE,
    FIELD_PHASE_START,
    HARVEST_START,
    HarvestIncome,
    feed,
    food_needed,
    litters,
    parents,
)


class Moment(Effect):
    """A moment of the harvest: cards pay their incomes, and others react."""

    def __init__(self, moment: str) -> None:
        super().__init__(moment, automatic=True)
        self.event = Event(moment)

    def run(self, state: State, player: Player, cause: Cause) -> None:
        fire(state, self.event)
        for each in state.players:
            for source in each.abilities.of(HarvestIncome):
                if source.moment == self.event.kind:
                    gain(state, each, source.income(each, state.round), Cause(source.holder))


class Reap(Effect):
    def run(self, state: State, player: Player, cause: Cause) -> None:
        before = player.farmyard
        reaped = reap(player)
        if not reaped:
            return
        counts = [0] * KINDS
        for crop in reaped:
            counts[crop] += 1
        crops = bundle(counts)
        if REAP in state.listeners:
            fire(state, Event(REAP, player.seat, None, crops, before=before))
        for extra in player.abilities.of(ExtraReaping):
            state.push(_ReapMore(extra.crop, ()), player.seat, Cause(extra.holder))
        gain(state, player, crops, cause)


class _ReapMore(Effect):
    def __init__(self, crop: int, done: tuple[str, ...]) -> None:
        super().__init__(f"you may harvest 1 more {name_of(crop)} from each field")
        self.crop = crop
        self.done = done

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        plots = [plot for plot in planted_fields(player) if plot.crop == self.crop]
        found = [Move(self, cause, "harvest", p.name) for p in plots if p.name not in self.done]
        return [*found, SKIP]

    def perform(self, state: State, player: Player, move: Move) -> None:
        state.push(_ReapMore(self.crop, (*self.done, move.what)), player.seat, move.cause)
        for plot in planted_fields(player):
            if plot.name == move.what:
                plant(player, plot, plot.crop, plot.amount - 1)
        gain(state, player, some(self.crop, 1), move.cause)


class Feed(Effect):
    def __init__(self) -> None:
        super().__init__("feed your family", wants=ANYTHING)
        self.patient = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        move = Move(self, cause, "feed")
        move.amount = max(0, food_needed(player, state.setup.solo) - player.goods[FOOD])
        if move.amount:
            move.gloss = f", begging for {move.amount}"
        return [move]

    def run(self, state: State, player: Player, cause: Cause) -> None:
        paid = feed(player, state.setup.solo)
        if paid and state.observer is not None:
            state.observer.transfer(state, player.seat, some(FOOD, paid), -1, cause)


class Breed(Effect):
    """Animals of these kinds breed. It is a decision only if the newborns do not all fit."""

    def __init__(self, kinds: list[int] = ANIMALS) -> None:
        names = "animals" if kinds == ANIMALS else " and ".join([NAMES[kind] for kind in kinds])
        super().__init__(f"your {names} breed", automatic=True)
        self.kinds = kinds
        self.making_room = _MakeRoom(kinds)

    def run(self, state: State, player: Player, cause: Cause) -> None:
        kinds = [animal for animal in parents(player) if animal in self.kinds]
        if not kinds:
            return
        supply = player.goods.copy()
        for animal in kinds:
            supply[animal] += 1
        if housing(player).fits(supply):
            _add_newborns(state, player, mask_of(kinds), cause)
        else:
            state.push(self.making_room, player.seat, cause)


class _MakeRoom(Effect):
    """The last moment before breeding, when animals can still be cooked or let go."""

    def __init__(self, kinds: list[int]) -> None:
        super().__init__("make room for newborn animals, then breed", wants=ANYTHING)
        self.kinds = kinds
        self.patient = True

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        kinds = [animal for animal in parents(player) if animal in self.kinds]
        choices = litters(player, kinds)
        found = [] if choices == [kinds] else releases(self, player)
        for litter in choices:
            names = " + ".join([NAMES[animal] for animal in litter])
            move = Move(self, cause, "breed", names or "nothing")
            move.amount = mask_of(litter)
            found.append(move)
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        if move.verb == RELEASE:
            pay(state, player, some(move.good, 1), THE_RULES)
            state.push(self, player.seat, THE_RULES)
        else:
            _add_newborns(state, player, move.amount, move.cause)


def _add_newborns(state: State, player: Player, kinds: int, cause: Cause) -> None:
    newborns = tuple([(animal, 1) for animal in ANIMALS if kinds >> animal & 1])
    if newborns and BREED in state.listeners:
        fire(state, Event(BREED, player.seat, None, newborns))
    gain(state, player, newborns, cause)


class BreedingPhase(Effect):
    """Clockwise from this player, but for those who breed last."""

    def __init__(self) -> None:
        super().__init__("breeding phase", automatic=True)
        self.breed = Breed()

    def run(self, state: State, player: Player, cause: Cause) -> None:
        order = state.players[player.seat :] + state.players[: player.seat]
        late = [each for each in order if applies(each, BREEDS_LAST)]
        for each in reversed([each for each in order if each not in late] + late):
            state.push(self.breed, each.seat, cause)
            if BREEDING in state.listeners:
                state.push(Announce(Event(BREEDING, each.seat)), each.seat, cause)

    def parts(self) -> list[Effect]:
        return [self.breed]


REAPING: Final = EachPlayer(Reap("field phase", automatic=True))
FEED: Final = Feed()
FEEDING_PHASE: Final = EachPlayer(FEED)
BREEDING_PHASE: Final = BreedingPhase()
PHASES: Final[list[Effect]] = [
    EachPlayer(Pause("make your last exchanges before the harvest", FARM | ANIMAL_MASK)),
    Moment(HARVEST_START),
    Moment(FIELD_PHASE_START),
    REAPING,
    Moment(FIELD_PHASE),
    Announce(Event(FEEDING)),
    FEEDING_PHASE,
    BREEDING_PHASE,
    Announce(Event(HARVEST_END)),
]
