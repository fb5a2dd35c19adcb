"""The options of the expansion for 5 and 6 players."""

from farmcalc.cards.decks.five_six_promos import ISLE_OF_SKYE
from farmcalc.engine.setup import MINORS, OCCUPATIONS, Setup
from farmcalc.errors import InputError
from farmcalc.rules.card import LARGE_BOX
from farmcalc.setups.options import Options
from farmcalc.setups.variants import variant


@variant("five-six-occupations", "deal only the 48 occupations for 5 and 6 players", (5, 6), -1)
def _occupations_alone(setup: Setup, options: Options) -> None:
    if OCCUPATIONS not in setup.hand:
        raise InputError("the variant 'five-six-occupations' needs a game with occupations")
    setup.decks[OCCUPATIONS] = [card for card in setup.decks[OCCUPATIONS] if card.box == LARGE_BOX]


@variant("isle-of-skye", "add the four Isle of Skye promo cards", order=-1)
def _isle_of_skye(setup: Setup, options: Options) -> None:
    if MINORS not in setup.hand:
        raise InputError("the variant 'isle-of-skye' needs the base game's minor improvements")
    setup.decks[MINORS] = [*setup.decks[MINORS], *ISLE_OF_SKYE]
