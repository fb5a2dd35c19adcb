"""Llamas and fairies. They are counters and no goods, and their points are noted as they change."""

from __future__ import annotations

from farmcalc.engine.conversions import AnyTime
from farmcalc.engine.effect import ANYTHING, Effect, Move
from farmcalc.engine.events import GAME_END, RESHAPING, THE_RULES, TURN_END, WORK_END, Cause
from farmcalc.engine.flow import Do, IfAble, May
from farmcalc.engine.permits import HOUSE_BEFORE_COOKING, applies
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.engine.transfers import RELEASE, gain, pay, releases
from farmcalc.engine.triggers import ANYONE, Listener, Trigger
from farmcalc.rules.bonuses import StandIn
from farmcalc.rules.card import Ability
from farmcalc.rules.crops import sown_outside_fields
from farmcalc.rules.exchanges import HalfPortions, standing
from farmcalc.rules.goods import ANIMAL_MASK, ANIMALS, FOOD, name_of, some
from farmcalc.rules.grid import members, size
from farmcalc.rules.housing import STRANGER, STRANGERS, animals_fit, housing
from farmcalc.rules.points import points_for
from farmcalc.rules.upkeep import parents
from farmcalc.vocabulary.choices import Choice

LLAMA_CARD = "LF26"  # the cards to which the points are credited
FAIRY_CARD = "LF20"
FAIRIES = "fairies"  # counters; that of llamas is STRANGERS
STAND_IN = "stand-in breeds as"

_MOST_FAIRIES = 5  # points
_FAIRIES_PER_SPACE = 2


def kind_name(animal: int) -> str:
    return "llama" if animal == STRANGER else name_of(animal)


def _set_bonus(player: Player, card_id: str, points: int) -> None:
    player.note_bonus(card_id, points - player.bonuses.get(card_id, 0))


def score_llamas(player: Player, stand_ins: int = 0) -> None:
    _set_bonus(player, LLAMA_CARD, points_for("sheep", player.counter(STRANGERS) + stand_ins))


def add_llamas(player: Player, count: int) -> None:
    player.set_counter(STRANGERS, player.counter(STRANGERS) + count)
    score_llamas(player)


def _room_for(player: Player, llamas: int, supply: list[int]) -> bool:
    twin = player.copy()
    twin.set_counter(STRANGERS, llamas)
    return housing(twin).fits(supply)


def _drive_off_llamas(state: State, player: Player, cause: Cause) -> None:
    """Part with those that would not fit even if all other animals went."""
    while player.counter(STRANGERS) and not housing(player).fits([0] * len(player.goods)):
        add_llamas(player, -1)
        _cook_surplus(state, player, 1)


class _ReleaseLlama(Effect):
    def __init__(self) -> None:
        super().__init__("let a llama go to make room", fallible=True, wants=ANIMAL_MASK)
        self.opens = 0

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        if not player.counter(STRANGERS):
            return []
        crowded = not housing(player).fits(
            _with_litters(player) if state.harvesting else player.goods
        )
        return [Move(self, THE_RULES, RELEASE, "a llama")] if crowded else []

    def run(self, state: State, player: Player, cause: Cause) -> None:
        add_llamas(player, -1)


def _with_litters(player: Player) -> list[int]:
    kinds = parents(player)
    return [count + (good in kinds) for good, count in enumerate(player.goods)]


def llama_keeping() -> list[Ability]:
    moments = Trigger("", RESHAPING, TURN_END, WORK_END, GAME_END, by=ANYONE)
    return [
        AnyTime(_ReleaseLlama(), 0),
        Listener(moments, Do("", _drive_off_llamas), "those without a place run off"),
    ]


class _BreedLlamas(Effect):
    """They breed before the others, and it is a decision only if room is short."""

    def __init__(self) -> None:
        super().__init__("make room for a newborn llama, or do without", wants=ANYTHING)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        llamas = player.counter(STRANGERS)
        if llamas + (player.counter(STAND_IN) == STRANGER) < 2:
            return []
        birth = Move(self, cause, "raise", "a llama")
        if _room_for(player, llamas + 1, _with_litters(player)):
            return [birth]
        none = Move(self, cause, "raise", "no llama")
        if _room_for(player, llamas + 1, player.goods):
            return [birth, none]
        return [*releases(self, player), none]

    def perform(self, state: State, player: Player, move: Move) -> None:
        if move.verb == RELEASE:
            pay(state, player, some(move.good, 1), THE_RULES)
            state.push(self, player.seat, THE_RULES)
        elif move.what == "a llama":
            add_llamas(player, 1)


def meadows(player: Player) -> int:
    return player.farmyard.unused & ~sown_outside_fields(player)


def add_fairies(state: State, player: Player, count: int, newborn: bool = False) -> None:
    """Change the number of a player's fairies. Those without a place are cooked or fly off."""
    wanted = player.counter(FAIRIES) + count
    kept = min(wanted, _FAIRIES_PER_SPACE * size(meadows(player)))
    player.set_counter(FAIRIES, kept)
    if not newborn:
        _cook_surplus(state, player, wanted - kept)
    most = max(other.counter(FAIRIES) for other in state.players)
    for other in state.players:
        _set_bonus(other, FAIRY_CARD, _MOST_FAIRIES * (0 < other.counter(FAIRIES) == most))


def fairy_keeping() -> list[Ability]:
    recount = Do("", lambda state, player, _: add_fairies(state, player, 0))
    return [Listener(Trigger("", RESHAPING), recount, "an unused space holds 2, and they breed")]


def settle_fairies(_: State, player: Player, __: Cause) -> None:
    """Spread the fairies for scoring: a space with one counts as used."""
    left = player.counter(FAIRIES)
    for index in members(meadows(player)) if left else ():
        yard = player.farmyard
        player.farmyard = yard.changed(blocked=yard.blocked | 1 << index)
        if not left or not animals_fit(player):
            player.farmyard = yard
        else:
            left -= 1


class CookCreatures(Effect):
    def __init__(self, food: int) -> None:
        super().__init__(f"turn a llama or a fairy into {food} food", False, True, ANIMAL_MASK)
        self.food = food
        self.opens = 1 << FOOD

    def portion(self, player: Player) -> int:
        return self.food // 2 if player.abilities.of(HalfPortions) else self.food

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        return [
            Move(self, cause, "cook", f"a {name} for {self.portion(player)} food")
            for name, counter in (("llama", STRANGERS), ("fairy", FAIRIES))
            if player.counter(counter)
        ]

    def perform(self, state: State, player: Player, move: Move) -> None:
        if "llama" in move.what:
            add_llamas(player, -1)
        else:
            add_fairies(state, player, -1)
        gain(state, player, some(FOOD, self.portion(player)), move.cause)


def _cook_surplus(state: State, player: Player, count: int) -> None:
    for oven in player.abilities.of(AnyTime):
        if isinstance(oven.effect, CookCreatures) and not applies(player, HOUSE_BEFORE_COOKING):
            gain(state, player, some(FOOD, count * oven.effect.portion(player)), Cause(oven.holder))


def _lonely_kinds(_: State, player: Player) -> list[tuple[str, int]]:
    counts = {animal: standing(player, animal) for animal in ANIMALS}
    counts[STRANGER] = player.counter(STRANGERS)
    return [(kind_name(animal), animal) for animal, count in counts.items() if count == 1]


_PAIR_OFF = IfAble(
    Choice(
        "say which animal gets a partner",
        "pair off the",
        _lonely_kinds,
        lambda _, player, __, animal: player.set_counter(STAND_IN, animal),
    )
)
_BREED_LLAMAS = _BreedLlamas()


def breed_creatures(state: State, player: Player, cause: Cause) -> None:
    """Begin a breeding phase: fairies, the choice of a stand-in's kind, and llamas."""
    if player.counter(FAIRIES) > 1:
        add_fairies(state, player, 1, newborn=True)
    if player.counter(STRANGERS):
        state.push(_BREED_LLAMAS, player.seat, cause)
    if player.abilities.of(StandIn):
        player.set_counter(STAND_IN, 0)
        state.push(_PAIR_OFF, player.seat, cause)


def _count_as_llama(_: State, player: Player, __: Cause) -> None:
    player.remove_abilities(player.abilities.of(StandIn)[0].card)
    score_llamas(player, stand_ins=1)


def offer_stand_in_as_llama(state: State, player: Player, cause: Cause) -> None:
    """The scorer knows no llamas, so the player is asked where one more would earn points."""
    more = points_for("sheep", player.counter(STRANGERS) + 1)
    if player.abilities.of(StandIn) and more > player.bonuses.get(LLAMA_CARD, more):
        state.push(May(Do("score the unicorn as a llama", _count_as_llama)), player.seat, cause)
