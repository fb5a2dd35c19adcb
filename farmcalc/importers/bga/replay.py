"""A replay as a logged game."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from farmcalc.errors import InputError
from farmcalc.files.text import FilePath
from farmcalc.importers.bga.files import MALFORMED, Event, Replay, open_replay
from farmcalc.importers.bga.names import (
    MOST_CARDS,
    ROUND_CARDS,
    SEAT_STATISTIC,
    Cards,
    number,
    space_name,
)
from farmcalc.importers.bga.rounds import round_starts
from farmcalc.importers.bga.scores import checked_scores, figures_of, forget_worked_out
from farmcalc.importers.bga.table import HANDLERS, Table
from farmcalc.results.logged import HandCard, LoggedGame
from farmcalc.results.rows import clean, fingerprint
from farmcalc.rules.card import Card
from farmcalc.rules.farm import MOST_PLAYERS, ROUNDS, Position

_GAME_OVER = "99"

# Events that move no piece. They are read elsewhere, or only serve BGA's screen.
_HARMLESS = {
    "addCardToDraftSelection", "clearDraftPools", "clearTurn", "confirmDraftSelection",
    "draftIsOver", "firstPlayer", "gameStateChange", "gameStateChangePrivateArg",
    "gameStateMultipleActiveUpdate", "growChildren", "markUsableExchange", "newDraftPile",
    "placeInfobox", "refreshUI", "removeCardFromDraftSelection", "revealActionCard", "seed",
    "simpleNode", "simpleNote", "startHarvestFeed", "startNewTurn", "startWork",
    "unmarkUsableExchange", "updateCardStats", "updateDropZones", "updateHarvestCosts",
    "updateInfobox", "updateReflexionTime", "updateScores", "wakeupPlayers",
}  # fmt: skip


def read_replay(path: FilePath) -> LoggedGame:
    """Follow a replay from the draft to the scores."""
    replay = open_replay(path)
    events, notes = replay.events, replay.notes
    results = _results(events)
    names = _seating(replay, results)
    cards = Cards()
    offered = _meet_cards(events, cards)
    if len(names) > MOST_PLAYERS or len(cards.by_id) > MOST_CARDS:
        raise InputError(f"{path}: more than {MOST_PLAYERS} players or {MOST_CARDS:,} cards")
    table = _set_table(replay, names, cards)
    positions = _play(table, events, notes)
    if not table.placements:
        raise InputError(f"{path}: no person is placed, so this is not a played game of Agricola")
    sheets = _final_sheets(events)
    complete = table.round == ROUNDS and (table.in_harvest or bool(sheets))
    figures = [
        figures_of(sheets.get(player), results.get(player)) if complete else figures_of({}, {})
        for player in names
    ]
    scores = checked_scores(positions[-1], figures, cards)
    if not complete:
        notes.append(f"the replay ends in round {table.round}, and is scored as it stands")
        for player, score in zip(names, scores, strict=True):
            score.rank = figures_of({}, results.get(player)).rank or score.rank
    elif not all(theirs.points for theirs in figures):
        notes.append("BGA's own scores are missing from the replay, so they are not checked")
    hands = _hands(events, table)
    picked = {held.card for held in hands}
    moves = [(move.seat, move.space) for move in table.placements]
    return LoggedGame(
        source="BGA replay",
        fingerprint=fingerprint("bga", replay.table or moves),
        positions=positions,
        scores=scores,
        label=f"BGA table {replay.table}" if replay.table else "BGA replay",
        date=replay.date,
        deal="draft" if hands else None,
        hands=hands,
        unpicked=[card for card in offered if card not in picked],
        round_cards=_round_cards(events),
        placements=table.placements,
        plays=table.plays,
        flows=table.flows(),
        complete=complete,
        decided=complete or bool(results),
        notes=notes,
    )


def _args(events: list[Event], *types: str) -> Iterator[Any]:
    return (event.args for event in events if event.type in types)


def _results(events: list[Event]) -> dict[str, Any]:
    for args in _args(events[::-1], "gameStateChange"):
        with suppress(*MALFORMED):
            if str(args.get("id")) == _GAME_OVER:
                return {str(e.get("player") or e["id"]): e for e in args["args"]["result"]}
    return {}


def _final_sheets(events: list[Event]) -> dict[str, Any]:
    """Return the scores sent after the last placement. Some tables also get them during play."""
    for event in reversed(events):
        if event.type in ("placeFarmer", "startHarvest"):
            break
        if event.type == "updateScores":
            with suppress(*MALFORMED):
                return dict(event.args["scores"].items())
    return {}


def _seating(replay: Replay, results: dict[str, Any]) -> dict[str, str]:
    """Return the players' names by id, in seat order: the setup's, the result's, or as placed."""
    placed: dict[str, Any] = {}
    for args in _args(replay.events, "placeFarmer"):
        with suppress(*MALFORMED):
            placed.setdefault(str(args["player_id"]), {"name": args.get("player_name")})
    seats: dict[str, int] = {}
    with suppress(*MALFORMED):
        seats = {key: number(entry["stats"][SEAT_STATISTIC]) for key, entry in results.items()}
    with suppress(*MALFORMED):
        if placed.keys() <= replay.players.keys():
            seats = {key: number(entry["no"]) for key, entry in replay.players.items()}
            results = {**results, **replay.players}
        else:
            replay.notes.append("the setup is of another game, so the usual start is assumed")
            replay.pieces = None
    known = {**placed, **results}
    order = sorted(known, key=lambda key: seats.get(key, MOST_PLAYERS))
    return {key: clean(known[key].get("name") or f"Player {n}") for n, key in enumerate(order, 1)}


def _meet_cards(events: list[Event], cards: Cards) -> list[Card]:
    """Learn the game's cards, since a card's price is paid by name. Return those of the draft."""
    offered = []
    for args in _args(events, "gameStateChangePrivateArg"):
        with suppress(*MALFORMED):
            offered += [cards.meet(sent) for sent in args if sent["location"] == "draft"]
    plays = ("confirmDraftSelection", "buyCard", "buyAndPassCard", "buyAndDestroyCard")
    for args in _args(events, *plays):
        with suppress(*MALFORMED):
            cards.meet(args["card"])
    return list(dict.fromkeys(offered))


def _set_table(replay: Replay, names: dict[str, str], cards: Cards) -> Table:
    if replay.pieces:
        with suppress(*MALFORMED):
            table = Table(names, cards)
            table.set_up(replay.pieces)
            return table
    table = Table(names, cards)
    table.set_up_as_usual()
    return table


def _play(table: Table, events: list[Event], notes: list[str]) -> list[Position]:
    """Go through the events, and return the position after each round."""
    starts = round_starts(events)
    positions = []
    unknown: Counter[str] = Counter()
    damaged: Counter[str] = Counter()
    for index, event in enumerate(events):
        if index in starts:
            if table.round:
                positions.append(table.position())
            announced = event.type in ("startNewTurn", "collectRoundResources")
            table.begin_round(starts[index], announced)
            if event.type != "startNewTurn":
                notes.append(f"the start of round {table.round} is missing, and was inferred")
        if event.type in HANDLERS:
            try:
                HANDLERS[event.type](table, event)
            except MALFORMED:
                damaged[event.type] += 1
        elif event.type not in _HARMLESS:
            unknown[event.type] += 1
    for kind, skipped in (("unknown", unknown), ("damaged", damaged)):
        if skipped:
            listed = ", ".join(f"{clean(name)[:40]} ({n})" for name, n in skipped.most_common(5))
            notes.append(f"skipped {kind} events: {listed}{', ...' if len(skipped) > 5 else ''}")
    positions.append(table.position())
    for position in positions:
        forget_worked_out(position)
    return positions


def _hands(events: list[Event], table: Table) -> list[HandCard]:
    hands: dict[Card, HandCard] = {}
    picks: Counter[tuple[int, str]] = Counter()
    for args in _args(events, "confirmDraftSelection"):
        with suppress(*MALFORMED):
            seat, card = table.seats[str(args["player_id"])], table.cards.meet(args["card"])
            if card not in hands:
                # A card's state is its place in the hand: 1 to 7, or 11 to 17 for an improvement.
                # Unlike our own count, it is right even after a lost pick.
                stated = number(args["card"].get("state") or 0) % 10
                picks[seat, card.kind] = max(stated, picks[seat, card.kind] + 1)
                hands[card] = HandCard(seat, card, picks[seat, card.kind])
    return list(hands.values())


def _round_cards(events: list[Event]) -> dict[int, str]:
    opened: dict[int, str] = {}
    for args in _args(events, "revealActionCard", "placeFarmer"):
        with suppress(*MALFORMED):
            place = args["card"]["location"]
            if place.startswith("turn_"):
                opened.setdefault(number(place.removeprefix("turn_")), str(args["card"]["id"]))
    rounds = set(range(1, ROUNDS + 1)) - opened.keys()
    spaces = set(ROUND_CARDS) - set(opened.values())
    if len(rounds) == len(spaces) == 1:
        opened[rounds.pop()] = spaces.pop()
    return {round: space_name(opened[round]) for round in sorted(opened)}
