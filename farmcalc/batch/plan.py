"""What each game of a batch is. It follows from the settings and the game's number alone."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from farmcalc import __version__
from farmcalc.batch.entrants import Entrant
from farmcalc.beginning import BY_THE_SEED, Beginning
from farmcalc.cards import CARDS
from farmcalc.errors import InputError
from farmcalc.game import begin
from farmcalc.rules.card import Card
from farmcalc.setups.build import table_for
from farmcalc.setups.options import Options

SOURCE = "simulated"


@dataclass(frozen=True)
class Table:
    """One game. A seat's `salt` gives its bot luck of its own."""

    seed: int
    entrants: list[Entrant]
    salts: list[str]


@dataclass(frozen=True)
class Plan:
    """With `contenders`, each plays every deal in the same seat, and `bots` fill the others."""

    options: Options
    bots: tuple[Entrant, ...]
    seed: int
    rotate: bool = False
    contenders: tuple[Entrant, ...] = ()
    rounds: bool = False  # whether the farms after each round are kept

    def __post_init__(self) -> None:
        marks: dict[str, str] = {}
        for each in self.bots + self.contenders:
            if marks.setdefault(each.name, each.mark) != each.mark:
                raise InputError(f"two different players are named {each.name!r}; rename one")

    def table(self, number: int) -> Table:
        deal, which = divmod(number, len(self.contenders) or 1)
        entrants, salts = list(self.bots), [""] * len(self.bots)
        if self.contenders:
            entrants.insert(0, self.contenders[which])
            salts.insert(0, f"contender {which}")
        cut = -(deal % len(entrants)) if self.rotate else 0
        return Table(
            first_seed(self.seed) + deal, entrants[cut:] + entrants[:cut], salts[cut:] + salts[:cut]
        )

    def settings(self) -> dict[str, Any]:
        """Return all that decides the rows, as JSON values."""
        options = self.options
        everyone = self.bots + self.contenders
        return {
            "source": SOURCE,
            "farmcalc": __version__,
            "players": options.players,
            "cards": options.cards,
            "deal": deal_name(options),
            "moor": options.moor,
            "variants": options.variants,
            "banned": sorted(card.id for card in options.banned),
            "extra_cards": [card.id for card in options.extra_cards],
            "own_cards": {card.id: _facts(card) for card in own_cards(options)},
            "bots": [each.name for each in self.bots],
            "contenders": [each.name for each in self.contenders],
            "bot_versions": {each.name: each.mark for each in everyone},
            "hands": {each.name: each.hand for each in everyone if each.hand},
            "rotate": self.rotate,
            "rounds": self.rounds,
            "seed": self.seed,
            "first_game_seed": first_seed(self.seed),
        }


def first_seed(seed: int) -> int:
    """Deals have consecutive seeds from here, so that the batches 1 and 2 share none."""
    return int.from_bytes(hashlib.sha256(f"batch {seed}".encode()).digest()[:6])


def deal_name(options: Options) -> str | None:
    if not options.hand_cards:
        return None
    return options.deal or table_for(options).setup.usual_deal


def own_cards(options: Options) -> list[Card]:
    return [card for card in options.extra_cards if CARDS.get(card.id) is not card]


def _facts(card: Card) -> str:
    return f"{card.kind}, {card.points} points, price {card.prices}. {card.describe()}".strip()


def options_from(settings: Mapping[str, Any], own: Sequence[Card] = ()) -> Options:
    """Return the options that `Plan.settings` describes. Made-up cards must be handed in."""
    given = {card.id: card for card in own}
    missing = [name for name in settings["own_cards"] if name not in given]
    if missing:
        raise InputError(
            f"this batch was played with cards of your own ({', '.join(missing)}); "
            "pass them as extra_cards"
        )

    def cards(keys: Sequence[str]) -> tuple[Card, ...]:
        return tuple(given.get(key) or CARDS[key] for key in keys)

    return Options(
        settings["players"],
        settings["cards"],
        settings["deal"] or "",
        settings["moor"],
        tuple(settings["variants"]),
        cards(settings["extra_cards"]),
        cards(settings["banned"]),
    )


def beginning_for(options: Options, seed: int, given: Sequence[Sequence[str]]) -> Beginning:
    """Return the seed's deal, with each seat's given cards swapped in for others of their deck.

    All other cards stay where they fell, so that two strategies still meet the same deal.
    """
    if not any(given):
        return BY_THE_SEED
    game = begin(options, seed)
    if game.round == 0 or not options.hand_cards:
        raise InputError("a strategy with a given hand needs a game with cards, dealt at random")
    deck_of = game.state.setup.deck_of()
    hands = [list(player.hand) for player in game.players]
    wanted = [CARDS[key] for keys in given for key in keys]
    for hand, keys in zip(hands, given, strict=True):
        for card in (CARDS[key] for key in keys):
            if wanted.count(card) > 1:
                raise InputError(f"{card.name} is given to two seats, but there is only one")
            if card not in deck_of:
                raise InputError(f"{card.name} is in a given hand, but not in this game's decks")
            if card in hand:
                continue
            spare = [c for c in hand if deck_of[c] == deck_of[card] and c.id not in keys]
            if not spare:
                raise InputError(f"a given hand has too many {deck_of[card]}")
            for holder in [other for other in hands if card in other]:
                holder[holder.index(card)] = spare[-1]
            hand[hand.index(spare[-1])] = card
    return Beginning(hands=tuple(tuple(hand) for hand in hands))
