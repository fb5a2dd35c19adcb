"""Why goods cannot be sown, baked, cooked or exchanged."""

from __future__ import annotations

from farmcalc.engine.farming import Bake
from farmcalc.engine.player import Player
from farmcalc.engine.state import State
from farmcalc.errors import InputError
from farmcalc.move_texts import plain
from farmcalc.refusals.actions import obstacle
from farmcalc.rules.crops import planted_plots, sowable_plots
from farmcalc.rules.exchanges import Exchange, baking_rates
from farmcalc.rules.goods import CROPS, GRAIN, NAMES, good_named


def sowing_rule(player: Player, what: str) -> str:
    crop, _, field = what.partition(" on ")
    good = _good(crop)
    if crop and good not in CROPS:
        return "only grain and vegetables are sown, as in 'sow grain on B2'"
    if crop and not player.goods[good]:
        return f"the player has no {NAMES[good]} to sow"
    if field in [plain(plot.name) for plot in planted_plots(player)]:
        return "only an empty field can be sown"
    plots = [plot for plot in sowable_plots(player) if plain(plot.name) == field]
    if field and not plots:
        return f"there is no field on {field.title()}"
    return f"{plots[0].name} takes no {NAMES[good]}" if plots and not plots[0].takes(good) else ""


def goods_rule(state: State, player: Player, verb: str, what: str, text: str) -> str:
    card, colon, _ = text.partition(": ")
    if colon and card not in [plain(own.name) for own in player.cards]:
        return "the player does not have that card in play"
    number, _, name = what.partition(" ")
    good = _good(name)
    if verb == "bake" and (reason := obstacle(state, player, Bake())):
        return reason
    if good >= 0 and number.isdecimal() and player.goods[good] < int(number):
        return f"the player has {player.goods[good] or 'no'} {NAMES[good]}"
    if verb == "bake":
        most = len(baking_rates(player, player.goods[GRAIN]))
        too_many = number.isdecimal() and int(number) > most
        return f"the player's improvements bake at most {most} grain at a time" * too_many
    exchanges = player.abilities.of(Exchange)
    if verb == "cook" and not any(e.cooking and e.give[0][0] == good for e in exchanges):
        return "the player has no improvement that cooks this"
    if colon and any(e.per_harvest for e in exchanges if plain(e.card.name) == card):
        return "the card's exchange takes its goods, and is limited to so many in each harvest"
    return "animals are released only for lack of room" if verb == "release" else ""


def _good(name: str) -> int:
    try:
        return good_named(name)
    except InputError:
        return -1
