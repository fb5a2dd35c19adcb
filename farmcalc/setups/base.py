"""The base game, on which expansions and variants build."""

from farmcalc.cards import CARDS
from farmcalc.engine import harvest, rounds
from farmcalc.engine.dealing import HAND_SIZE
from farmcalc.engine.setup import MINORS, OCCUPATIONS, Setup
from farmcalc.rules.card import MINOR, OCCUPATION, Card
from farmcalc.rules.exchanges import standing_rules
from farmcalc.setups import boards
from farmcalc.setups.options import Options


def deck(box: str, kind: str, players: int) -> list[Card]:
    """Return the cards of a box that the simulator knows and that suit the number of players."""
    return [
        card
        for card in CARDS.values()
        if card.box == box and card.kind == kind and card.playable and card.players <= players
    ]


def base_game(options: Options) -> Setup:
    players = options.players
    setup = Setup(players)
    setup.spaces = [*boards.MAIN_BOARD, *boards.EXTENSIONS.get(players, [])]
    setup.stages = [list(stage) for stage in boards.STAGES]
    setup.stacks = [[CARDS[f"MAJ{number:02}"]] for number in range(1, 11)]
    setup.rules = standing_rules(moor=bool(options.moor))
    setup.starting_food = [0] if setup.solo else [2] + [3] * (players - 1)
    setup.round = list(rounds.ROUND)
    setup.harvest = list(harvest.PHASES)
    setup.ending = list(rounds.ENDING)
    if setup.solo:
        setup.replace_space(boards.SOLO_FOREST)
    if options.hand_cards:
        setup.decks = {
            OCCUPATIONS: deck("base", OCCUPATION, players),
            MINORS: deck("base", MINOR, players),
        }
        setup.hand = {OCCUPATIONS: HAND_SIZE, MINORS: HAND_SIZE}
    else:
        setup.replace_space(boards.BEGINNERS_MEETING_PLACE)
        setup.spaces = [space for space in setup.spaces if space.kind != "Lessons"]
        if not setup.solo:
            setup.spaces.append(boards.SIDE_JOB)
    return setup
