"""The events of the LegenDairy Forest deck."""

from farmcalc import vocabulary as v
from farmcalc.cards.decks.legendairy import GUEST, legend
from farmcalc.engine.effect import Effect, Move
from farmcalc.engine.events import BREEDING, Cause
from farmcalc.engine.flow import Condition, Do
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.engine.transfers import gain, pay, rehouse
from farmcalc.engine.triggers import Trigger
from farmcalc.engine.turns import TurnOption
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import NotedBonus
from farmcalc.rules.card import Ability
from farmcalc.rules.crops import plant, planted_fields
from farmcalc.rules.goods import BUILDING_RESOURCES, CROPS, goods, some
from farmcalc.rules.housing import AnimalRoom
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.vocabulary import may, on
from farmcalc.vocabulary.creatures import LLAMA_CARD, add_llamas, llama_keeping, score_llamas
from farmcalc.vocabulary.drawn_cards import SHUFFLE_BACK, WhenDrawn
from farmcalc.vocabulary.people import PlaceForAnother, growth, lose_person
from farmcalc.vocabulary.triggers import WORK_STARTS

CROWNED = "crowned by the lady"  # keys of `state.notes`
_DREAM = "round of the dream"

_ONE_FIELD = may(v.plow())
_THREE_FIELDS = may(v.then(v.plow(), may(v.then(v.plow(), _ONE_FIELD))))
_THREE_FIELDS.text = "you may plow up to 3 fields"
legend("LF01", "The Lady of the Lake, Pt. 1", WhenDrawn(_THREE_FIELDS))

_FERAL = "LF04 child"


def _take_in(_: State, player: Player, __: Cause) -> None:
    player.newborns -= 1
    player.at_home += 1
    player.set_counter(_FERAL, 1)


def _run_off(state: State, player: Player, _: Cause) -> None:
    if state.harvesting and player.counter(_FERAL):
        player.set_counter(_FERAL, 0)
        player.people_in_bed = max(0, player.people_in_bed - 1)
        lose_person(player)


legend(
    "LF04",
    "Feral Child",
    WhenDrawn(v.then(growth(needs_room=False), Do("the child can be placed at once", _take_in))),
    on(Trigger("after the next feeding phase", BREEDING), Do("it leaves", _run_off)),
    UnmodelledHarvest("the harvest planner does not know that"),
)


def _meet_the_hermit(state: State, player: Player, cause: Cause) -> None:
    sheep = player.goods[v.SHEEP]
    pay(state, player, goods(sheep=sheep), cause)
    gain(state, player, goods(wood=sheep), cause)


legend("LF05", "The Hermit", WhenDrawn(Do("all your sheep become wood", _meet_the_hermit)))


def _recurring(card_id: str, name: str, effect: Effect, *more: Ability) -> None:
    legend(card_id, name, WhenDrawn(v.then(effect, SHUFFLE_BACK)), *more)


def _crown(state: State, player: Player, _: Cause) -> None:
    state.starting_player = player.seat
    state.note(CROWNED, True)


_recurring(
    "LF06",
    "The Lady of the Lake, Pt. 2",
    Do("become the starting player, which nobody can on the Meeting Place any more", _crown),
)


def _meet_the_boar_king(state: State, player: Player, cause: Cause) -> None:
    vegetables = [plot for plot in planted_fields(player) if plot.crop == v.VEGETABLES]
    if player.goods[v.BOAR]:
        gain(state, player, goods(boar=player.goods[v.BOAR]), cause)
    elif vegetables:
        for plot in vegetables:
            plant(player, plot, plot.crop, 0)
    else:
        state.push(_ONE_FIELD, player.seat, cause)


_recurring(
    "LF07",
    "The Boar King",
    Do(
        "double your boar; without any, lose the vegetables in your fields; "
        "with neither, you may plow 1 field",
        _meet_the_boar_king,
    ),
)


def _rob_the_rich(state: State, player: Player, cause: Cause) -> None:
    for good in BUILDING_RESOURCES:
        held = [other.goods[good] for other in state.players]
        rich = [other for other in state.players if other.goods[good] == max(held) > min(held)]
        poor = [other for other in state.players if other.goods[good] == min(held)]
        takers = [player] if len(rich) % len(poor) else poor
        for giver in rich:
            pay(state, giver, some(good, 1), cause)
        for taker in takers:
            gain(state, taker, some(good, len(rich) // len(takers)), cause)


_recurring(
    "LF08",
    "Men in Tights",
    Do(
        "of each building resource, those with the most give 1 to those with the least; "
        "what does not divide evenly is all yours",
        _rob_the_rich,
    ),
)


def _oblige(state: State, player: Player, cause: Cause) -> None:
    grain, vegetables = player.goods[v.GRAIN], player.goods[v.VEGETABLES]
    gift = goods(grain=grain) or goods(vegetables=vegetables) or goods(grain=1, vegetables=1)
    gain(state, player, gift, cause)


legend(
    "LF09",
    "Noblesse Oblige",
    WhenDrawn(Do("double your grain, or else your vegetables, or else get 1 of each", _oblige)),
)


def _dream(state: State, _: Player, __: Cause) -> None:
    if not state.setup.solo:
        state.note(_DREAM, (*state.notes.get(_DREAM, ()), state.round + 1))


def _lend(state: State, player: Player, _: Cause) -> None:
    for _dreamt in range(min(player.at_home, state.notes.get(_DREAM, ()).count(state.round))):
        player.at_home -= 1
        state.left_of(player.seat).note_use(GUEST)


class _PlaceGuest(PlaceForAnother):
    def perform(self, state: State, player: Player, move: Move) -> None:
        player.used = {**player.used, GUEST: player.times_used(GUEST) - 1}
        super().perform(state, player, move)


_recurring(
    "LF10",
    "A Midsummer Night's Dream",
    Do("next round, one person of each player is placed by the neighbor to the left", _dream),
)

_JAILED = "LF11 jailed"


def _jail(_: State, player: Player, __: Cause) -> None:
    player.set_counter(_JAILED, 1)


def _has_a_turn_to_skip(_: State, player: Player) -> bool:
    people = player.unplaced + player.times_used(GUEST)
    return player.counter(_JAILED) > 0 and people > 0


legend(
    "LF11",
    "French Castle",
    WhenDrawn(v.then(v.gain(food=3, stone=3), Do("be locked up", _jail))),
    TurnOption(
        Condition("", _has_a_turn_to_skip),
        Do("sit out", lambda _, player, __: player.set_counter(_JAILED, 0)),
        text="you sit out your next turn, and place that person later",
        sole=True,
    ),
)


def _lose_all_wood(state: State, player: Player, cause: Cause) -> None:
    pay(state, player, goods(wood=player.goods[v.WOOD]), cause)
    for plot in planted_fields(player):
        if plot.crop in CROPS:
            plant(player, plot, plot.crop, 2 * plot.amount)


_recurring(
    "LF12",
    "All Your Wood Are Belong to Us",
    Do("lose all your wood, and double the crops in your fields", _lose_all_wood),
    Leeway(leeway.EXTRA_CROPS, UNLIMITED, everyone=True),
)


def _inquire(state: State, player: Player, cause: Cause) -> None:
    sheep = player.goods[v.SHEEP]
    pay(state, player, goods(sheep=sheep), cause)
    for other in state.players:
        score_llamas(other)
    add_llamas(player, sheep)
    rehouse(state, player)


legend(
    LLAMA_CARD,
    "Peruvian Inquisition",
    WhenDrawn(Do("all your sheep become llamas, a kind of its own", _inquire)),
    AnimalRoom("llamas need room, and breed", lambda _, pens: pens),
    *llama_keeping(),
    NotedBonus("every player scores llamas as if they were sheep", everyone=True),
    UnmodelledHarvest("the harvest planner leaves llamas out"),
)

DREAMING = [
    on(WORK_STARTS, Do("", _lend)),
    TurnOption(
        Condition("you hold your neighbor's person", lambda _, p: p.times_used(GUEST) > 0),
        _PlaceGuest(lambda state, player: (player.seat - 1) % len(state.players)),
        compulsory=True,
    ),
]
