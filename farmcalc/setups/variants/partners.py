"""What a player can do for their partner in team play. Fences are in `fencing`."""

from farmcalc.engine.building import BuildRooms, BuildStables
from farmcalc.engine.effect import DONE, NO, YES, Effect, Move
from farmcalc.engine.events import Cause, Event
from farmcalc.engine.farming import Plow
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.engine.transfers import gain, pay
from farmcalc.engine.triggers import fire
from farmcalc.rules.farmyard import Farmyard
from farmcalc.rules.goods import NOTHING, POINTS, REED, WOOD, Goods, covers, phrase, plus, some

FOR_PARTNER = "partner's"


def partner_of(state: State, player: Player) -> Player:
    seats = len(state.players)
    return state.players[(player.seat + seats // 2) % seats]


def stand_in(state: State, builder: Player) -> Player:
    """Return the partner's farm with the builder's goods and prices, to list moves from."""
    twin = partner_of(state, builder).copy()
    twin.goods, twin.pricing = builder.goods, builder.pricing
    ids = tuple(card.id for card in builder.cards)  # A price may depend on what its card counts.
    twin.counters = twin.counters | {k: n for k, n in builder.counters.items() if k.startswith(ids)}
    return twin


def _for_partner(by: Effect, moves: list[Move], builder: Player, surcharge: Goods) -> list[Move]:
    found = []
    for own in moves:
        price = plus(own.paid, surcharge)
        if covers(builder.goods, price):
            found.append(Move(by, own.cause, f"{FOR_PARTNER} {own.verb}", own.what, price))
            found[-1].where = own.where
    return found


def _paid_for(state: State, builder: Player, move: Move) -> Move:
    """Take the price from the builder, and return the move as a free one of the partner's."""
    pay(state, builder, move.paid, move.cause)
    free = Move(move.effect, move.cause, move.verb, move.what)
    free.where = move.where
    return free


class PlowForPartner(Effect):
    def __init__(self, own: Plow) -> None:
        super().__init__("plow 1 field for your partner", fallible=True, wants=own.wants)
        self.own = own

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        moves = self.own.moves(state, stand_in(state, player), cause)
        for move in (found := _for_partner(self, moves, player, NOTHING)):
            move.verb = f"{FOR_PARTNER} field"
        return found

    def perform(self, state: State, player: Player, move: Move) -> None:
        self.own.perform(state, partner_of(state, player), _paid_for(state, player, move))


class BuildForPartner(Effect):
    """Rooms or stables on the partner's farmyard. `before` is set once the first one stands."""

    def __init__(
        self, own: BuildRooms | BuildStables, built: int = 0, before: Farmyard | None = None
    ) -> None:
        super().__init__(f"{own.text} for your partner", fallible=not built, wants=own.wants)
        self.own = own
        self.built = built
        self.before = before

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        done = [Move(self, cause, DONE)] if self.built else []
        if self.built and self.built == self.own.limit:
            return done
        twin = stand_in(state, player)
        rooms = isinstance(self.own, BuildRooms)
        surcharge = plus(some(twin.house, 1), some(REED, 1)) if rooms else some(WOOD, 1)
        return (
            _for_partner(self, self.own.steps(state, twin, cause, self), player, surcharge) + done
        )

    def perform(self, state: State, player: Player, move: Move) -> None:
        partner = partner_of(state, player)
        before = self.before or partner.farmyard
        if move.verb == DONE:
            space = move.cause.space
            fire(
                state, Event(self.own.event, partner.seat, space, amount=self.built, before=before)
            )
        else:
            state.push(BuildForPartner(self.own, self.built + 1, before), player.seat, move.cause)
            self.own.take_step(state, partner, _paid_for(state, player, move))


class Trading(Effect):
    """Each kind of good may change hands once, and 1 more of that kind goes to the supply."""

    def __init__(self, traded: frozenset[int] = frozenset()) -> None:
        super().__init__("give goods to your partner and/or take goods", fallible=not traded)
        self.traded = traded
        self.wants = (1 << POINTS) - 1
        self.boundary = bool(traded)  # Every kind multiplies the ways to go on.

    def outlook(self, state: State, player: Player, cause: Cause) -> int:
        most = max(*player.goods, *partner_of(state, player).goods)
        return YES if self.traded or most > 1 else NO

    def moves(self, state: State, player: Player, cause: Cause) -> list[Move]:
        found = []
        for verb, giver in (("give", player), ("take", partner_of(state, player))):
            for good in range(POINTS):
                for amount in () if good in self.traded else range(1, giver.goods[good]):
                    move = Move(self, cause, verb, phrase(some(good, amount)))
                    move.good, move.amount = good, amount
                    move.gloss = ", and 1 more to the supply"
                    found.append(move)
        return [*found, Move(self, cause, DONE)] if self.traded else found

    def perform(self, state: State, player: Player, move: Move) -> None:
        if move.verb == DONE:
            return
        partner = partner_of(state, player)
        giver, taker = (player, partner) if move.verb == "give" else (partner, player)
        state.push(Trading(self.traded | {move.good}), player.seat, move.cause)
        pay(state, giver, some(move.good, move.amount + 1), move.cause)
        gain(state, taker, some(move.good, move.amount), move.cause)
