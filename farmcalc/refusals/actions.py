"""Why an action cannot be carried out at all, or cannot be paid for."""

from __future__ import annotations

from farmcalc.engine.building import (
    BuildRooms,
    BuildStables,
    GrowFamily,
    Renovate,
    people_in_supply,
)
from farmcalc.engine.effect import NO, Effect
from farmcalc.engine.events import THE_RULES
from farmcalc.engine.farming import Bake, Plow, Sow
from farmcalc.engine.pastures import BuildFences, fences_affordable, fences_left
from farmcalc.engine.player import Player
from farmcalc.engine.playing import PlayCard
from farmcalc.engine.prices import FIELD, FREE, GROWING, ROOM, STABLE, Prices, can_afford
from farmcalc.engine.sites import sites
from farmcalc.engine.state import State
from farmcalc.engine.terrain import Clear, Reclaim, visible
from farmcalc.rules.card import OCCUPATION, Ability
from farmcalc.rules.crops import sowable_plots
from farmcalc.rules.exchanges import Baking
from farmcalc.rules.farm import MAX_PEOPLE
from farmcalc.rules.farmyard import MAX_STABLES
from farmcalc.rules.goods import CROPS, GRAIN, STONE, phrase
from farmcalc.rules.grid import size
from farmcalc.rules.housing import living_space


def obstacle(state: State, player: Player, effect: Effect) -> str:
    """Return why no move at all of this kind can be made, or ""."""
    if isinstance(effect, BuildRooms):
        if not sites(player, ROOM):
            return "no unused space adjoins the house"
        return cost_rule(player, "a room", effect.prices(state, player))
    if isinstance(effect, BuildStables):
        if not sites(player, STABLE):
            return no_stable(player) or "there is no space for a stable"
        return cost_rule(player, "a stable", effect.prices(state, player))
    if isinstance(effect, Renovate):
        if not (materials := effect.materials(player)):
            stone = player.house == STONE
            return "a stone house cannot be renovated" if stone else "a card forbids renovating"
        prices = [price for each in materials for price in effect.prices(state, player, each)]
        return cost_rule(player, "the renovation", tuple(prices))
    if isinstance(effect, GrowFamily):
        if people_in_supply(player) <= 0:
            away = ", counting those on cards" * (player.people < MAX_PEOPLE)
            return f"a family has at most {MAX_PEOPLE} people{away}"
        if effect.needs_room and (room := living_space(player)) <= player.people:
            return f"the house has no free room ({player.people} people, room for {room})"
        return cost_rule(player, "a child", player.pricing.prices(state, player, GROWING, FREE))
    if isinstance(effect, Plow):
        if not sites(player, FIELD):
            return "no unused space adjoins a field"
        return cost_rule(player, "a field", player.pricing.prices(state, player, FIELD, FREE))
    if isinstance(effect, Sow):
        if not any(player.goods[crop] for crop in CROPS):
            return "the player has no crop to sow"
        return "" if sowable_plots(player) else "the player has no empty field"
    if isinstance(effect, Bake):
        if not player.abilities.of(Baking):
            return "baking takes an improvement that bakes"
        return "" if player.goods[GRAIN] else "the player has no grain to bake"
    if isinstance(effect, BuildFences) and effect.outlook(state, player, THE_RULES) == NO:
        left, most = fences_left(player), fences_affordable(state, player)
        return f"no pasture can be made with {left} fences left and the means for {most}"
    if isinstance(effect, Clear | Reclaim) and not visible(player.farmyard, effect.tile):
        return f"the farm has no {effect.tile}"
    if isinstance(effect, Reclaim) and not effect.sites(player):
        return f"no open {effect.tile} is adjacent to a field"
    if isinstance(effect, PlayCard):
        kind = effect.kind if effect.kind == OCCUPATION else f"{effect.kind} improvement"
        if not (cards := effect.candidates(state, player)):
            return f"there is no {kind} to {effect.verb}"
        if effect.kind == OCCUPATION:
            return cost_rule(player, "an occupation", effect.prices(state, player, cards[0]))
        return f"the player can afford no {kind} whose prerequisite is met"
    return ""


def cost_rule(player: Player, what: str, prices: Prices) -> str:
    if can_afford(player, prices):
        return ""
    if not prices:
        return f"a card in play rules out {what}"
    kinds = sorted({good for price in prices for good, amount in price if amount > 0})
    has = phrase(tuple((good, player.goods[good]) for good in kinds))
    return f"{what} costs {' or '.join(map(phrase, prices))}, and the player has {has}"


def no_stable(player: Player) -> str:
    all_built = size(player.farmyard.stables) >= MAX_STABLES
    return f"a farm has at most {MAX_STABLES} stables" if all_built else ""


def quoted(rule: Ability) -> str:
    return f"{rule.card.name or 'a rule of this game'} says: {rule.text}"
