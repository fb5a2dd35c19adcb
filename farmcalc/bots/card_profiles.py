"""What a card is good for, as far as its declaration shows.

The figures are rough on purpose: they only sort effects into kinds and sizes, and the network
learns in self-play what each kind is worth. This is all that a bot knows of a user's own card.
"""

import re
from functools import cache

from farmcalc.engine import events
from farmcalc.engine.effect import Effect
from farmcalc.engine.flow import Condition, EachPlayer, Either, If, Limited
from farmcalc.engine.playing import OnPlay, Requires
from farmcalc.engine.prices import PriceRule
from farmcalc.engine.state import State
from farmcalc.engine.supply import Gain, Pay, Schedule
from farmcalc.engine.triggers import OTHERS, YOU, Listener, Trigger
from farmcalc.game import Game
from farmcalc.rules.bonuses import Bonus, GoodsBonus, PenBonus
from farmcalc.rules.card import Card
from farmcalc.rules.exchanges import Exchange, Pile, UsageCounters
from farmcalc.rules.goods import (
    ANIMALS,
    BUILDING_RESOURCES,
    CROPS,
    FOOD,
    FUEL,
    POINTS,
    STONE,
    Goods,
)
from farmcalc.rules.upkeep import HarvestIncome
from farmcalc.setups.boards import EXTENSIONS, MAIN_BOARD, STAGES

FOODS, RESOURCES, SEEDS, LIVESTOCK, SCORE, ACTIONS, SAVINGS, EXCHANGES, OTHER = range(9)
CHANNELS = 9
_CHANNEL = {
    FOOD: FOODS,
    FUEL: RESOURCES,
    POINTS: SCORE,
    **dict.fromkeys(BUILDING_RESOURCES, RESOURCES),
    **dict.fromkeys(CROPS, SEEDS),
    **dict.fromkeys(ANIMALS, LIVESTOCK),
}
_SPACES = [*MAIN_BOARD, *EXTENSIONS[4], *(space for stage in STAGES for space in stage)]
# The spaces at which cards add up, so that a player keeps coming back to them.
HAUNTS = [
    next(space for space in _SPACES if space.name == name)
    for name in (
        "Day Laborer", "Grain Seeds", "Fishing", "Traveling Players", "Farmland", "Forest",
        "Clay Pit", "Reed Bank", "Resource Market", "Western Quarry", "Sheep Market",
        "Cattle Market",
    )
]  # fmt: skip
_ACTION_WORTH = 3  # goods
_EVERY_ROUND = (events.ROUND_START, events.WORK_START, events.RETURN_HOME, events.ROUND_END)
_DEED_RATE = 0.15  # a deed, or the use of one space, comes about twice a game
_HARVEST_RATE = 6 / 14


class Profile:
    """By channel: what the card brings `each_round`, and what it brings `at_once`."""

    def __init__(self) -> None:
        self.each_round = [0.0] * CHANNELS
        self.at_once = [0.0] * CHANNELS
        self.hurdles = 0.0  # its price and prerequisites
        self.occupations_needed = 0
        self.prerequisites: list[Condition] = []
        self.awaited: list[Condition] = []  # what must hold for its effects to happen
        self.awaits_house = False  # A stone house would meet one of those conditions.
        self.awaits_land = False  # A full farmyard would.
        self.haunts = [0.0] * len(HAUNTS)  # about how many goods it adds to each
        # What it brings each round while a lasting condition holds, such as a stone house.
        self.conditional: list[tuple[Condition, list[float]]] = []


@cache
def profile(card: Card) -> Profile:
    found = Profile()
    lasting = found.each_round
    for ability in card.abilities:
        if isinstance(ability, Listener | OnPlay) and isinstance(ability.effect, If):
            found.awaited.append(ability.effect.condition)
        if isinstance(ability, Listener):
            _add(lasting, ability.effect, _rate(ability.trigger))
            _add_haunts(found.haunts, ability)
            if isinstance(ability.effect, If) and ability.trigger.kinds[0] == events.ROUND_START:
                found.conditional.append((ability.effect.condition, [0.0] * CHANNELS))
                _add(found.conditional[-1][1], ability.effect.inner, 1)
        elif isinstance(ability, OnPlay):
            _add(found.at_once, ability.effect, 1)
        elif isinstance(ability, Requires):
            found.hurdles += 2
            found.prerequisites.append(ability.condition)
        elif isinstance(ability, HarvestIncome):
            lasting[FOODS] += _HARVEST_RATE
        elif isinstance(ability, PriceRule):
            lasting[SAVINGS] += _DEED_RATE * len(ability.what)
        elif isinstance(ability, Exchange | Pile | UsageCounters):
            lasting[EXCHANGES] = _DEED_RATE
        elif isinstance(ability, Bonus | GoodsBonus | PenBonus):
            found.at_once[SCORE] += 1
            lasting[SCORE] += _DEED_RATE
        else:
            lasting[OTHER] += _DEED_RATE
    found.at_once[SCORE] += card.points
    if needed := re.fullmatch(r"(?:exactly )?(\d) occupations?", card.prerequisite):
        found.occupations_needed = int(needed[1])
    found.hurdles += min((sum(n for _, n in price) for price in card.prices), default=3)
    _find_aims(found)
    return found


def _add_haunts(haunts: list[float], listener: Listener) -> None:
    trigger = listener.trigger
    if trigger.spaces is not None and trigger.by != OTHERS:
        channels = [0.0] * CHANNELS
        _add(channels, listener.effect, 1)
        worth = max(1, sum(channels) + (_ACTION_WORTH - 1) * channels[ACTIONS])
        for index, space in enumerate(HAUNTS):
            haunts[index] += worth * trigger.covers(space)


def _find_aims(found: Profile) -> None:
    """Try the card's conditions on the farms that take a plan of several rounds."""
    state = _midgame()
    start = state.players[0]
    renovated, full = start.copy(), start.copy()
    renovated.house = STONE
    full.farmyard = full.farmyard.changed(blocked=full.farmyard.unused)
    for condition in found.prerequisites + found.awaited:
        if not condition.test(state, start):
            found.awaits_house |= bool(condition.test(state, renovated))
            found.awaits_land |= bool(condition.test(state, full))


def _rate(trigger: Trigger) -> float:
    """Return about how often a round the trigger fires."""
    if trigger.kinds[0] in _EVERY_ROUND:
        return 1
    spaces = 1 if trigger.spaces is None else sum(map(trigger.spaces, _SPACES))
    return min(1, _DEED_RATE * max(1, spaces) * (1 if trigger.by == YOU else 3))


@cache
def _midgame() -> State:
    state = Game(4, seed=0, round=7).state
    state.players[0].people = 3
    return state


def _typical(gain: Gain) -> Goods:
    """Return what a gain comes to in the middle of a game, if that can be told."""
    try:
        return gain.goods_for(_midgame(), _midgame().players[0], events.THE_RULES)
    except Exception:  # It may count on an event, or on the card being in play.
        return ()


def _add_goods(channels: list[float], items: Goods, times: float) -> None:
    for good, amount in items:
        channels[_CHANNEL[good]] += amount * times


def _add(channels: list[float], effect: Effect, times: float) -> None:
    if isinstance(effect, Gain):
        items = _typical(effect)
        _add_goods(channels, items, times)
        channels[OTHER] += 0 if items else 2 * times
        return
    if isinstance(effect, EachPlayer) and effect.others:
        return
    if isinstance(effect, Pay):
        _add_goods(channels, effect.price, -times / 2)
    elif isinstance(effect, Schedule):
        times *= min(5, len(effect.rounds.numbers))
    elif isinstance(effect, Either):
        times /= len(effect.options)
    elif isinstance(effect, If | Limited):
        times /= 2
    elif not effect.parts():
        channels[ACTIONS] += times
    for part in effect.parts():
        _add(channels, part, times)
