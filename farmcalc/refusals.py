"""Why a move is illegal: the rule that it breaks, in words."""

from __future__ import annotations

import difflib
import re
from collections.abc import Sequence

from farmcalc.cards.lookup import cards_named
from farmcalc.engine.building import BuildRooms, BuildStables, GrowFamily, Renovate
from farmcalc.engine.effect import Effect
from farmcalc.engine.farming import Bake, Plow, Sow
from farmcalc.engine.pastures import BuildFences, MoreFences, fences_affordable
from farmcalc.engine.player import Player
from farmcalc.engine.playing import BUILD_MAJOR, PLAY_MINOR, PlayCard, PlayOccupation, unmet
from farmcalc.engine.prices import FIELD, ROOM, STABLE, Prices, can_afford
from farmcalc.engine.sites import sites
from farmcalc.engine.spaces import Space
from farmcalc.engine.special_actions import SPECIAL_CARDS, SpecialAction, cards_in_play
from farmcalc.engine.state import State
from farmcalc.engine.terrain import FOREST, MOOR, Clear, Reclaim, visible
from farmcalc.engine.turns import Barring, Turn
from farmcalc.errors import InputError
from farmcalc.move_texts import matching, plain, spaces_named
from farmcalc.rules.card import MAJOR, OCCUPATION, Card
from farmcalc.rules.crops import empty_plots, planted_plots
from farmcalc.rules.exchanges import Baking, Exchange, baking_rates
from farmcalc.rules.farm import MAX_PEOPLE
from farmcalc.rules.farmyard import MAX_FENCES, MAX_STABLES
from farmcalc.rules.goods import CROPS, GRAIN, NAMES, STONE, good_named, phrase
from farmcalc.rules.grid import size
from farmcalc.rules.housing import living_space

_MOST_SHOWN = 6
_MOVE = re.compile(r"(?:(?P<card>[^:]+): )?(?P<verb>\S*) ?(?P<what>.*?)(?P<price> for .*)?")
# By verb, the effects that offer it. The first stands in where none is being carried out.
_ACTIONS: dict[str, tuple[Effect, ...]] = {
    "plow": (Plow(),),
    "room": (BuildRooms(),),
    "stable": (BuildStables(),),
    "fence": (BuildFences(),),
    "renovate": (Renovate(),),
    "grow": (GrowFamily(),),
    "sow": (Sow(),),
    "bake": (Bake(),),
    "play": (PLAY_MINOR,),
    "build": (BUILD_MAJOR,),
}
_SITES = {"plow": FIELD, "room": ROOM, "stable": STABLE}
_TILES = {"fell": FOREST, "burn": FOREST, "cut": MOOR, "drain": MOOR}


def why_illegal(state: State, text: str) -> str:
    """Name the rule that forbids a move now."""
    frame = state.stack
    if frame is None:
        return "the game is over"
    text = text[:200]
    player = state.players[frame.seat]
    if is_asked_for(state, text):
        if special := _special_rule(state, player, text):
            return special
        space = _space_named(state, text)
        reason = (
            _space_rule(state, player, space) if space else broken_rule(state, frame.seat, text)
        )
        if reason := reason or _other_price(state, text):
            return reason
    entry = state.log
    while entry is not None and entry.forced:
        if matching([entry.move], text):
            return "it was the only legal move, and so it has been made already"
        entry = entry.previous
    question = frame.effect.text
    task = f"may {question[8:]}" if question.startswith("you may ") else f"is to {question}"
    return f"{player.name} {task.replace('your ', 'their ')}; {_advice(state, text)}"


def is_asked_for(state: State, text: str) -> bool:
    """Say whether a move is of a kind that the open decision is about."""
    if state.stack is None:
        return False
    if _space_named(state, text) or _special_actions(state, text):
        return any(isinstance(effect, Turn) for effect in _within(state.stack.effect))
    verb = _parsed(text)[0]
    offered = {move.verb.partition(" ")[0] for move in state.legal}
    return verb in offered or verb in ("cook", "eat", "exchange") or bool(_offering(state, verb))


def broken_rule(state: State, seat: int, text: str, sites_only: bool = False) -> str:
    """Return the rule that a player would break even if it were their move, or ""."""
    player = state.players[seat]
    verb, what = _parsed(text)
    if verb in _SITES and what and (reason := _site_rule(player, verb, what)):
        return reason
    if verb in _TILES and what and (reason := _tile_rule(player, verb, what)):
        return reason
    if sites_only:
        return ""
    own = state.stack is not None and state.stack.seat == seat
    effects = (_offering(state, verb) if own else []) or list(_ACTIONS.get(verb, ()))
    if verb in ("play", "build"):
        return _card_rule(state, player, what, effects)
    if verb == "fence":
        return _fence_rule(state, player, what, effects[0])
    if verb == "sow" and (reason := _sowing_rule(player, what)):
        return reason
    if verb == "renovate" and player.house != STONE and what == f"to {NAMES[player.house]}":
        return f"the house is already of {NAMES[player.house]}"
    if verb == "renovate" and what == "to stone" and Renovate().materials(player)[-1:] != [STONE]:
        return _obstacle(state, player, effects[0]) or "a wooden house must become clay first"
    if verb in ("bake", "cook", "eat", "release", "exchange"):
        return _goods_rule(state, player, verb, what, plain(text))
    if verb == "draft":
        return "that card is not among those to draft from"
    return _obstacle(state, player, effects[0]) if effects else ""


def _parsed(text: str) -> tuple[str, str]:
    parts = _MOVE.fullmatch(plain(text))
    return (parts["verb"], parts["what"]) if parts else ("", "")


def _within(effect: Effect) -> list[Effect]:
    inner = [*effect.parts(), *[reaction.effect for reaction in getattr(effect, "due", ())]]
    if isinstance(repeated := getattr(effect, "action", None), Effect):
        inner.append(repeated)
    return [effect, *[each for part in inner for each in _within(part)]]


def _offering(state: State, verb: str) -> list[Effect]:
    """Return the parts of the open decision that offer moves with this verb."""
    kinds = tuple(type(effect) for effect in _ACTIONS.get(verb, ()))
    kinds += (MoreFences,) if verb == "fence" else ()
    found = _within(state.stack.effect) if state.stack else []
    return [e for e in found if isinstance(e, kinds) and getattr(e, "verb", verb) == verb]


def _all_spaces(state: State) -> list[Space]:
    return [*state.spaces, *[space for stage in state.setup.stages for space in stage]]


def _space_named(state: State, text: str) -> Space | None:
    wanted = plain(text).rpartition(": ")[2]
    return next((space for space in _all_spaces(state) if plain(space.name) == wanted), None)


def _space_rule(state: State, player: Player, space: Space) -> str:
    if space not in state.spaces:
        return f"the round card {space.name} has not been turned up yet"
    if space.from_round > state.round:
        return f"{space.name} opens only in round {space.from_round}"
    if not player.at_home:
        return "the player has nobody left to place"
    if state.closed >> state.index_of(space) & 1:
        for seat, used in state.placed:
            if used is space:
                return f"{space.name} is occupied by a person of {state.players[seat].name}"
        links = [used.name for _, used in state.placed if space.name in used.links]
        return f"{space.name} is blocked this round{f' by the use of {links[0]}' if links else ''}"
    for barring in player.abilities.of(Barring):
        if barring.test(state, player, space):
            return f"{barring.card.name or 'a rule of this game'} says: {barring.text}"
    if space.open_to is not None and not space.open_to(state, player):
        return f"{space.name} is not open to this player"
    turn = state.stack.effect if state.stack else None
    if isinstance(turn, Turn) and turn.only is not None and not turn.only(space):
        return f"this extra person cannot go to {space.name}"
    parts = _within(space.action) if space.action else []
    if space.action and " and/or " not in space.action.text:
        optional = [each for part in parts if not part.fallible for each in _within(part)]
        parts = [part for part in parts if part not in optional]
    reasons = dict.fromkeys(filter(None, [_obstacle(state, player, part) for part in parts]))
    why = "; ".join(reasons) or "the player cannot do or pay all that it takes"
    return f"a space may be used only if its action can be carried out, but {why}"


def _special_actions(state: State, text: str) -> list[SpecialAction]:
    cards = SPECIAL_CARDS if state.setup.moor else []
    name = plain(text).partition(" for ")[0]
    return [action for card in cards for action in card.actions if plain(action.name) == name]


def _special_rule(state: State, player: Player, text: str) -> str:
    actions = _special_actions(state, text)
    if not actions or _other_price(state, text):
        return ""
    if not player.at_home + player.people_in_bed:
        return "a special action takes a person who is still at home"
    for laid in cards_in_play(state):
        for action in [action for action in laid.card.actions if action in actions]:
            if not laid.face_up:
                return f"the card with {action.name} is used up for this round"
            if laid.holder == player.seat:
                return "a player cannot use the same special action card twice in a row"
            cost = _cost_rule(player, action.name, (laid.price(action),))
            return cost or (_obstacle(state, player, action.effect) if action.effect else "")
    return f"no special action card on the table offers {actions[0].name}"


def _tile_rule(player: Player, verb: str, what: str) -> str:
    yard, tile = player.farmyard, _TILES[verb]
    space = spaces_named(what, yard)
    if not space & visible(yard, tile):
        return f"there is no {tile} on {what.upper()}"
    if verb in ("burn", "drain") and not space & yard.beside_fields():
        return f"a new field must be adjacent to another field, and {what.upper()} is not"
    return ""


def _obstacle(state: State, player: Player, effect: Effect) -> str:
    """Return why no move at all of this kind can be made, or ""."""
    if isinstance(effect, BuildRooms):
        if not sites(player, ROOM):
            return "no unused space adjoins the house"
        return _cost_rule(player, "a room", effect.prices(state, player))
    if isinstance(effect, BuildStables):
        if not sites(player, STABLE):
            return _no_stable(player) or "there is no space for a stable"
        return _cost_rule(player, "a stable", effect.prices(state, player))
    if isinstance(effect, Renovate):
        if not (materials := effect.materials(player)):
            stone = player.house == STONE
            return "a stone house cannot be renovated" if stone else "a card forbids renovating"
        prices = [price for each in materials for price in effect.prices(state, player, each)]
        return _cost_rule(player, "the renovation", tuple(prices))
    if isinstance(effect, GrowFamily):
        if player.people >= MAX_PEOPLE:
            return f"a family has at most {MAX_PEOPLE} people"
        room = living_space(player)
        crowded = effect.needs_room and room <= player.people
        return f"the house has no free room ({player.people} people, room for {room})" * crowded
    if isinstance(effect, Plow):
        return "" if sites(player, FIELD) else "no unused space adjoins a field"
    if isinstance(effect, Sow):
        if not any(player.goods[crop] for crop in CROPS):
            return "the player has no crop to sow"
        return "" if empty_plots(player) else "the player has no empty field"
    if isinstance(effect, Bake):
        if not player.abilities.of(Baking):
            return "baking takes an improvement that bakes"
        return "" if player.goods[GRAIN] else "the player has no grain to bake"
    if isinstance(effect, BuildFences):
        left = MAX_FENCES - size(player.farmyard.fences)
        most = fences_affordable(state, player)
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
            return _cost_rule(player, "an occupation", effect.prices(state, player, cards[0]))
        return f"the player can afford no {kind} whose prerequisite is met"
    return ""


def _cost_rule(player: Player, what: str, prices: Prices) -> str:
    if can_afford(player, prices):
        return ""
    kinds = sorted({good for price in prices for good, amount in price if amount > 0})
    has = phrase(tuple((good, player.goods[good]) for good in kinds))
    return f"{what} costs {' or '.join(map(phrase, prices))}, and the player has {has}"


def _no_stable(player: Player) -> str:
    return f"a farm has at most {MAX_STABLES} stables" * (
        size(player.farmyard.stables) >= MAX_STABLES
    )


def _contents(player: Player, spaces: int, tiles_only: bool = False) -> str:
    """Say what is in the way on one of these spaces."""
    yard = player.farmyard
    kinds = {"a room": yard.rooms, "a field": yard.fields, "a forest": yard.forests}
    kinds |= {"a moor": yard.moors, "blocked": yard.blocked}
    if not tiles_only:
        kinds |= {"in a pasture": yard.pastured, "taken by a stable": yard.stables}
    for kind, mask in kinds.items():
        if found := mask & spaces:
            return f"{yard.grid.phrase(found & -found)} is {kind}"
    return ""


def _site_rule(player: Player, verb: str, what: str) -> str:
    yard = player.farmyard
    space = spaces_named(what, yard)
    if size(space) != 1:
        return f"name one farmyard space, from A1 to E3, as in '{verb} B2'"
    if space & sites(player, _SITES[verb]):
        return ""
    name = yard.grid.phrase(space)
    if contents := _contents(player, space, verb == "stable"):
        return f"{contents}, so it is not free for a {_SITES[verb]}"
    if verb == "stable":
        taken = f"{name} already has a stable" if space & yard.stables else ""
        return taken or _no_stable(player) or f"a card keeps stables off {name}"
    return f"a new {_SITES[verb]} must be adjacent to another {_SITES[verb]}, and {name} is not"


def _fence_rule(state: State, player: Player, what: str, effect: Effect) -> str:
    yard = player.farmyard
    spaces = spaces_named(what, yard)
    if not spaces:
        return "name the spaces of one pasture, from A1 to E3, as in 'fence D1 E1'"
    if contents := _contents(player, spaces, tiles_only=True):
        return f"{contents}, which cannot be fenced in"
    if len(yard.grid.regions(spaces)) > 1:
        return "the spaces of a pasture must be adjacent to each other"
    new = size(yard.grid.border(spaces) & ~yard.fences)
    left = MAX_FENCES - size(yard.fences)
    if len(yard.grid.regions(spaces, yard.fences)) > 1:
        return "a fence already runs between these spaces, and fences are never taken down"
    if not new:
        return "these spaces are already a pasture"
    if new > left:
        return f"it takes {new} fences, and only {left} of the player's {MAX_FENCES} are left"
    if yard.pastured and not spaces & (yard.pastured | yard.grid.around(yard.pastured)):
        return "a new pasture must be adjacent to another pasture"
    unpaid = size(yard.fences & ~effect.before.fences) if isinstance(effect, MoreFences) else 0
    most = fences_affordable(state, player) - unpaid
    return f"it takes {new} fences, and the player can pay for {most}" if new > most else ""


def _sowing_rule(player: Player, what: str) -> str:
    crop, _, field = what.partition(" on ")
    good = _good(crop)
    if crop and good not in CROPS:
        return "only grain and vegetables are sown, as in 'sow grain on B2'"
    if crop and not player.goods[good]:
        return f"the player has no {NAMES[good]} to sow"
    if field in [plain(plot.name) for plot in planted_plots(player)]:
        return "only an empty field can be sown"
    plots = [plot for plot in empty_plots(player) if plain(plot.name) == field]
    if field and not plots:
        return f"there is no field on {field.title()}"
    return f"{plots[0].name} takes no {NAMES[good]}" if plots and not plots[0].takes(good) else ""


def _good(name: str) -> int:
    try:
        return good_named(name)
    except InputError:
        return -1


def _goods_rule(state: State, player: Player, verb: str, what: str, text: str) -> str:
    card, colon, _ = text.partition(": ")
    if colon and card not in [plain(own.name) for own in player.cards]:
        return "the player does not have that card in play"
    number, _, name = what.partition(" ")
    good = _good(name)
    if verb == "bake" and (reason := _obstacle(state, player, Bake())):
        return reason
    if good >= 0 and number.isdecimal() and player.goods[good] < int(number):
        return f"the player has {player.goods[good] or 'no'} {NAMES[good]}"
    if verb == "bake":
        most = len(baking_rates(player, player.goods[GRAIN]))
        too_many = number.isdecimal() and int(number) > most
        return f"the player's improvements bake at most {most} grain at a time" * too_many
    exchanges = player.abilities.of(Exchange)
    if verb == "cook" and not any(e.cooking and e.give[0][0] == good for e in exchanges):
        return "the player has no improvement that cooks this"
    if colon and any(e.per_harvest for e in exchanges if plain(e.card.name) == card):
        return "the card's exchange takes its goods, and is limited to so many in each harvest"
    return "animals are released only for lack of room" if verb == "release" else ""


def _card_rule(state: State, player: Player, what: str, effects: Sequence[Effect]) -> str:
    label, _, returned = what.partition(" by returning ")
    majors = [card for stack in state.setup.stacks for card in stack]
    known = [*player.hand, *majors, *state.setup.deck_of()]
    cards = [c for c in known if label == plain(c.name)]
    cards = cards or [c for c in majors if label == plain(state.setup.label(c))]
    if not cards:
        try:
            name = cards_named(label)[0].name
        except InputError as error:
            return str(error)
        return (
            f"the card is called {name}" if plain(name) != label else f"{name} is not in this game"
        )
    on_top = [card for card in cards if any(stack[:1] == [card] for stack in state.stacks)]
    card = (on_top or cards)[0]
    if reason := _out_of_reach(state, player, card):
        return reason
    fitting = [e for e in effects if isinstance(e, PlayCard) and e.kind == card.kind]
    if not fitting:
        kind = "an occupation" if card.kind == OCCUPATION else f"a {card.kind} improvement"
        if card.kind != OCCUPATION or state.stack is None or _offering(state, "play"):
            return f"{card.name} is {kind}, which is not what may be played here"
        fitting = [PlayOccupation(0)]
    if condition := unmet(state, player, card):
        return f"{card.name} has a prerequisite: it can be played only if {condition.text}"
    if returned:
        owned = [plain(state.setup.label(c)) for c in player.cards] + [
            plain(c.name) for c in player.cards
        ]
        return "" if returned in owned else "the player does not have the card to be returned"
    return _cost_rule(player, card.name, fitting[0].prices(state, player, card))


def _out_of_reach(state: State, player: Player, card: Card) -> str:
    for owner in state.players:
        if card in owner.cards:
            return f"{card.name} already belongs to {owner.name}"
    if card.kind != MAJOR:
        return "" if card in player.hand else f"{card.name} is not in the player's hand"
    for stack in state.stacks:
        if card in stack:
            return "" if stack[0] is card else f"{card.name} still lies under {stack[0].name}"
    return f"{card.name} has left the game"


def _other_price(state: State, text: str) -> str:
    deed, named, _ = plain(text).partition(" for ")
    offers = matching(state.legal, deed) if named else []
    return f"that is not its price; try: {'; '.join(map(str, offers))}" if offers else ""


def _advice(state: State, text: str) -> str:
    legal = [str(move) for move in state.legal]
    others = [space.name for space in _all_spaces(state)] if state.working else []
    by_words = {plain(name): name for name in [*others, *legal]}
    close = difflib.get_close_matches(plain(text), by_words, 1, 0.8)
    if close and close[0] != plain(text):
        return f"did you mean {by_words[close[0]]!r}?"
    more = f" and {len(legal) - _MOST_SHOWN} more" if len(legal) > _MOST_SHOWN else ""
    return f"the legal moves are: {'; '.join(legal[:_MOST_SHOWN])}{more}"
