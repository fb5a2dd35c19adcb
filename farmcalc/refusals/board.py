"""Why an action space or a special action cannot be used."""

from __future__ import annotations

from farmcalc.engine.player import Player
from farmcalc.engine.spaces import Space
from farmcalc.engine.special_actions import cards_in_play
from farmcalc.engine.state import State
from farmcalc.engine.turns import Barring, Turn
from farmcalc.refusals.actions import cost_rule, obstacle, quoted
from farmcalc.refusals.decision import other_price, special_actions, within


def space_rule(state: State, player: Player, space: Space) -> str:
    if space not in state.spaces:
        return f"the round card {space.name} has not been turned up yet"
    if space.from_round > state.round:
        return f"{space.name} opens only in round {space.from_round}"
    if not player.at_home:
        return "the player has nobody left to place"
    if state.is_closed(space):
        for seat, used in state.placed:
            if used is space:
                return f"{space.name} is occupied by a person of {state.players[seat].name}"
        links = [used.name for _, used in state.placed if space.name in used.links]
        return f"{space.name} is blocked this round{f' by the use of {links[0]}' if links else ''}"
    for barring in player.abilities.of(Barring):
        if barring.test(state, player, space):
            return quoted(barring)
    if space.open_to is not None and not space.open_to(state, player):
        return f"{space.name} is not open to this player"
    turn = state.stack.effect if state.stack else None
    if isinstance(turn, Turn) and turn.only is not None and not turn.only(space):
        return f"this extra person cannot go to {space.name}"
    parts = within(space.action) if space.action else []
    if space.action and " and/or " not in space.action.text:
        optional = [each for part in parts if not part.fallible for each in within(part)]
        parts = [part for part in parts if part not in optional]
    reasons = dict.fromkeys(filter(None, [obstacle(state, player, part) for part in parts]))
    why = "; ".join(reasons) or "the player cannot do or pay all that it takes"
    return f"a space may be used only if its action can be carried out, but {why}"


def special_rule(state: State, player: Player, text: str) -> str:
    actions = special_actions(state, text)
    if not actions or other_price(state, text):
        return ""
    if not player.unplaced:
        return "a special action takes a person who is still at home"
    for laid in cards_in_play(state):
        for action in [action for action in laid.card.actions if action in actions]:
            if not laid.face_up:
                return f"the card with {action.name} is used up for this round"
            if laid.holder == player.seat:
                return "a player cannot use the same special action card twice in a row"
            cost = cost_rule(player, action.name, (laid.price(action),))
            return cost or (obstacle(state, player, action.effect) if action.effect else "")
    return f"no special action card on the table offers {actions[0].name}"
