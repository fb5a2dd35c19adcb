"""Finds a bot by its name."""

import importlib
import os
import sys
from collections.abc import Callable

from farmcalc.bots.bot import Bot
from farmcalc.errors import InputError
from farmcalc.setups.build import check_name

# By name, where the class lives: the thinking bots load numpy and their weights.
BUILT_IN = {
    "random": "farmcalc.bots.simple:RandomBot",
    "quick": "farmcalc.bots.quick:QuickBot",
    "strong": "farmcalc.bots.strong:StrongBot",
    "first-free": "farmcalc.bots.first_free:FirstFreeBot",
}


def bot_maker(name: str) -> Callable[[], Bot]:
    """Return what makes a fresh bot, for a built-in name or for `module:Class`."""
    if ":" not in name:
        check_name(name, BUILT_IN, "bot")
    module_name, _, class_name = BUILT_IN.get(name, name).partition(":")
    if name not in BUILT_IN and os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())  # A console script does not look there by itself.
    try:
        maker = getattr(importlib.import_module(module_name), class_name)
    except Exception as error:
        raise InputError(f"the bot {name!r} cannot be loaded: {error}") from error
    if not callable(getattr(maker, "choose", None)):
        raise InputError(f"the bot {name!r} must be a class with a method choose(self, game)")
    return maker  # type: ignore[no-any-return]
