"""The setup for Farmers of the Moor."""

from farmcalc.cards import CARDS
from farmcalc.engine import harvest, heating, rounds, special_actions
from farmcalc.engine.dealing import HAND_SIZE
from farmcalc.engine.events import Cause
from farmcalc.engine.flow import Condition, Do
from farmcalc.engine.player import Player
from farmcalc.engine.setup import MINORS, OCCUPATIONS, Setup
from farmcalc.engine.spaces import Space
from farmcalc.engine.state import State, shuffled
from farmcalc.engine.turns import TurnOption
from farmcalc.errors import InputError
from farmcalc.rules.card import MINOR, RULE, Card
from farmcalc.rules.farmyard import STARTING_FARMYARD, Farmyard
from farmcalc.rules.goods import goods
from farmcalc.setups import boards
from farmcalc.setups.base import deck
from farmcalc.setups.options import Options
from farmcalc.vocabulary import EACH_ROUND, on

MOOR_MINORS = "Moor minor improvements"
START_CARDS_DRAWN = "start cards"  # in `state.notes`: each seat's card, by its number


def _start_card(rows: str) -> Farmyard:
    spaces = rows.replace(" ", "")
    forests, moors = (sum(1 << i for i, s in enumerate(spaces) if s == tile) for tile in "FM")
    return STARTING_FARMYARD.changed(forests=forests, moors=moors)


START_CARDS = {
    1: _start_card("MM.F. HMFF. H..FF"),
    2: _start_card(".FFF. HMM.. HM.FF"),
    3: _start_card("..FFF H.M.F HMM.F"),
    4: _start_card(".F.MM HF.FM HF.F."),
    5: _start_card("...FF HMMMF H..FF"),
    6: _start_card("FFMMF H..MF H...F"),
    7: _start_card(".FM.. HFM.F H.MFF"),
    8: _start_card("....F HFMMF HFFM."),
    9: _start_card("FFM.. HFMM. HFF.."),
}

_STACKS = [
    *([f"MAJ{number:02}", f"M{number:03}"] for number in range(1, 11)),
    ["M011", "M013"],
    ["M012", "M014"],
]
_RESOURCE_MARKET = Space("Resource Market", gives=goods(food=1, stone=1))

_TURNS = Card(
    "special actions and beds",
    "",
    RULE,
    (
        TurnOption(
            Condition("a person is still at home", lambda _, p: p.unplaced > 0),
            special_actions.INSTEAD_OF_A_PERSON,
        ),
        TurnOption(
            Condition("a person is in bed", lambda _, player: player.people_in_bed > 0),
            heating.LEAVE_BED,
            compulsory=True,
        ),
    ),
)
_SOLO_PILE = Card(
    "special action pile", "", RULE, (on(EACH_ROUND, special_actions.NEXT_SOLO_CARD),)
)


def _draw_start_cards(state: State, player: Player, cause: Cause) -> None:
    drawn = shuffled(list(START_CARDS), state.chance())[: len(state.players)]
    state.note(START_CARDS_DRAWN, tuple(drawn))
    for each, number in zip(state.players, drawn, strict=True):
        each.farmyard = START_CARDS[number]


def add_moor(setup: Setup, options: Options) -> None:
    setup.moor = True
    setup.stacks = [[CARDS[card_id] for card_id in stack] for stack in _STACKS]
    _change_board(setup, options.moor)
    _change_phases(setup)
    if options.moor > 1:
        _add_hand_cards(setup, options)


def _change_board(setup: Setup, level: int) -> None:
    covered = level < 3 and not setup.solo
    setup.replace_space(boards.BEGINNERS_MEETING_PLACE if covered else boards.MEETING_PLACE)
    if level < 3:
        setup.spaces = [space for space in setup.spaces if space.kind != "Lessons"]
    setup.spaces.append(heating.INFIRMARY)
    if setup.players <= 2:
        setup.spaces.append(_RESOURCE_MARKET)
    # Major Improvement always comes in round 1, so it is a stage of its own.
    first = [space for space in setup.stages[0] if space.name == "Major Improvement"]
    setup.stages[:1] = [first, [space for space in setup.stages[0] if space not in first]]


def _change_phases(setup: Setup) -> None:
    setup.rules = [*setup.rules, _TURNS]
    setup.preparation += [Do("draw start cards", _draw_start_cards), special_actions.LAY_OUT]
    if setup.solo:
        setup.rules.append(_SOLO_PILE)
    else:
        setup.round.insert(setup.round.index(rounds.RETURNING_HOME) + 1, special_actions.LAY_OUT)
    feeding = setup.harvest.index(harvest.FEEDING_PHASE)
    setup.harvest.insert(feeding + 1, heating.HEATING)
    setup.harvest.insert(feeding - 1, heating.SETTLE_FUEL_DUE)


def _add_hand_cards(setup: Setup, options: Options) -> None:
    if not options.hand_cards:
        raise InputError(
            f"level {options.moor} of Farmers of the Moor has hand cards; for none, play level 1"
        )
    moor_minors = deck("moor", MINOR, setup.players)
    if options.moor == 2:
        setup.decks = {MOOR_MINORS: moor_minors}
        setup.hand = {MOOR_MINORS: HAND_SIZE}
    else:
        setup.decks[MOOR_MINORS] = moor_minors
        setup.hand = {OCCUPATIONS: HAND_SIZE, MOOR_MINORS: 4, MINORS: 3}
        setup.drafted_to_the_right = [MOOR_MINORS, MINORS]
    setup.usual_deal = "random" if setup.solo else "draft"
