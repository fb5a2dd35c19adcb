"""The options in the rule book of Farmers of the Moor."""

from farmcalc.cards import CARDS
from farmcalc.engine.conversions import AnyTime
from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import PLAY, Cause, Event
from farmcalc.engine.flow import Condition, Do
from farmcalc.engine.player import Player
from farmcalc.engine.playing import Restriction
from farmcalc.engine.setup import Setup
from farmcalc.engine.state import State
from farmcalc.engine.transfers import pay
from farmcalc.engine.triggers import ANYONE, Listener, Trigger
from farmcalc.rules.bonuses import Bonus
from farmcalc.rules.card import MAJOR, MOOR_BOX, RULE, Card
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.goods import FOOD, FUEL, NOTHING, covers, goods, plus
from farmcalc.setups.options import Options
from farmcalc.setups.variants import add_rule, variant
from farmcalc.vocabulary import on
from farmcalc.vocabulary.conditions import is_cooking_improvement

LIT_COOKING = "lit-cooking"
WEAKENED_CARDS = "weakened-cards"

_KINDLING = goods(fuel=1)


def unlit(card: Card) -> str:
    """Return the name of the counter that is 1 while a cooking improvement is not in use."""
    return f"{card.id} unlit"


def _is_cooker(_: State, __: Player, event: Event) -> bool:
    return event.card is not None and is_cooking_improvement(event.card)


def _put_out(_: State, player: Player, cause: Cause) -> None:
    built, upgraded = cause.event.card, cause.event.amount
    assert built is not None
    given_up = {key for key in player.counters if key.endswith(" unlit") and player.counter(key)}
    given_up -= {unlit(card) for card in player.cards}
    for key in given_up:
        player.set_counter(key, 0)
    if given_up or not upgraded:
        player.set_counter(unlit(built), 1)
        player.remove_abilities(built)


class _Light(Effect):
    def __init__(self) -> None:
        super().__init__("light a cooking improvement for 1 fuel", fallible=True, wants=1 << FUEL)
        self.opens = 0  # No search tries it: whoever needs it for an action lights it first.

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for index, card in enumerate(player.cards if covers(player.goods, _KINDLING) else ()):
            if player.counter(unlit(card)):
                found.append(Move(self, cause, "light", state.setup.label(card), _KINDLING))
                found[-1].amount = index
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        card = player.cards[move.amount]
        pay(state, player, move.paid, Cause(card))
        light(player, card)


def light(player: Player, card: Card) -> None:
    player.set_counter(unlit(card), 0)
    player.add_abilities(card)


@variant(LIT_COOKING, "a new cooking improvement must be lit with 1 fuel", needs={"moor": 1})
def _lit_cooking(setup: Setup, _: Options) -> None:
    built = Trigger("when you build a cooking improvement", PLAY, test=_is_cooker)
    add_rule(
        setup,
        LIT_COOKING,
        on(built, Do("it is not in use yet", _put_out)),
        AnyTime(_Light(), 1 << FOOD),
    )


def _is_new_major(card: Card | None) -> bool:
    return card is not None and card.kind == MAJOR and card.box == MOOR_BOX


def _braggarts_loss(farm: FarmState, position: Position) -> int:
    braggart = CARDS["A133"]
    if braggart not in farm.cards:
        return 0
    modest = farm.copy()
    modest.cards = tuple(card for card in farm.cards if not _is_new_major(card))
    return sum(b.points(modest, position) - b.points(farm, position) for b in braggart.of(Bonus))


def _strike_from_register(_: State, player: Player, __: Cause) -> None:
    """Cancel the food that the Town Clerk puts by for the same improvement."""
    clerk = CARDS["D173"]
    if any(listener.holder is clerk for listener in player.abilities.of(Listener)):
        saved = player.on_cards.get(clerk.id, NOTHING)
        player.put_on_card(clerk.id, plus(saved, goods(food=1), -1))


@variant(
    WEAKENED_CARDS,
    "Big Country, Braggart and Town Clerk are weakened, as the Moor's rule book suggests",
    needs={"moor": 3},
)
def _weakened_cards(setup: Setup, _: Options) -> None:
    cleared = Condition(
        "you have no forests and no moors",
        lambda _, player: not player.farmyard.forests | player.farmyard.moors,
    )
    new_major = Trigger(
        "when any player builds a major improvement of the Moor",
        PLAY,
        by=ANYONE,
        test=lambda _, __, event: _is_new_major(event.card),
    )
    abilities = (
        Restriction("A033", cleared, f"Big Country can be played only if {cleared.text}"),
        Bonus("Braggart ignores the Moor's major improvements", _braggarts_loss, penalty=False),
        on(new_major, Do("Town Clerk ignores it", _strike_from_register)),
    )
    setup.rules = [*setup.rules, Card(WEAKENED_CARDS, "Weakened cards", RULE, abilities)]
