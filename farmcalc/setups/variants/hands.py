"""Hands that change during the game: Dorn's living hands, and Petri's face-up cards."""

from farmcalc.engine.dealing import HAND_SIZE, card_moves, draw
from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import PLAY, Cause, Event
from farmcalc.engine.flow import Condition, Do, EachPlayer, If
from farmcalc.engine.hands import DiscardAndRefill, DrawCard, SwapCard
from farmcalc.engine.player import Player
from farmcalc.engine.setup import Setup
from farmcalc.engine.state import State
from farmcalc.engine.triggers import Listener, Trigger
from farmcalc.engine.turns import Turn, TurnOption
from farmcalc.errors import InputError
from farmcalc.rules.card import MINOR, OCCUPATION, Card
from farmcalc.setups.options import Options
from farmcalc.setups.variants import add_rule, variant
from farmcalc.vocabulary.choices import by_itself

_ON_OFFER = "face-up cards"  # keys of `state.notes`
_LAST_TAKEN = "round of the last face-up card"
_ONE_LIVING_HAND = "a game has one kind of living hand"


def _need_hand_cards(options: Options, what: str) -> None:
    if not options.hand_cards:
        raise InputError(f"{what} needs hand cards, and this game has none")


def _is_from_the_hand(state: State, _: Player, event: Event) -> bool:
    card = event.card
    if card is None or card.kind not in (OCCUPATION, MINOR) or not state.round:
        return False
    deck = state.setup.deck_of().get(card)
    return deck is None or deck in state.setup.hand


def _shrink_hand(setup: Setup, options: Options, each_kind: int) -> None:
    """The 4 + 3 minor improvements of the Moor become 3 + 2, or 2 + 1."""
    _need_hand_cards(options, "a living hand")
    setup.hand = {deck: round(n * each_kind / HAND_SIZE) for deck, n in setup.hand.items()}


def _after_each_card(setup: Setup, effect: Effect) -> None:
    trigger = Trigger("when you play a hand card", PLAY, test=_is_from_the_hand)
    add_rule(setup, "living hand", Listener(trigger, by_itself(effect)))


@variant(
    "living-hand",
    "start with 5 + 5 cards, draw one for each that you play, and swap one after each harvest",
    order=-1,
    excludes=dict.fromkeys(["living-hand-3", "living-hand-3-german"], _ONE_LIVING_HAND),
)
def _living_hand(setup: Setup, options: Options) -> None:
    _shrink_hand(setup, options, 5)
    _after_each_card(setup, DrawCard())
    setup.harvest.append(EachPlayer(SwapCard(any_deck=True)))


@variant(
    "living-hand-3",
    "start with 3 + 3 cards, swap up to 6 before round 1, and draw one for each that you play",
    order=-1,
    excludes={"living-hand-3-german": _ONE_LIVING_HAND},
)
def _small_living_hand(setup: Setup, options: Options) -> None:
    _shrink_hand(setup, options, 3)
    _after_each_card(setup, DrawCard())
    at_the_start = Condition("the game has not begun", lambda state, _: state.round == 0)
    setup.opening.append(If(at_the_start, EachPlayer(SwapCard(times=6))))


@variant(
    "living-hand-3-german",
    "start with 3 + 3 cards; with each that you play you may discard one, then draw up to 6",
    order=-1,
)
def _german_living_hand(setup: Setup, options: Options) -> None:
    _shrink_hand(setup, options, 3)
    _after_each_card(setup, DiscardAndRefill(sum(setup.hand.values())))


def on_offer(state: State) -> tuple[Card, ...]:
    """Return the face-up cards that can still be taken."""
    cards: tuple[Card, ...] = state.notes.get(_ON_OFFER, ())
    return cards


def _lay_out(state: State, player: Player, cause: Cause) -> None:
    cards = tuple(card for deck, n in state.setup.hand.items() for card in draw(state, deck, n))
    state.note(_ON_OFFER, cards)
    state.face_up += cards


class _TakeFaceUpCard(Effect):
    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        turn = state.stack and state.stack.effect
        if isinstance(turn, Turn) and turn.extra:
            return []
        return card_moves(self, cause, "take", on_offer(state))

    def perform(self, state: State, player: Player, move: Move) -> None:
        assert move.card is not None
        state.note(_LAST_TAKEN, state.round)
        state.note(_ON_OFFER, tuple(card for card in on_offer(state) if card is not move.card))
        state.face_up = tuple(card for card in state.face_up if card is not move.card)
        player.hand += (move.card,)
        player.shown += (move.card,)


@variant(
    "face-up-cards",
    "Petri: one more hand lies open; once a round, one player may take a card instead of a turn",
    (2, 3, 4, 5, 6),
)
def _face_up_cards(setup: Setup, options: Options) -> None:
    _need_hand_cards(options, "laying cards out face up")
    setup.opening.append(Do("lay cards out face up", _lay_out))
    still_open = Condition(
        "nobody has done so in this round",
        lambda state, player: player.at_home > 0 and state.notes.get(_LAST_TAKEN) != state.round,
    )
    add_rule(setup, "face-up cards", TurnOption(still_open, _TakeFaceUpCard("take a face-up card")))
