"""Every card of the game, by id. The modules in `decks` say what the cards do."""

import importlib
import pkgutil

from farmcalc.cards import decks, table
from farmcalc.rules.card import Card

for _deck in pkgutil.iter_modules(decks.__path__):
    importlib.import_module(f"{decks.__name__}.{_deck.name}")

CARDS: dict[str, Card] = {
    card_id: table.DECLARED.get(card_id) or table.known(card_id, row["name"])
    for card_id, row in table.PRINTED.items()
}
