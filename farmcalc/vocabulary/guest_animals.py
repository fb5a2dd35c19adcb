"""Words for a card on which every other player may keep an animal, which breeds as the host's."""

from __future__ import annotations

from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import BREEDING, Cause
from farmcalc.engine.flow import Do, EachPlayer, Sequence
from farmcalc.engine.permits import BREEDS_LAST, RuleChange
from farmcalc.engine.player import Player
from farmcalc.engine.playing import ForOthers
from farmcalc.engine.state import State
from farmcalc.engine.triggers import Trigger
from farmcalc.rules.card import RULE, Ability, Card
from farmcalc.rules.farm import FarmState
from farmcalc.rules.goods import ANIMALS, name_of
from farmcalc.rules.housing import STRANGERS, AnimalRoom, Housing, Pen, pens
from farmcalc.rules.leeway import GUEST_ANIMALS, Leeway
from farmcalc.rules.upkeep import Parents
from farmcalc.vocabulary.triggers import on

_GUEST_PEN = "a place on another player's card"
_SENT = "guest animal"  # counters: the kind that a player has there
_HOSTED = "hosted"  # with a kind: how many of it the other players have there


def _could_be_away(farm: FarmState) -> list[int]:
    """Return the kinds that can be the guest. Nobody sends one who has room for it at home."""
    home = Housing([pen for pen in pens(farm) if pen.name != _GUEST_PEN], farm.counter(STRANGERS))
    if home.fits(farm.goods):
        return []
    return [
        animal
        for animal in ANIMALS
        if farm.goods[animal] and home.fits([n - (g == animal) for g, n in enumerate(farm.goods)])
    ]


def _is_away(farm: FarmState, animal: int) -> bool:
    kinds = _could_be_away(farm)
    chosen = farm.counter(_SENT)
    return bool(kinds) and animal == (chosen if chosen in kinds else kinds[0])


class _ChooseGuest(Effect):
    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for animal in _could_be_away(player):
            found.append(Move(self, cause, "leave", f"1 {name_of(animal)} there"))
            found[-1].good = animal
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        player.set_counter(_SENT, move.good)


def _count_guests(state: State, host: Player, _: Cause) -> None:
    guests = [other for other in state.players if other is not host]
    for animal in ANIMALS:
        host.set_counter(f"{_HOSTED} {animal}", sum(_is_away(other, animal) for other in guests))


def guest_animals(name: str) -> list[Ability]:
    """Return the abilities of the host's card, which has this name."""
    choose = _ChooseGuest("say which of your animals is the guest")
    breeding = Trigger("before your animals breed", BREEDING)
    guest = Card(
        f"guest of {name}",
        name,
        RULE,
        (
            AnimalRoom("holds 1 of your animals", lambda _, own: [*own, Pen(_GUEST_PEN, 1)]),
            Parents("it does not breed for you", lambda farm, kind: -_is_away(farm, kind)),
            on(breeding, choose),
        ),
    )
    count = Sequence(EachPlayer(choose, others=True), Do("", _count_guests))
    return [
        Leeway(GUEST_ANIMALS, 1, "each other player may keep 1 animal here", everyone=True),
        ForOthers("", guest),
        on(breeding, count, "those animals count as yours alone for breeding"),
        Parents("", lambda farm, animal: farm.counter(f"{_HOSTED} {animal}")),
        RuleChange(BREEDS_LAST),
    ]
