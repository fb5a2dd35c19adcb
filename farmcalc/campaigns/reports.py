"""A campaign's results so far, and how to set up its next game."""

from typing import Any

from farmcalc.campaigns.document import AnyCampaign
from farmcalc.campaigns.group import Campaign
from farmcalc.campaigns.occupations import individual_cost
from farmcalc.campaigns.solo import GOALS, SoloCampaign
from farmcalc.tournaments.points import number
from farmcalc.tournaments.reports import Report
from farmcalc.wording import listed


def overview(campaign: AnyCampaign) -> Report:
    return _solo(campaign) if isinstance(campaign, SoloCampaign) else _group(campaign)


def _group(campaign: Campaign) -> Report:
    columns = {"place": "Place", "player": "Player", "points": "Points", "total": "Scores"}
    rows: list[dict[str, Any]] = [
        {"place": n.place, "player": n.name, "points": number(n.points), "total": n.total}
        for n in campaign.standings()
    ]
    for index, game in enumerate(campaign.games, 1):
        columns |= {f"total_{index}": f"Game {index}", f"points_{index}": "Pts"}
        for row in rows:
            row[f"total_{index}"] = game.totals[row["player"]]
            row[f"points_{index}"] = number(campaign.points(index)[row["player"]])
    facts: dict[str, Any] = {"over": campaign.is_over, "next": None}
    if campaign.is_over:
        winners = [row["player"] for row in rows if row["place"] == 1]
        level = rows[0]["points"] == rows[1]["points"]
        how = ", on the combined score" if level and not winners[1:] else ""
        notes = [f"{listed(winners)} {'share' if winners[1:] else 'wins'} the campaign{how}."]
    else:
        start, game_number = campaign.start(), len(campaign.games) + 1
        kept = {name: card.name for name, card in start.kept.items()}
        facts["next"] = {"game": game_number, **vars(start), "kept": kept}
        who = f"{start.starting_player} starts" if campaign.games else "draw the starting player"
        notes = [f"Game {game_number}: {who}."]
        for name, food in start.food.items():
            extra = " (1 of it as consolation)" if name in start.consoled else ""
            card = f", and the {kept[name]} in play" if name in kept else ""
            notes.append(f"  {name} begins with {food} food{extra}{card}.")
    return Report("Campaign", columns, rows, notes, facts=facts)


def _solo(campaign: SoloCampaign) -> Report:
    *starts, start = campaign.starts()
    rows = []
    for index, (before, attempt) in enumerate(zip(starts, campaign.attempts, strict=True), 1):
        card = attempt.kept if before.earns_occupation(attempt.total) else None
        rows.append(
            {
                "try": index,
                "game": before.game,
                "food": before.food,
                "goal": before.goal,
                "total": attempt.total,
                "result": "reached" if attempt.total >= before.goal else "missed",
                "kept": card.name if card else None,
            }
        )
    columns = {"try": "Try", "game": "Game", "food": "Food", "goal": "Goal", "total": "Score"}
    columns |= {"result": "Result", "kept": "Made permanent"}
    notes = []
    if campaign.is_complete:
        best = max(attempt.total for attempt in campaign.attempts)
        notes.append(f"All {len(GOALS)} goals are reached, with a best score of {best}.")
    notes.append(
        f"Game {start.game}{' again' * start.retry}: the goal is {start.goal}. "
        f"Begin with {start.food} food, and {start.occupations_dealt} occupations in hand."
    )
    notes += [f"  In play: {listed(start.permanent)}."] if start.permanent else []
    if paid := start.carried - start.food:
        notes.append(f"  Their individual costs took {paid} of your {start.carried} food.")
    for card in start.lost:
        notes.append(f"  The {card.name} costs {individual_cost(card)} food, and is lost.")
    upcoming = {key: getattr(start, key) for key in ("game", "goal", "food", "occupations_dealt")}
    upcoming |= {key: list(map(str, getattr(start, key))) for key in ("permanent", "lost")}
    facts = {"complete": campaign.is_complete, "next": {**upcoming, "retry": start.retry}}
    return Report(f"Solo campaign: {campaign.player}", columns, rows, notes, facts=facts)
