"""The action spaces of the LegenDairy Forest deck."""

from collections.abc import Iterator

from farmcalc import vocabulary as v
from farmcalc.cards.decks.legendairy import legend
from farmcalc.engine.dealing import draw
from farmcalc.engine.effect import FARM, Effect, Move
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import Condition, Do
from farmcalc.engine.player import Player
from farmcalc.engine.playing import ForOthers, discard
from farmcalc.engine.sites import reshape, space_moves
from farmcalc.engine.spaces import CardSpace, Space
from farmcalc.engine.state import State
from farmcalc.engine.transfers import gain, rehouse
from farmcalc.engine.triggers import unsubscribe
from farmcalc.engine.turns import Barring
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import NotedBonus
from farmcalc.rules.card import MINOR, OCCUPATION, RULE, Ability, Card
from farmcalc.rules.goods import NAMES, amount_of, goods, some
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.vocabulary import may, on
from farmcalc.vocabulary.board import public_space
from farmcalc.vocabulary.choices import Choice
from farmcalc.vocabulary.creatures import FAIRY_CARD, add_fairies, fairy_keeping, meadows
from farmcalc.vocabulary.drawn_cards import WhenDrawn, for_everyone, score
from farmcalc.vocabulary.effects import only_if
from farmcalc.vocabulary.people import LEAVING, PERSON_LEAVES
from farmcalc.vocabulary.triggers import RETURNING_HOME


def _space_card(card_id: str, name: str, action: Effect, *more: Ability) -> None:
    legend(card_id, name, public_space(name, action), *more)


def _takes_people() -> Leeway:
    return Leeway(leeway.LOST_PEOPLE, 2, everyone=True)


_space_card(
    "LF17", "Land of Milk and Honey", v.then(v.gain(food=10), PERSON_LEAVES), _takes_people()
)


def _no_wish() -> list[Ability]:
    wish = "Basic Wish for Children"
    return [Barring(f"{wish} is closed for good", lambda _, __, space: space.name == wish)]


_space_card(
    "LF18",
    "Warrior Princess",
    v.then(score("LF18", 5), PERSON_LEAVES),
    *for_everyone("LF18", "Warrior Princess", _no_wish),
    _takes_people(),
    NotedBonus(everyone=True),
)


class _Burn(Effect):
    def __init__(self) -> None:
        super().__init__("have an unused space burnt")

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return space_moves(self, player, cause, "scorch", meadows(player))

    def perform(self, state: State, player: Player, move: Move) -> None:
        yard = player.farmyard
        reshape(state, player, yard.changed(blocked=yard.blocked | move.where))


_BURN = _Burn()
_BURN_THREE = only_if(
    Condition("a space is unused", lambda _, player: meadows(player) > 0),
    Do("have 3 unused spaces burnt", lambda s, p, cause: s.push_all([_BURN] * 3, p.seat, cause)),
)


def _minor_decks(state: State, _: Player) -> Iterator[tuple[str, str]]:
    for deck in state.setup.hand:
        if state.piles[deck] and state.setup.decks[deck][0].kind == MINOR:
            yield f"2 {deck}", deck


def _draw_two(state: State, player: Player, _: Cause, deck: str) -> None:
    player.hand += draw(state, deck, 2)


def _victims(state: State, player: Player) -> Iterator[tuple[str, tuple[int, Card]]]:
    if player.people > player.times_used(LEAVING):
        for other in state.players:
            for card in other.cards if other.seat != player.seat else ():
                if card.kind == OCCUPATION:
                    yield card.name, (other.seat, card)


def _carry_off(state: State, player: Player, cause: Cause, victim: tuple[int, Card]) -> None:
    seat, card = victim
    PERSON_LEAVES.run(state, player, cause)
    discard(state, state.players[seat], card)
    # What the card has already done to the farm stays legal.
    allowed = [Leeway(each.what, each.amount, everyone=each.everyone) for each in card.of(Leeway)]
    lasting = tuple(
        each for each in allowed if each.what != leeway.GUEST_ANIMALS and each.amount > 0
    )
    state.players[seat].add_abilities(Card(card.id, card.name, RULE, lasting))
    for offer in card.of(ForOthers):
        for other in state.players:
            other.remove_abilities(offer.rule)
            unsubscribe(state, other.seat, offer.rule)
            rehouse(state, other)


_OFFERINGS = v.either(
    v.pay(goods(sheep=1), _BURN_THREE),
    v.pay(
        goods(boar=1),
        Choice("draw 2 minor improvements", "draw", _minor_decks, _draw_two, apart=True),
    ),
    v.pay(goods(cattle=1), v.gain(stone=3)),
    v.pay(goods(horses=1), v.gain(fuel=4)),
    Choice(
        "give up a person to remove another player's occupation",
        "give a person to remove",
        _victims,
        _carry_off,
        wants=FARM,
    ),
)


def _offer_more(state: State, player: Player, cause: Cause) -> None:
    state.push(_MORE_OFFERINGS, player.seat, cause)


_FEED_THE_DRAGON = v.then(_OFFERINGS, Do("go on as often as you like", _offer_more))
_MORE_OFFERINGS = may(_FEED_THE_DRAGON)
_MORE_OFFERINGS.boundary = True


def _is_of_a_lost_card(state: State, _: Player, space: Space) -> bool:
    return any(own.space is space for card in state.face_up for own in card.of(CardSpace))


_space_card(
    "LF19",
    "Dragon's Lair",
    _FEED_THE_DRAGON,
    *for_everyone("LF19", "Dragon's Lair", lambda: [Barring("", _is_of_a_lost_card)]),
    _takes_people(),
    Leeway(leeway.BLOCKED_SPACES, UNLIMITED, "burnt spaces count as used", everyone=True),
)

IN_THE_RING = "fairies in the ring"  # a key of `state.notes`


def _fairies_come(count: int) -> Do:
    return Do(
        f"{count} {'fairy comes' if count == 1 else 'fairies come'} to this card",
        lambda state, *_: state.note(IN_THE_RING, state.notes.get(IN_THE_RING, 0) + count),
    )


def _take_fairies(state: State, player: Player, cause: Cause) -> None:
    add_fairies(state, player, state.notes.get(IN_THE_RING, 0))
    state.note(IN_THE_RING, 0)


_space_card(
    FAIRY_CARD,
    "Fairy Ring",
    Do("take all its fairies", _take_fairies),
    WhenDrawn(_fairies_come(2)),
    on(v.EACH_ROUND, _fairies_come(1)),
    *for_everyone(FAIRY_CARD, "Fairy Ring", fairy_keeping),
    Leeway(leeway.BLOCKED_SPACES, UNLIMITED, "spaces with fairies count as used", everyone=True),
    NotedBonus("5 bonus points to every player with the most fairies", everyone=True),
    UnmodelledHarvest("the harvest planner leaves fairies out"),
)

_ROADS = {"reed and stone": (v.REED, v.STONE), "clay": (v.CLAY,)}


def _choose_road(_: State, player: Player, __: Cause, kinds: tuple[int, ...]) -> None:
    for good in kinds:
        player.note_use(f"LF21 {NAMES[good]}")


def _collect(state: State, player: Player, cause: Cause) -> None:
    for good in (v.CLAY, v.REED, v.STONE):
        for space in state.spaces if player.times_used(f"LF21 {NAMES[good]}") else ():
            if space.rate:
                items = some(good, amount_of(state.goods_on(space), good))
                state.put_on(space, items, -1)
                gain(state, player, items, cause)


_space_card(
    "LF21",
    "The Road Not Taken",
    Choice("choose reed and stone, or clay", "go for", lambda *_: _ROADS.items(), _choose_road),
    *for_everyone(
        "LF21",
        "The Road Not Taken",
        lambda: [
            on(RETURNING_HOME, Do("they get all of it that accumulation spaces hold", _collect))
        ],
    ),
)
