"""The table of a replay: following its pieces and cards, event by event."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from farmcalc.importers.bga.files import Event
from farmcalc.importers.bga.names import GOODS, Cards, number, space_name
from farmcalc.importers.bga.pieces import Piece, arrange
from farmcalc.results.logged import CardPlay, Flow, Placement
from farmcalc.results.rows import clean
from farmcalc.rules.bonuses import GoodsBonus
from farmcalc.rules.card import Card
from farmcalc.rules.farm import ROUNDS, FarmState, Position
from farmcalc.rules.goods import ANIMALS, NAMES

Sent = dict[str, Any]
Reason = tuple[str, str]  # the cause and the source of a flow

_UNKNOWN: Reason = ("unknown", "")
_BUILDING = {
    "Construction": "rooms", "Renovation": "renovation", "Fencing": "fences", "Stables": "stables",
}  # fmt: skip
_FIRST_FOOD, _LATER_FOOD = 2, 3


class Table:
    """Seats, pieces and cards as they stand, with a record of what has happened so far."""

    def __init__(self, names: dict[str, str], cards: Cards) -> None:
        self.seats = {player: seat for seat, player in enumerate(names)}
        self.cards = cards
        self.farms = [FarmState(name) for name in names.values()]  # cards and bonuses only
        self.pieces: dict[str, Piece] = {}
        self.round = 0
        self.in_harvest = False
        self.placements: list[Placement] = []
        self.plays: list[CardPlay] = []
        self._flows: Counter[tuple[int, int, str, Reason, bool]] = Counter()
        self._unseen_food = [0] * len(names)  # starting food whose pieces we have not met yet
        self._promised_by: dict[str, str] = {}  # by piece on a round space
        self._last_card: Card | None = None  # played in this turn
        self._unpaid: Card | None = None

    def set_up(self, pieces: list[Sent]) -> None:
        for piece in pieces:
            self._put(piece, ("start", ""))

    def set_up_as_usual(self) -> None:
        for seat in range(len(self.farms) if len(self.farms) > 1 else 0):
            self._unseen_food[seat] = _LATER_FOOD if seat else _FIRST_FOOD
            self._flow(seat, "food", self._unseen_food[seat], ("start", ""))

    def begin_round(self, round: int, announced: bool) -> None:
        self.round, self.in_harvest, self._last_card = round, False, None
        for farm in self.farms:
            farm.newborns = 0
        if not announced:  # The same lost packet handed out what lay on the round space.
            for key, piece in list(self.pieces.items()):
                if piece.location == f"turn_{round}" and piece.type in GOODS:
                    reason = ("card", self._promised_by.get(key, ""))
                    self._move(key, Piece(piece.type, "reserve", piece.seat), reason)

    def position(self) -> Position:
        farms = [farm.copy() for farm in self.farms]
        for seat, farm in enumerate(farms):
            farm.goods[GOODS["food"]] = self._unseen_food[seat]
            arrange(
                farm, (piece for piece in self.pieces.values() if piece.seat == seat), self.cards
            )
        return Position(farms, player_count=len(farms), round=self.round)

    def flows(self) -> list[Flow]:
        return [
            Flow(round, seat, good, amount, *reason)
            for (round, seat, good, reason, _), amount in self._flows.items()
        ]

    # Pieces

    def _put(self, sent: Sent, reason: Reason) -> None:
        if sent["type"] == "score":
            self._score(sent)
        else:
            self._move(str(sent["id"]), self._piece(sent), reason)

    def _piece(self, sent: Sent) -> Piece:
        spot = None
        if sent["location"] == "board" and sent.get("x") is not None:
            spot = number(sent["x"]), number(sent["y"])
        seat = self.seats.get(str(sent.get("pId")))
        return Piece(str(sent["type"]), str(sent["location"]), seat, spot)

    def _move(self, key: str, piece: Piece | None, reason: Reason) -> None:
        before = self.pieces.pop(key, None)
        if piece:
            self.pieces[key] = piece
        if not (before and piece) or (before.holder, before.type) != (piece.holder, piece.type):
            for one, amount in ((before, -1), (piece, 1)):
                if one and one.holder is not None:
                    self._flow(one.holder, NAMES[GOODS[one.type]], amount, reason)

    def _make_sure_of(self, sent: Sent, seat: int | None) -> None:
        """A player gives up a good: put it in their supply if we never saw it get there."""
        key, piece = str(sent["id"]), Piece(str(sent["type"]), "reserve", seat)
        known = self.pieces.get(key)
        if seat is None or (known and not known.location.startswith(("Action", "turn_"))):
            return
        if not known and piece.type == "food" and self._unseen_food[seat]:
            self._unseen_food[seat] -= 1
            self.pieces[key] = piece
        else:
            self._move(key, piece, _UNKNOWN)

    def _remove(self, pieces: list[Sent], reason: Reason) -> None:
        for sent in pieces:
            if "id" in sent:
                self._make_sure_of(sent, self._piece(sent).holder)
                self._move(str(sent["id"]), None, reason)

    def _score(self, sent: Sent) -> None:
        seat, card = self.seats[str(sent["pId"])], self.cards.by_id.get(sent["location"])
        if card:
            self.farms[seat].note_bonus(card.id, 1)
        else:
            self.farms[seat].bonus_points += 1
        self._flow(seat, "points", 1, ("card", card.id if card else ""))

    def _flow(self, seat: int, good: str, amount: int, reason: Reason) -> None:
        self._flows[self.round, seat, good, reason, amount > 0] += amount

    def _seat(self, event: Event) -> int:
        return self.seats[str(event.args["player_id"])]

    def _source_card(self, event: Event) -> Card | None:
        seat = self.seats.get(str(event.args.get("player_id")))
        held = () if seat is None else self.farms[seat].cards
        return self.cards.named(event.args.get("source"), held)

    def _current_space(self, seat: int) -> Reason:
        last = self.placements[-1] if self.placements and not self.in_harvest else None
        ours = last and (last.round, last.seat) == (self.round, seat)
        return ("space", last.space) if last and ours else _UNKNOWN

    # Events

    def receive(self, event: Event) -> None:
        seat, card = self._seat(event), self._source_card(event)
        for sent in event.args["resources"]:
            if "player_id2" in event.args and "id" in sent:  # from one player to another
                self._make_sure_of(sent, seat)
            key = str(sent.get("id"))
            lay_on = self.cards.by_id.get(self.pieces[key].location) if key in self.pieces else None
            if giver := card or lay_on:
                self._put(sent, ("card", giver.id))
            elif event.type == "collectRoundResources" or key in self._promised_by:
                self._put(sent, ("card", self._promised_by.pop(key, "")))
            elif GOODS.get(sent["type"]) in ANIMALS and (self.in_harvest or "breed" in event.text):
                self._put(sent, ("breeding", ""))
            else:
                self._put(sent, self._current_space(seat))

    def pay(self, event: Event) -> None:
        card, source = self._source_card(event), str(event.args.get("source") or "")
        at_scoring = "for bonus of" in event.text or (self.round == ROUNDS and self.in_harvest)
        if card and card.of(GoodsBonus) and at_scoring:
            return  # Our scorer makes these exchanges itself.
        if card:
            unplayed = not any(card in farm.cards for farm in self.farms)
            reason = ("price" if unplayed or card is self._unpaid else "card", card.id)
            self._unpaid = None
        elif source in _BUILDING:
            reason = ("building", _BUILDING[source])
        else:
            known = {"Harvest": ("feeding", ""), "Lessons": ("price", source), "": ("discard", "")}
            reason = known.get(source, ("unknown", clean(source)))
        self._remove(event.args["resources"], reason)

    def exchange(self, event: Event) -> None:
        card = self._source_card(event)
        reason = ("exchange", card.id if card else "")
        self._remove(event.args["resources"], reason)
        for sent in event.args["resources2"]:
            self._put(sent, reason)

    def sow(self, event: Event) -> None:
        for sown in event.args["sows"]:
            if sown["field"].get("type") == "field":
                self._put(sown["field"], _UNKNOWN)
            if sown.get("seed"):
                self._make_sure_of(sown["seed"], self._seat(event))
                self._put(sown["seed"], ("sowing", ""))
            for sent in sown["crops"]:
                self._put(sent, ("sowing", ""))

    def reap(self, event: Event) -> None:
        for sent in event.args["resources"]:
            key = str(sent["id"])
            card = self.cards.by_id.get(self.pieces[key].location) if key in self.pieces else None
            self._put(sent, ("harvest", card.id if card else ""))

    def move_pieces(self, event: Event) -> None:
        card = self._source_card(event) or self._last_card
        for key in ("resources", "meeples", "fences", "stables", "rooms", "farmers", "field"):
            pieces = event.args.get(key) or []
            for sent in [pieces] if isinstance(pieces, dict) else pieces:
                if sent.get("oldId"):
                    self._move(str(sent["oldId"]), None, _UNKNOWN)
                self._put(sent, ("card", card.id) if card else _UNKNOWN)
                if card and event.type == "placeMeeplesForFuture":
                    self._promised_by[str(sent["id"])] = card.id

    def grow(self, event: Event) -> None:
        self._put(event.args["meeple"], _UNKNOWN)
        self.farms[self._seat(event)].newborns += 1

    def place(self, event: Event) -> None:
        seat, space = self._seat(event), str(event.args["card"]["id"])
        card = self.cards.by_id.get(space)
        self.placements.append(
            Placement(self.round, seat, card.name if card else space_name(space))
        )
        self._last_card = self._unpaid = None
        if event.args.get("farmer") is not None:
            self._move(str(event.args["farmer"]), Piece("farmer", space, seat), _UNKNOWN)

    def play_card(self, event: Event) -> None:
        seat, card = self._seat(event), self.cards.meet(event.args["card"])
        self.plays.append(CardPlay(self.round, seat, card))
        self._last_card = self._unpaid = card
        self.return_card(event)  # a major improvement can go back unannounced
        if event.type == "buyCard":
            self.farms[seat].add_card(card)

    def return_card(self, event: Event) -> None:
        card = self.cards.meet(event.args["card"])
        for farm in self.farms:
            if card in farm.cards:
                farm.remove_card(card)

    def start_harvest(self, event: Event) -> None:
        self.in_harvest = True
        self._last_card = self._unpaid = None


HANDLERS: dict[str, Callable[[Table, Event], None]] = {
    event_type: handler
    for handler, event_types in {
        Table.receive: "collectResources collectRoundResources gainResources begging",
        Table.pay: "payResources silentKill",
        Table.exchange: "exchange",
        Table.sow: "sow",
        Table.reap: "harvestCrop",
        Table.move_pieces: "accumulation plow construct renovate addFences addStables reorganize "
        "returnHome placeMeeplesForFuture placeMeeplesFromSupply",
        Table.grow: "growFamily",
        Table.place: "placeFarmer",
        Table.play_card: "buyCard buyAndPassCard buyAndDestroyCard",
        Table.return_card: "payWithCard",
        Table.start_harvest: "startHarvest",
    }.items()
    for event_type in event_types.split()
}
