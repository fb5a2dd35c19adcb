"""Write a made-up club's plays as a BG Stats export and as BoardGameGeek XML, and a card table.

The points are random numbers, not played games. Two things are planted for the statistics to
find: Cleo improves, and Ben neglects cards.
"""

import datetime
import json
import random
from pathlib import Path

HERE = Path(__file__).parent
NAMES = ["Ann", "Ben", "Cleo", "Dirk"]
PLAYS = 48
STEPPED = ["Fields", "Pastures", "Grain", "Vegetables", "Sheep", "Wild boar", "Cattle"]
NEGATIVE = ["Unused spaces", "Begging"]
CARDS = ["Wood Cutter", "Assistant Tiller", "Canoe", "Big Country", "Brook", "Wall Builder"]


def sheet(dice: random.Random, name: str, number: int) -> dict[str, int]:
    skill = 0.3 + 0.45 * number / PLAYS if name == "Cleo" else 0.55

    def of(most: int) -> int:
        return sum(dice.random() < skill for _ in range(most))

    stone = of(1)
    return {
        **{label: of(4) or -1 for label in STEPPED},
        "Unused spaces": 5 - of(5),
        "Fenced stables": of(2),
        "Clay rooms": 0 if stone else 3 + of(1),
        "Stone rooms": 6 if stone else 0,
        "Family members": 9 + 3 * of(2),
        "Points for cards": of(4 if name == "Ben" else 13),
        "Bonus points": of(5),
        "Begging": 3 * (dice.random() < 0.05),
    }


def play(dice: random.Random, number: int) -> dict[str, object]:
    sheets = {name: sheet(dice, name, number) for name in dice.sample(NAMES, dice.choice([3, 4]))}
    totals = {
        name: sum(-n if label in NEGATIVE else n for label, n in points.items())
        for name, points in sheets.items()
    }
    rows = [
        {
            "label": label,
            "negative": label in NEGATIVE,
            "scores": {name: str(points[label]) for name, points in sheets.items()},
        }
        for label in next(iter(sheets.values()))
    ]
    return {
        "uuid": f"made-up-{number}",
        "gameRefId": 1,
        "playDate": f"{datetime.date(2024, 1, 5) + datetime.timedelta(weeks=number)} 19:30:00",
        "scoresheet": json.dumps({"groups": [{"rows": rows}]}, separators=(",", ":")),
        "playerScores": [
            {
                "playerRefId": NAMES.index(name) + 1,
                "score": str(total),
                "winner": total == max(totals.values()),
                "metaData": json.dumps({"scoreUuid": name}),
            }
            for name, total in totals.items()
        ],
    }


def bgg_play(dice: random.Random, number: int) -> str:
    scores = {name: dice.randint(22, 42) for name in NAMES[:2]}
    players = "".join(
        f'      <player name="{name}" score="{n}" win="{int(n == max(scores.values()))}"/>\n'
        for name, n in scores.items()
    )
    return (
        f'  <play id="{number}" date="2023-{number + 8:02}-15" quantity="1" incomplete="0">\n'
        '    <item name="Agricola" objecttype="thing" objectid="31260"/>\n'
        f"    <players>\n{players}    </players>\n  </play>\n"
    )


def card_line(dice: random.Random, name: str) -> str:
    deals = dice.randint(180, 220)
    plays = dice.randint(60, 170)
    wins = round(plays * dice.uniform(0.2, 0.35))
    rates = [100 / 7 * wins / deals, dice.uniform(1.5, 6), dice.uniform(2, 10)]
    counts = [deals, deals, plays, wins + (deals - plays) // 5, wins]
    return "\t".join([name, *(f"{rate:.2f}" for rate in rates), *map(str, counts)]) + "\n"


if __name__ == "__main__":
    dice = random.Random(1)
    head = {
        "games": [{"id": 1, "name": "Agricola (Revised Edition)", "bggId": 200680}],
        "players": [{"id": n, "name": name} for n, name in enumerate(NAMES, 1)],
    }
    plays = ",\n".join(json.dumps(play(dice, number)) for number in range(PLAYS))
    (HERE / "bgstats.json").write_text(f'{json.dumps(head)[:-1]}, "plays": [\n{plays}\n]}}\n')
    xml = "".join(bgg_play(dice, number) for number in range(1, 5))
    (HERE / "bgg_plays.xml").write_text(
        f'<?xml version="1.0"?>\n<plays total="4">\n{xml}</plays>\n'
    )
    header = "Card Name\tPWR\tADP\tAPR\tDeals\tDrafted\tPlays\tW-Hand\tW-Play\n"
    (HERE / "made_up_cards.tsv").write_text(header + "".join(card_line(dice, c) for c in CARDS))
