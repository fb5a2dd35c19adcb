"""The X deck: its action spaces, merchants and gifts. The events are in `x_deck_events`."""

from collections.abc import Iterator

from farmcalc import vocabulary as v
from farmcalc.cards.table import card
from farmcalc.engine import events
from farmcalc.engine.dealing import DrawnFrom
from farmcalc.engine.effect import ANYTHING, Effect, Move
from farmcalc.engine.events import RESHAPING, Cause, Event
from farmcalc.engine.flow import Condition, Do
from farmcalc.engine.player import Player
from farmcalc.engine.playing import discard, put_in_play, take_out_of_play
from farmcalc.engine.prices import DISCOUNT, PriceRule, Purchase
from farmcalc.engine.state import State
from farmcalc.engine.transfers import gain, pay
from farmcalc.engine.triggers import Listener, Trigger
from farmcalc.rules import leeway
from farmcalc.rules.bonuses import Bonus, NotedBonus
from farmcalc.rules.card import Ability, Card
from farmcalc.rules.crops import plant, planted_fields
from farmcalc.rules.farm import FarmState, Position
from farmcalc.rules.goods import CROPS, NAMES, POINTS, Goods, goods, phrase, plus, some
from farmcalc.rules.grid import COLUMNS, ROWS
from farmcalc.rules.leeway import UNLIMITED, Leeway
from farmcalc.rules.unmodelled import UnmodelledHarvest
from farmcalc.rules.upkeep import FIELD_PHASE
from farmcalc.vocabulary import may, on
from farmcalc.vocabulary.board import public_space
from farmcalc.vocabulary.choices import Choice, by_itself
from farmcalc.vocabulary.costs import less
from farmcalc.vocabulary.drawn_cards import WhenDrawn, score
from farmcalc.vocabulary.effects import only_if
from farmcalc.vocabulary.people import UseFreeSpace
from farmcalc.vocabulary.triggers import ACCUMULATION_SPACES, WORK_ENDS

X_DECK = "X deck"


def alien(card_id: str, name: str, *abilities: Ability) -> Card:
    return card(card_id, name, *abilities, DrawnFrom(X_DECK))


def _manure(_: State, player: Player, __: Cause) -> None:
    for plot in planted_fields(player):
        if plot.crop in CROPS:
            plant(player, plot, plot.crop, plot.amount + 1)


_PLANTED = Condition("a field is planted", lambda _, player: bool(planted_fields(player)))
alien(
    "X01",
    "Extraterrestrial Excrement",
    public_space(
        "Extraterrestrial Excrement", only_if(_PLANTED, Do("add 1 crop to each field", _manure))
    ),
    Leeway(leeway.EXTRA_CROPS, UNLIMITED, everyone=True),
)
alien(
    "X02",
    "Homemade Space Rocket",
    public_space(
        "Homemade Space Rocket", v.pay(goods(wood=2, clay=2, reed=1, stone=1), score("X02", 4))
    ),
    NotedBonus(everyone=True),
)


def _sources(state: State, player: Player) -> Iterator[tuple[str, tuple[int, Goods]]]:
    """Yield what can be changed: a space's index or -1 for the supply, and the goods."""
    for good in range(POINTS):
        if items := some(good, player.goods[good]):
            yield phrase(items), (-1, items)
    for index, space in enumerate(state.spaces):
        if space.rate and (items := state.goods_on(space)):
            yield f"the goods on {space.name}", (index, items)


def _transmogrify(state: State, player: Player, cause: Cause, source: tuple[int, Goods]) -> None:
    index, old = source
    missing = {good for good, _ in old} | (set() if state.setup.moor else {v.FUEL, v.HORSES})
    kinds = [(NAMES[good], good) for good in range(POINTS) if good not in missing]

    def change(state: State, player: Player, cause: Cause, good: int) -> None:
        new = some(good, sum(amount for _, amount in old))
        if index < 0:
            pay(state, player, old, cause)
            gain(state, player, new, cause)
        else:
            state.put_on(state.spaces[index], old, -1)
            state.put_on(state.spaces[index], new)

    def pick(state: State, player: Player) -> list[tuple[str, int]]:
        return kinds if index >= 0 or player.goods[old[0][0]] >= old[0][1] else []

    state.push(Choice("pick the new kind", "into", pick, change), player.seat, cause)


alien(
    "X03",
    "Transmogrifier",
    public_space(
        "Transmogrifier",
        Choice(
            "change one kind of your goods, or all on an accumulation space, into another kind",
            "transmogrify",
            _sources,
            _transmogrify,
            wants=ANYTHING,
        ),
    ),
)


def _merchant(card_id: str, name: str, price: Goods, deed: Trigger) -> Listener:
    """Declare a merchant, and return the rule by which any player can win the card."""
    merchant = alien(
        card_id, name, Ability(f"the first to pay {phrase(price)} gets this card, {deed.text}")
    )

    def is_due(state: State, player: Player, event: Event) -> bool:
        return merchant in state.face_up and deed.matches(state, player, event)

    def win(state: State, player: Player, _: Cause) -> None:
        state.face_up = tuple(other for other in state.face_up if other is not merchant)
        put_in_play(state, player, merchant)

    waiting = Condition("it is still there", lambda state, _: merchant in state.face_up)
    offer = v.when(waiting, may(v.pay(price, Do(f"get the {name}", win))))
    return on(Trigger(deed.text, *deed.kinds, spaces=deed.spaces, test=is_due), offer)


_GROWS_WITH_ROOM = Trigger(
    "when your family grows with room", events.GROWTH, test=lambda _, __, event: event.amount == 1
)
MERCHANTS = [
    _merchant("X04", "Merchants of Jupiter", goods(reed=2), v.BUILDS_STABLES),
    _merchant("X05", "Merchants of Mars", goods(food=2), _GROWS_WITH_ROOM),
    _merchant("X06", "Merchants of Pluto", goods(stone=2), v.after_using("Fencing")),
]


def _ley_lines(farm: FarmState, _: Position) -> int:
    yard = farm.farmyard
    columns = [sum(1 << x + y * COLUMNS for y in range(ROWS)) for x in range(COLUMNS)]
    tiled = sum(not column & ~tiles for column in columns for tiles in (yard.rooms, yard.fields))
    fenced = sum(any(not column & ~spaces for column in columns) for spaces in yard.pastures)
    return tiled + fenced


alien(
    "X07",
    "Ley Lines",
    Bonus(
        "1 bonus point per column of rooms, of fields or of one pasture, each pasture once",
        _ley_lines,
    ),
)
alien("X08", "Strange Alien Energy", on(WORK_ENDS, by_itself(may(v.at_most(3, UseFreeSpace())))))

_MARKED = "X09 space"  # a counter: its index, plus 1


def _markable(state: State, _: Player) -> list[tuple[str, int]]:
    found = [(space.name, index) for index, space in enumerate(state.spaces) if space.rate]
    return sorted(found, key=lambda each: -state.spaces[each[1]].rate)


def _within_reach(state: State, player: Player) -> list[tuple[str, int]]:
    space = state.spaces[player.counter(_MARKED) - 1]
    if not player.counter(_MARKED) or any(space is taken for _, taken in state.placed):
        return []
    return [(phrase(some(good, 1)), good) for good, _ in state.goods_on(space)]


def _take_one(state: State, player: Player, cause: Cause, good: int) -> None:
    state.put_on(state.spaces[player.counter(_MARKED) - 1], some(good, 1), -1)
    gain(state, player, some(good, 1), cause)


alien(
    "X09",
    "Alien Farmhand",
    WhenDrawn(
        Choice(
            "mark an accumulation space",
            "mark",
            _markable,
            lambda _, player, __, index: player.set_counter(_MARKED, index + 1),
        )
    ),
    on(
        WORK_ENDS,
        may(Choice("take 1 good from it, if it is unoccupied", "take", _within_reach, _take_one)),
    ),
)


def _replicate(state: State, player: Player, cause: Cause) -> None:
    assert cause.card is not None and cause.event.space is not None
    if state.setup.solo:
        discard(state, player, cause.card)
    else:
        take_out_of_play(state, player, cause.card)
        put_in_play(state, state.left_of(player.seat), cause.card)
    gain(state, player, plus(cause.event.goods, cause.event.space.gives, -1), cause)


alien(
    "X10",
    "Replicator",
    on(
        v.uses(ACCUMULATION_SPACES),
        Do("get the same goods again, and pass this card to the left", _replicate),
    ),
)

_FILED = "X11 used"  # a counter: 1 from the first room or stable of an action to its end


def _filed_down(purchase: Purchase, price: Goods) -> list[Goods]:
    player = purchase.player
    spent = purchase.what != v.FENCING and player.counter(_FILED)
    other_room = purchase.what == v.ROOM and player.house != v.WOOD
    return [price if spent or other_room else less(price, goods(wood=1))]


def _adds_a_building(state: State, _: Player, event: Event) -> bool:
    before, yard = event.before, state.players[event.seat].farmyard
    assert before is not None
    return bool(yard.rooms & ~before.rooms | yard.stables & ~before.stables)


alien(
    "X11",
    "The X File",
    PriceRule(
        "each action that builds fences, stables or wooden rooms costs 1 wood less",
        (v.FENCING, v.STABLE, v.ROOM),
        DISCOUNT,
        _filed_down,
        steady=False,
    ),
    Listener(
        Trigger("", RESHAPING, by=v.ANYONE, test=_adds_a_building),
        Do("", lambda _, player, __: player.set_counter(_FILED, 1)),
        "it counts for the first piece of an action",
    ),
    Listener(
        Trigger("", events.ROOMS, events.STABLES, events.TURN_END, events.WORK_START, by=v.ANYONE),
        Do("", lambda _, player, __: player.set_counter(_FILED, 0)),
        "it counts again in the next",
    ),
)

WOOZLES = "X12 woozles"


def _add_woozles(player: Player, count: int) -> None:
    player.set_counter(WOOZLES, player.counter(WOOZLES) + count)
    player.note_bonus("X12", count)


class _FeedWoozles(Effect):
    def __init__(self) -> None:
        super().__init__("pay 1 food for each woozle, or let it go for -1 point", wants=1 << v.FOOD)

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        woozles = player.counter(WOOZLES)
        return [
            Move(self, cause, "keep", f"{kept} of {woozles} woozles", goods(food=kept))
            for kept in range(min(woozles, player.goods[v.FOOD]), -1, -1)
            if woozles
        ]

    def perform(self, state: State, player: Player, move: Move) -> None:
        pay(state, player, move.paid, move.cause)
        gone = player.counter(WOOZLES) - sum(food for _, food in move.paid)
        _add_woozles(player, -gone)
        player.note_bonus("X12", -gone)


alien(
    "X12",
    "Furry Friends",
    WhenDrawn(Do("get 2 woozles", lambda _, player, __: _add_woozles(player, 2))),
    on(
        Trigger("in each field phase", FIELD_PHASE),
        Do("every 2 make 1 more", lambda _, p, __: _add_woozles(p, p.counter(WOOZLES) // 2)),
    ),
    on(Trigger("in each feeding phase", events.FEEDING), by_itself(_FeedWoozles())),
    NotedBonus("each woozle that you keep is 1 bonus point"),
    UnmodelledHarvest("the harvest planner leaves woozles out"),
)


def _stay_away(_: State, player: Player, __: Cause) -> None:
    if player.at_home:
        player.at_home -= 1
    elif player.people_in_bed:
        player.people_in_bed -= 1


alien(
    "X24",
    "Rebel",
    Bonus("5 bonus points", lambda *_: 5),
    # Noted as well, so that the points outlast the card.
    WhenDrawn(Do("they are scored at once", lambda _, player, __: player.note_bonus("X24", 5))),
    on(v.EACH_ROUND, Do("one of your people takes no action", _stay_away)),
)
