"""The campaign file. It holds what was entered; all else follows from the rules."""

from collections.abc import Mapping
from typing import Any

from farmcalc.campaigns.group import GAMES, Campaign
from farmcalc.campaigns.occupations import occupation
from farmcalc.campaigns.solo import MOST_ATTEMPTS, SoloCampaign
from farmcalc.cards.lookup import reference
from farmcalc.errors import InputError
from farmcalc.files.text import FilePath
from farmcalc.files.values import at, items, short_text, shown, table
from farmcalc.rules.farm import MOST_PLAYERS
from farmcalc.tournaments.saving import read_document, write_document

KIND = "campaign"

AnyCampaign = Campaign | SoloCampaign


def write_campaign(campaign: AnyCampaign, path: FilePath, change: str = "") -> None:
    """Save a campaign in one step. `change` is what an undo will say that it took back."""
    games: list[dict[str, Any]]
    if isinstance(campaign, SoloCampaign):
        players = [campaign.player]
        games = [
            {"total": each.total, "kept": reference(each.kept) if each.kept else None}
            for each in campaign.attempts
        ]
    else:
        players = campaign.players
        games = [
            {**vars(game), "kept": {name: reference(card) for name, card in game.kept.items()}}
            for game in campaign.games
        ]
    write_document(path, KIND, {"players": players, "games": games}, change)


def read_campaign(path: FilePath) -> AnyCampaign:
    """Load a campaign. One with a single player is a solo campaign."""
    content = read_document(path, KIND)
    with at(str(path)):
        data = table(content, ("players", "games"), "a key of a campaign")
        players = items(data.get("players"), "players", MOST_PLAYERS)
        campaign = SoloCampaign(players[0]) if len(players) == 1 else Campaign(players)
        most = MOST_ATTEMPTS if len(players) == 1 else GAMES
        for number, game in enumerate(items(data.get("games", []), "games", most), 1):
            with at(f"game {number}"):
                _enter(campaign, game)
        return campaign


def _enter(campaign: AnyCampaign, value: object) -> None:
    if isinstance(campaign, SoloCampaign):
        game = table(value, ("total", "kept"), "a key of a game")
        campaign.enter(game.get("total", ""))
        if "kept" in game:
            campaign.attempts[-1].kept = occupation(short_text(game["kept"], "kept"))
        return
    game = table(value, ("totals", "resources", "kept"), "a key of a game")
    campaign.enter(_by_name(game, "totals"), _by_name(game, "resources"))
    for name, card in _by_name(game, "kept").items():
        campaign.keep(name, short_text(card, "kept"))


def _by_name(game: dict[str, Any], key: str) -> Mapping[str, Any]:
    value = game.get(key, {})
    if not isinstance(value, dict):
        raise InputError(f"{key} must be a table by player, not {shown(value)}")
    return value
