"""The LegenDairy Forest deck: what is found there. Its other cards are in `legendairy_*`."""

from collections.abc import Iterator

from farmcalc import vocabulary as v
from farmcalc.cards.pens import AnimalCard
from farmcalc.cards.table import card
from farmcalc.engine.conversions import AnyTime
from farmcalc.engine.dealing import DrawnFrom
from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import GAIN, Cause, Event
from farmcalc.engine.flow import Condition, Do, IfAble
from farmcalc.engine.permits import FENCES_BY_THE_LINE, RuleChange
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.engine.transfers import pay
from farmcalc.engine.triggers import Trigger
from farmcalc.engine.turns import Barring, TurnOption
from farmcalc.rules.bonuses import StandIn
from farmcalc.rules.card import Ability, Card
from farmcalc.rules.exchanges import cooks
from farmcalc.rules.goods import ANIMALS, goods, name_of, some
from farmcalc.rules.housing import STRANGER, STRANGERS, Lodging
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.rules.upkeep import Parents
from farmcalc.vocabulary import may, on
from farmcalc.vocabulary.choices import Choice, by_itself
from farmcalc.vocabulary.creatures import STAND_IN, CookCreatures, add_llamas, kind_name
from farmcalc.vocabulary.drawn_cards import SHUFFLE_BACK, Rearrange, WhenDrawn
from farmcalc.vocabulary.people import SENT, UseFreeSpace, growth
from farmcalc.vocabulary.triggers import ANY_SPACE, WORK_ENDS, turn_ends_on

FOREST_DECK = "LegenDairy deck"
GUEST = "LF10 guest"  # a key of `player.used`: 1 while they must place their neighbor's person


def legend(card_id: str, name: str, *abilities: Ability) -> Card:
    return card(card_id, name, *abilities, DrawnFrom(FOREST_DECK))


legend(
    "LF02",
    "The Unicorn, Pt. 1",
    StandIn("counts as an animal of your choice, for breeding and for points", *ANIMALS),
    Parents("", lambda farm, kind: farm.counter(STAND_IN) == kind),
    UnmodelledHarvest("the harvest planner leaves it out"),
)
legend("LF03", "The Unicorn, Pt. 2", WhenDrawn(growth(needs_room=False)))

_RISEN = "LF13 round"  # a counter: the round in which the card was drawn
_WALKED = "LF13 walked"


def _is_restless(state: State, player: Player) -> bool:
    return state.round > player.counter(_RISEN) and not player.times_used(_WALKED)


def _must_wait(state: State, player: Player) -> bool:
    if player.at_home != 1 or player.times_used(SENT) or not _is_restless(state, player):
        return False
    return any(
        other.at_home or (not other.passed and (other.people_in_bed or other.times_used(GUEST)))
        for other in state.players
        if other.seat != player.seat
    )


def _was_the_last(state: State, player: Player, event: Event) -> bool:
    left = player.unplaced
    return state.working and not left and _is_restless(state, player)


def _walk_on(state: State, player: Player, cause: Cause) -> None:
    if _is_restless(state, player):
        player.note_use(_WALKED)
        state.push(may(UseFreeSpace(person=True)), player.seat, cause)


legend(
    "LF13",
    "Revenant",
    Lodging(),
    WhenDrawn(Do("it begins next round", lambda state, p, _: p.set_counter(_RISEN, state.round))),
    Barring("your last person is placed after everybody else's", lambda s, p, _: _must_wait(s, p)),
    TurnOption(Condition("", _must_wait), Do("wait", lambda *_: None), text="until then, you wait"),
    on(turn_ends_on(ANY_SPACE, test=_was_the_last), Do("", _walk_on), "it may use a second space"),
)


def _herd(player: Player) -> list[int]:
    return [a for a in ANIMALS if player.goods[a]] + [STRANGER] * (player.counter(STRANGERS) > 0)


def _prey(state: State, player: Player) -> Iterator[tuple[str, tuple[int, int]]]:
    for owner in [player] if _herd(player) else state.players:
        whose = "" if owner.seat == player.seat else f" of seat {owner.seat + 1}"
        for animal in _herd(owner):
            yield f"1 {kind_name(animal)}{whose}", (owner.seat, animal)


def _devour(state: State, _: Player, cause: Cause, prey: tuple[int, int]) -> None:
    seat, animal = prey
    if animal == STRANGER:
        add_llamas(state.players[seat], -1)
    else:
        pay(state, state.players[seat], some(animal, 1), cause)
    state.push(may(UseFreeSpace()), seat, cause)


_HUNT = Choice(
    "an animal of yours goes, or else another player's; its owner may use an unoccupied space",
    "devour",
    _prey,
    _devour,
    apart=True,
)
legend("LF14", "Werewolf", on(WORK_ENDS, by_itself(IfAble(_HUNT))))
legend("LF15", "The Noble Knight", on(v.uses("Fishing"), v.gain(wood=2)))
legend(
    "LF16",
    "The Fire Bog Flame Spurts Oven",
    *cooks(sheep=2, boar=2, cattle=2, horses=2),
    AnyTime(CookCreatures(2), 1 << v.FOOD),
)
legend("LF22", "Fences of Unusual Size", RuleChange(FENCES_BY_THE_LINE))

_SCRYINGS = "LF23 counters"
_REARRANGE = Rearrange(FOREST_DECK, 3)


def _meet_the_witch(state: State, player: Player, cause: Cause) -> None:
    pay(state, player, goods(wood=min(1, player.goods[v.WOOD])), cause)
    player.set_counter(_SCRYINGS, 3)


class _Scry(Effect):
    def __init__(self) -> None:
        super().__init__("use a counter to see and reorder the deck's top 3 cards", fallible=True)
        self.opens = 0

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        amid = state.stack is not None and state.stack.effect is _REARRANGE
        able = player.counter(_SCRYINGS) and state.piles[FOREST_DECK] and not amid
        return [Move(self, cause, "scry")] if able else []

    def run(self, state: State, player: Player, cause: Cause) -> None:
        player.set_counter(_SCRYINGS, player.counter(_SCRYINGS) - 1)
        if not player.counter(_SCRYINGS):
            state.push(SHUFFLE_BACK, player.seat, cause)
        _REARRANGE.look(player)
        state.push(_REARRANGE, player.seat, cause)


legend(
    "LF23",
    "The Witch",
    WhenDrawn(Do("lose 1 wood and get 3 counters", _meet_the_witch)),
    AnyTime(_Scry(), 0),
    Ability("after the last, this card is shuffled back"),
)
legend(
    "LF24",
    "Camelot",
    Lodging(),
    *(AnimalCard(f"holds 1 {name_of(kind)}", lambda _: 1, kind) for kind in ANIMALS),
    AnimalCard("holds 1 llama", lambda farm: min(1, farm.counter(STRANGERS)), STRANGER),
)


def _is_only_wood(_: State, __: Player, event: Event) -> bool:
    from_an_action = event.space is not None and event.card is None
    return from_an_action and [good for good, _ in event.goods] == [v.WOOD]


legend(
    "LF25",
    "Chuck the Wood Chuck",
    on(
        Trigger("when an action gives you nothing but wood", GAIN, test=_is_only_wood),
        v.gain(wood=1),
    ),
)
