"""Finds the rule that a move breaks, or else says what the player could do."""

from __future__ import annotations

import difflib

from farmcalc.engine.building import Renovate
from farmcalc.engine.state import State
from farmcalc.engine.turns import Turn
from farmcalc.move_texts import matching, plain
from farmcalc.refusals.actions import obstacle
from farmcalc.refusals.board import space_rule, special_rule
from farmcalc.refusals.cards import card_rule
from farmcalc.refusals.decision import (
    ACTIONS,
    all_spaces,
    offering,
    other_price,
    parsed,
    space_named,
    special_actions,
    within,
)
from farmcalc.refusals.farmyard import SITES, TILES, fence_rule, site_rule, tile_rule
from farmcalc.refusals.goods import goods_rule, sowing_rule
from farmcalc.rules.goods import NAMES, STONE

_MOST_SHOWN = 6


def why_illegal(state: State, text: str) -> str:
    """Name the rule that forbids a move now."""
    frame = state.stack
    if frame is None:
        return "the game is over"
    text = text[:200]
    player = state.players[frame.seat]
    if is_asked_for(state, text):
        if special := special_rule(state, player, text):
            return special
        space = space_named(state, text)
        reason = space_rule(state, player, space) if space else broken_rule(state, frame.seat, text)
        if reason := reason or other_price(state, text):
            return reason
    entry = state.log
    while entry is not None and entry.forced:
        if matching([entry.move], text):
            return "it was the only legal move, and so it has been made already"
        entry = entry.previous
    question = frame.effect.text
    optional = question.startswith("you may ")
    task = question.removeprefix("you ") if optional else f"is to {question}"
    return f"{player.name} {task.replace('your ', 'their ')}; {_advice(state, text)}"


def is_asked_for(state: State, text: str) -> bool:
    """Say whether a move is of a kind that the open decision is about."""
    if state.stack is None:
        return False
    if space_named(state, text) or special_actions(state, text):
        return any(isinstance(effect, Turn) for effect in within(state.stack.effect))
    verb = parsed(text)[0]
    offered = {move.verb.partition(" ")[0] for move in state.legal}
    return verb in offered or verb in ("cook", "eat", "exchange") or bool(offering(state, verb))


def broken_rule(state: State, seat: int, text: str, sites_only: bool = False) -> str:
    """Return the rule that a player would break even if it were their move, or ""."""
    player = state.players[seat]
    verb, what = parsed(text)
    if verb in SITES and what and (reason := site_rule(player, verb, what)):
        return reason
    if verb in TILES and what and (reason := tile_rule(player, verb, what)):
        return reason
    if sites_only:
        return ""
    own = state.stack is not None and state.stack.seat == seat
    effects = (offering(state, verb) if own else []) or list(ACTIONS.get(verb, ()))
    if verb in ("play", "build"):
        return card_rule(state, player, what, effects)
    if verb == "fence":
        return fence_rule(state, player, what, effects[0])
    if verb == "sow" and (reason := sowing_rule(player, what)):
        return reason
    if verb == "renovate" and player.house != STONE and what == f"to {NAMES[player.house]}":
        return f"the house is already of {NAMES[player.house]}"
    if verb == "renovate" and what == "to stone" and Renovate().materials(player)[-1:] != [STONE]:
        return obstacle(state, player, effects[0]) or "a wooden house must become clay first"
    if verb in ("bake", "cook", "eat", "release", "exchange"):
        return goods_rule(state, player, verb, what, plain(text))
    if verb == "draft":
        return "that card is not among those to draft from"
    return obstacle(state, player, effects[0]) if effects else ""


def _advice(state: State, text: str) -> str:
    legal = [str(move) for move in state.legal]
    others = [space.name for space in all_spaces(state)] if state.working else []
    by_words = {plain(name): name for name in [*others, *legal]}
    close = difflib.get_close_matches(plain(text), by_words, 1, 0.8)
    if close and close[0] != plain(text):
        return f"did you mean {by_words[close[0]]!r}?"
    more = f" and {len(legal) - _MOST_SHOWN} more" if len(legal) > _MOST_SHOWN else ""
    return f"the legal moves are: {'; '.join(legal[:_MOST_SHOWN])}{more}"
