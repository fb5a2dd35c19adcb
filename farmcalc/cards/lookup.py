"""Finding a card by the name or id that a player typed."""

import difflib
import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from farmcalc.cards import CARDS
from farmcalc.errors import InputError
from farmcalc.rules.bonuses import Bonus, GoodsBonus, NotedBonus, PenBonus
from farmcalc.rules.card import LARGE_BOX, MAJOR, MOOR_BOX, Card

LONGEST_NAME = 100

# Spellings from rule books and other programs, as parts of names.
_SPELLINGS = {
    "mantle": "mantel",
    "archeolog": "archaeolog",
    "plough": "plow",
    "fertiliser": "fertilizer",
    "fertilzer": "fertilizer",
}
# Whole names, as the community's card tables of 2022 cut them short.
_SHORT_NAMES = {"cultivation": "shifting cultivation", "field rotation": "three field rotation"}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ID = re.compile(r"([a-z]{1,3}) ?0*(\d{1,3})")
_PROMO_BOXES = ("promo", "X", "LegenDairy")
_BONUSES = (Bonus, GoodsBonus, NotedBonus, PenBonus)


def find_card(name: str, moor: bool = False, players: int = 0) -> Card:
    """Return the card with this id, or this English or German name.

    Where a name fits two cards, `moor` and the number of `players` say which boxes are in play.

    >>> find_card("töpferei")
    <Card MAJ09 Pottery>
    """
    return _choices(name, moor, players)[0]


def cards_named(name: str) -> tuple[Card, ...]:
    """Return every card that a name or id fits. A name that fits none raises `InputError`."""
    found = any_cards_named(name)
    if not found:
        raise InputError(f"there is no card {name[:LONGEST_NAME]!r}; {_advice(name)}")
    return found


def any_cards_named(name: str) -> tuple[Card, ...]:
    """Return every card that a name or id fits, without the slow search for advice if none does."""
    return _matches(name[:LONGEST_NAME])


def played_copies(name: str, moor: bool = False, players: int = 0) -> tuple[Card, ...]:
    """Return the card that a name means in front of a player, and the game's other copies of it."""
    choices = _choices(name, moor, players)
    # A traveling card never stays with a player, so its namesake is meant.
    first = next((card for card in choices if not card.traveling), choices[0])
    if first.kind != MAJOR:
        return (first,)
    spares = [card for card in cards_named(name) if card is not first]
    # The extra copies are for six players, and even then not with the Moor.
    extras = players >= 6 and not moor
    return (first, *[card for card in spares if extras or card.box != LARGE_BOX])


def share_out(wanted: Sequence[tuple[Card, ...]]) -> list[Card]:
    """Pick one of `played_copies` for each card of a game, repeating one only if none is left."""
    taken = {copies[0] for copies in wanted if len(copies) == 1}
    picked = []
    for copies in wanted:
        card = next((copy for copy in copies if copy not in taken), copies[-1])
        taken.add(card)
        picked.append(card)
    return picked


def reference(card: Card) -> str:
    """Return the card's name if that is enough to find it again, and otherwise its id."""
    return card.id if card.kind != MAJOR and len(_matches(card.name)) > 1 else card.name


@lru_cache(maxsize=4096)
def _choices(name: str, moor: bool, players: int) -> tuple[Card, ...]:
    """Return the cards with the best claim to a name. They all score alike."""

    def rank(card: Card) -> tuple[bool, int]:
        in_play = {MOOR_BOX: moor, LARGE_BOX: players >= 5 and card.kind != MAJOR}.get(card.box)
        return card.box in _PROMO_BOXES, 1 if in_play is None else 0 if in_play else 2

    cards = cards_named(name)
    best = min(map(rank, cards))
    choices = tuple(card for card in cards if rank(card) == best)
    if len({_scoring(card) for card in choices}) > 1:
        ids = " or ".join(f"{card.id} ({card.name}, {card.box})" for card in choices)
        raise InputError(f"{name!r} fits cards that score differently; give the id: {ids}")
    return choices


def _scoring(card: Card) -> tuple[object, ...]:
    bonuses = [str(ability) for ability in card.abilities if isinstance(ability, _BONUSES)]
    return card.kind, card.points, *bonuses


@lru_cache(maxsize=4096)
def _matches(name: str) -> tuple[Card, ...]:
    words = _plain(name)
    words = _SHORT_NAMES.get(words, words)
    if match := _ID.fullmatch(words):
        words = match[1] + match[2]
    for wrong, right in _SPELLINGS.items():
        if words not in _index():
            words = words.replace(wrong, right)
    # Spaces count first, since two cards' names differ by nothing else.
    return _index().get(words) or _index_without_spaces().get(words.replace(" ", ""), ())


def _plain(name: str) -> str:
    """Reduce a name to lower-case words, without accents, apostrophes and punctuation."""
    letters = unicodedata.normalize("NFKD", re.sub("['’‘`´ʼ′]", "", name)).casefold()
    letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", letters))


@cache
def _index() -> dict[str, tuple[Card, ...]]:
    index: dict[str, tuple[Card, ...]] = {}
    for card in CARDS.values():
        names = {card.name, card.name_de} - {""}
        keys = {_plain(form) for n in names for form in {n.lower(), n.lower().translate(_UMLAUTS)}}
        for key in {*keys, _ID.sub(r"\1\2", card.id.lower())}:
            index[key] = (*index.get(key, ()), card)
    return index


@cache
def _index_without_spaces() -> dict[str, tuple[Card, ...]]:
    index: dict[str, tuple[Card, ...]] = {}
    for words, cards in _index().items():
        key = words.replace(" ", "")
        index[key] = tuple(dict.fromkeys(index.get(key, ()) + cards))
    return index


@lru_cache(maxsize=256)
def _advice(name: str) -> str:
    words = _plain(name[:LONGEST_NAME])
    names = [key for key in _index() if not _ID.fullmatch(key)]
    close = difflib.get_close_matches(words, names, n=3, cutoff=0.75)
    containing = [key for key in names if len(words) > 2 and words in key]
    found = dict.fromkeys(_index()[key][0].name for key in close + containing)
    if not found:
        return "give the English or German name, or the id printed on the card"
    return f"did you mean {' or '.join(list(found)[:4])}?"
