"""BGA's words for goods, cards, spaces and categories, and ours."""

import re
from typing import Any

from farmcalc.cards import CARDS
from farmcalc.cards.lookup import any_cards_named
from farmcalc.files.values import whole_number
from farmcalc.results.rows import clean
from farmcalc.rules.card import MAJOR, MINOR, OCCUPATION, Card
from farmcalc.rules.goods import BOAR, CLAY, NAMES, POINTS, STONE, VEGETABLES, WOOD

GOODS = {**{name: NAMES.index(name) for name in NAMES[:POINTS]}, "pig": BOAR}
GOODS["vegetable"] = VEGETABLES
HOUSES = {"roomWood": WOOD, "roomClay": CLAY, "roomStone": STONE}

# Our category: its key in `updateScores`, and in the statistics of the result.
CATEGORIES = {
    "fields": ("fields", "11"),
    "pastures": ("pastures", "12"),
    "grain": ("grains", "13"),
    "vegetables": ("vegetables", "14"),
    "sheep": ("sheeps", "15"),
    "boar": ("pigs", "16"),
    "cattle": ("cattles", "17"),
    "unused": ("empty", "18"),
    "fenced_stables": ("stables", "19"),
    "clay_rooms": ("clayRooms", "20"),
    "stone_rooms": ("stoneRooms", "21"),
    "people": ("farmers", "22"),
    "begging": ("beggings", "23"),
    "cards": ("cards", "24"),
    "bonus": ("cardsBonus", "25"),
}
SEAT_STATISTIC = "10"

ROUND_CARDS = [
    "ActionMajorImprovement", "ActionFencing", "ActionGrainUtilization", "ActionSheepMarket",
    "ActionWishChildren", "ActionHouseRedevelopment", "ActionWesternQuarry",
    "ActionVegetableSeeds", "ActionPigMarket", "ActionCattleMarket", "ActionEasternQuarry",
    "ActionUrgentWishChildren", "ActionCultivation", "ActionFarmRedevelopment",
]  # fmt: skip

_SPACES = {
    "ActionWishChildren": "Basic Wish for Children",
    "ActionUrgentWishChildren": "Urgent Wish for Children",
    "ActionLessons3": "Lessons (flat)",
    "ActionLessons4": "Lessons (rising)",
}
_MAJORS = {
    f"Major_{name}": f"MAJ{number:02}"
    for number, name in enumerate(
        ["Fireplace1", "Fireplace2", "CookingHearth1", "CookingHearth2", "Well", "ClayOven",
         "StoneOven", "Joinery", "Pottery", "Basket"], 1)
}  # fmt: skip
_CARD_ID = re.compile(r"([A-Z]{1,2})(\d{1,3})_(.*)")
_LARGEST = 10_000
MOST_CARDS = 1000


def number(value: object) -> int:
    """Return a small whole number, which BGA sends now as one and now as text."""
    return whole_number(value, "a number", -_LARGEST, _LARGEST)


def space_name(space_id: str) -> str:
    """Name an action space, or a card that is one."""
    on_card = _CARD_ID.fullmatch(space_id)
    words = on_card[3] if on_card else space_id.removeprefix("Action").rstrip("0123456789")
    return _SPACES.get(space_id) or clean(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", words))


class Cards:
    """The cards of one replay, by BGA's id."""

    def __init__(self) -> None:
        self.by_id: dict[str, Card] = {}
        self.by_name: dict[str, list[Card]] = {}

    def meet(self, sent: dict[str, Any]) -> Card:
        """Return the card that BGA describes. One that we don't have keeps BGA's id and points."""
        key = sent["id"]
        if key not in self.by_id:
            if len(self.by_id) > MOST_CARDS:  # Looking up a strange name is slow.
                raise KeyError(key)
            name = clean(sent.get("name") or space_name(key))
            card = _ours(key, name) or _strange(key, name, sent)
            self.by_id[key] = card
            for spelling in {name, card.name}:
                self.by_name.setdefault(spelling, []).append(card)
        return self.by_id[key]

    def named(self, name: object, held: tuple[Card, ...]) -> Card | None:
        """Return the card of this name, and of two such the one that is held."""
        cards = self.by_name.get(str(name), [])
        return next((card for card in cards if card in held), cards[0] if cards else None)


def _ours(key: str, name: str) -> Card | None:
    if key in _MAJORS:
        return CARDS[_MAJORS[key]]
    match = _CARD_ID.fullmatch(key)
    numbered = CARDS.get(f"{match[1]}{int(match[2]):03}") if match else None
    namesakes = any_cards_named(name)
    if not namesakes:
        return numbered
    return namesakes[0] if len(namesakes) == 1 or not numbered else numbered


def _strange(key: str, name: str, sent: dict[str, Any]) -> Card:
    kind = sent["type"] if sent.get("type") in (OCCUPATION, MAJOR) else MINOR
    points = number(sent.get("vp") or 0)
    return Card(clean(key).replace(" ", "_"), name, kind, points=points, playable=False, box="BGA")
