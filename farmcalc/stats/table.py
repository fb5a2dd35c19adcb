"""How bots, strategies, seats and action spaces fared."""

import json

import pandas as pd
import pyarrow.compute as pc

from farmcalc.rules.card import MAJOR
from farmcalc.stats import intervals
from farmcalc.stats.clusters import clustered_mean, clustered_rate
from farmcalc.stats.intervals import with_bounds
from farmcalc.stats.sources import Source, games_per_deal, independent, narrow, opened


def _scored(players: pd.DataFrame) -> pd.DataFrame:
    """Return the players with `lead`: their points above the table's mean."""
    players = players[players.total.notna()]
    table = players.groupby("game").total
    return players.assign(
        lead=players.total - table.transform("mean"),
        players=table.transform("size"),
        won=players["rank"].eq(1),
    )


def bot_stats(source: Source) -> pd.DataFrame:
    """Return a row per bot: points, wins per seat taken, hand cards played and begging points."""
    # Every `farmcalc simulate` ends with this, so it loads as little as it can.
    results, key = opened(source), ["game", "seat"]
    cards = narrow(results, "cards", *key, "played", "kind")
    cards = cards.filter(pc.field("played") & (pc.field("kind") != MAJOR)).select(key).to_pandas()
    played = cards.groupby(key).size().rename("cards_played")
    players = narrow(results, "players", *key, "bot", "rank", "total", "begging").sort_by("game")
    players = _scored(players.to_pandas()).join(played, on=key).fillna({"cards_played": 0})
    players["deal"] = players.game // games_per_deal(results)
    rows = [
        {
            "bot": bot,
            "games": own.game.nunique(),
            "seats": len(own),
            "median": own.total.median(),
            **clustered_mean(own.total, own.deal).columns("points"),
            **clustered_rate(own.won, own.deal).columns("win_rate"),
            **clustered_mean(own.cards_played, own.deal).columns("cards_played"),
            **clustered_mean(own.begging, own.deal).columns("begging"),
        }
        for bot, own in players.groupby("bot", sort=False)
    ]
    figures = with_bounds("points", "win_rate", "cards_played", "begging")
    return pd.DataFrame(rows, columns=["bot", "games", "seats", "median", *figures])


def seat_stats(source: Source) -> pd.DataFrame:
    """Return a row per player count and seat. `advantage` is the points above the table's mean.

    A row is `confounded` if the bots did not share the seats evenly.
    """
    players = _scored(independent(source).players)
    rows = []
    for count, games in players[players.start_position.notna()].groupby("players"):
        bots = pd.crosstab(games.start_position, games.bot.fillna(""))
        uneven = bool(((bots.max() - bots.min()) > (0.05 * bots.max()).clip(count)).any())
        uneven = uneven or bool((bots == 0).any(axis=None))
        for position, own in games.groupby("start_position"):
            rows.append(
                {
                    "players": count,
                    "seat": int(position) - 1,
                    "games": len(own),
                    "confounded": uneven,
                    **intervals.mean(own.total).columns("points"),
                    **intervals.mean(own.lead).columns("advantage"),
                    **intervals.rate(own.won.sum(), len(own)).columns("win_rate"),
                }
            )
    figures = with_bounds("points", "advantage", "win_rate")
    return pd.DataFrame(rows, columns=["players", "seat", "games", "confounded", *figures])


def space_stats(source: Source) -> pd.DataFrame:
    """Return a row per action space and round.

    `use_rate` is the share of games in which it was taken, and `turn` how early in the round.
    `value` is how far its takers ended above the mean of their bot and seat, and of their table.
    That is no cause: a player who is ahead can afford other spaces.
    """
    results = independent(source)
    players = _scored(results.players)
    players["value"] = players.lead.where(players.players > 1, players.total)
    peers = players.groupby([players.bot.fillna(""), "players", "seat"]).value
    if players.bot.notna().any():
        players["value"] -= peers.transform("mean")
    actions = results.actions.merge(players[["game", "seat", "value"]])
    games = actions.game.nunique()
    rows = [
        {
            "space": space,
            "round": round,
            "taken": len(own),
            **intervals.rate(own.game.nunique(), games).columns("use_rate"),
            **clustered_mean(own.turn, own.game).columns("turn"),
            **clustered_mean(own.value, own.game).columns("value"),
        }
        for (space, round), own in actions.groupby(["space", "round"])
    ]
    figures = with_bounds("use_rate", "turn", "value")
    return pd.DataFrame(rows, columns=["space", "round", "taken", *figures])


def strategy_stats(source: Source) -> pd.DataFrame:
    """Return a row per strategy and aim.

    `value` is the `share` of games in which a goal or rule was kept, or the mean amount of
    something preferred.
    """
    players = narrow(opened(source), "players", "game", "bot", "aims")
    return aim_rows(players.sort_by("game").to_pandas())


def aim_rows(players: pd.DataFrame) -> pd.DataFrame:
    rows = []
    for bot, own in players[players.aims.notna()].groupby("bot", sort=False):
        aims = pd.DataFrame([json.loads(text) for text in own.aims], own.index)
        for aim, values in aims.items():
            share = values.dtype == bool
            estimate = (clustered_rate if share else clustered_mean)(values, own.game)
            rows.append((bot, aim, share, estimate.n, *estimate.columns("value").values()))
    return pd.DataFrame(rows, columns=["bot", "aim", "share", "games", *with_bounds("value")])
