"""The X deck and the LegenDairy Forest deck, which lie face down beside the board."""

from farmcalc.cards import CARDS
from farmcalc.cards.decks.legendairy import FOREST_DECK
from farmcalc.cards.decks.legendairy_events import CROWNED, DREAMING
from farmcalc.cards.decks.x_deck import MERCHANTS, X_DECK
from farmcalc.engine.building import GrowFamily
from farmcalc.engine.dealing import DrawnFrom
from farmcalc.engine.effect import Effect
from farmcalc.engine.events import BREEDING, Cause, Event
from farmcalc.engine.flow import Do, EachPlayer
from farmcalc.engine.player import Player
from farmcalc.engine.setup import Setup
from farmcalc.engine.state import State
from farmcalc.engine.triggers import Trigger
from farmcalc.engine.turns import TakeToken
from farmcalc.rules.card import RULE, Card
from farmcalc.rules.goods import WOOD, amount_of
from farmcalc.scoring.layout import LEGENDAIRY
from farmcalc.setups.options import Options
from farmcalc.setups.variants import variant
from farmcalc.setups.variants.rewiring import rewire
from farmcalc.vocabulary import after_using, on
from farmcalc.vocabulary.choices import by_itself
from farmcalc.vocabulary.creatures import breed_creatures, offer_stand_in_as_llama, settle_fairies
from farmcalc.vocabulary.drawn_cards import Reveal
from farmcalc.vocabulary.people import departures, growth
from farmcalc.vocabulary.triggers import ACCUMULATION_SPACES

_AFTER_THE_SEASONS = 20  # the order of these variants
_ENOUGH_WOOD = 3


def _takes_enough_wood(_: State, __: Player, event: Event) -> bool:
    assert event.space is not None
    return amount_of(event.goods, WOOD) - amount_of(event.space.gives, WOOD) >= _ENOUGH_WOOD


_DEPARTURES = Card("departures", "", RULE, (departures(),))
_ALIENS = Card(
    X_DECK, "", RULE, (on(after_using("Western Quarry"), by_itself(Reveal(X_DECK))), *MERCHANTS)
)
_LEGENDS = Card(
    FOREST_DECK,
    "",
    RULE,
    (
        on(
            after_using(ACCUMULATION_SPACES, test=_takes_enough_wood),
            by_itself(Reveal(FOREST_DECK)),
        ),
        on(Trigger("before your animals breed", BREEDING), Do("", breed_creatures)),
        *DREAMING,
    ),
)


def _add_deck(setup: Setup, options: Options, deck: str, rules: Card) -> None:
    setup.decks[deck] = [
        card
        for card in CARDS.values()
        if any(origin.deck == deck for origin in card.of(DrawnFrom))
        and card.players <= setup.players
        and card not in options.banned
    ]
    setup.rules = list(dict.fromkeys([*setup.rules, _DEPARTURES, rules]))


def _paid_in_food(effect: Effect) -> Effect | None:
    return growth(effect.needs_room) if isinstance(effect, GrowFamily) else None


@variant(
    "x-deck",
    "the aliens land: whoever uses the Western Quarry draws one of 24 cards",
    order=_AFTER_THE_SEASONS,
)
def _x_deck(setup: Setup, options: Options) -> None:
    _add_deck(setup, options, X_DECK, _ALIENS)
    rewire(setup, _paid_in_food)


def _unless_crowned(effect: Effect) -> Effect | None:
    def take_token(state: State, player: Player, cause: Cause) -> None:
        if CROWNED not in state.notes:
            effect.run(state, player, cause)

    return Do(effect.text, take_token) if isinstance(effect, TakeToken) else None


@variant(
    LEGENDAIRY,
    "LegenDairy Forest: whoever takes 3 or more wood from a space draws one of 26 cards",
    order=_AFTER_THE_SEASONS,
)
def _legendairy(setup: Setup, options: Options) -> None:
    _add_deck(setup, options, FOREST_DECK, _LEGENDS)
    rewire(setup, _unless_crowned)
    setup.ending += [EachPlayer(Do("", step)) for step in (settle_fairies, offer_stand_in_as_llama)]
