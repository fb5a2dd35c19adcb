"""Write a made-up two-player game in the format of a Board Game Arena replay.

The final scores are worked out from the rules, not by farmcalc, so that they test it.
"""

import itertools
import json
import re
from pathlib import Path
from typing import Any

from farmcalc.cards import CARDS

PLAYERS = {"Ann": 1, "Ben": 2}
ROUND_CARDS = """SheepMarket GrainUtilization Fencing MajorImprovement WesternQuarry WishChildren
    HouseRedevelopment VegetableSeeds PigMarket CattleMarket EasternQuarry UrgentWishChildren
    Cultivation FarmRedevelopment""".split()  # noqa: SIM905
PILES = {
    "Forest": ("wood", 3), "ClayPit": ("clay", 1), "ReedBank": ("reed", 1), "Fishing": ("food", 1),
    "SheepMarket": ("sheep", 1), "PigMarket": ("pig", 1), "CattleMarket": ("cattle", 1),
    "WesternQuarry": ("stone", 1), "EasternQuarry": ("stone", 1),
}  # fmt: skip
GIFTS = {"GrainSeeds": ("grain", 1), "VegetableSeeds": ("vegetable", 1), "DayLaborer": ("food", 2)}
MAJORS = {"MAJ01": "Major_Fireplace1", "MAJ02": "Major_Fireplace2", "MAJ08": "Major_Joinery"}
FIRST_PICKS = {"Ann": "A116", "Ben": "B091"}  # Wood Cutter and Assistant Tiller

# A round a line. A turn is the player, the space, and what they do there.
GAME = """
Ann Lessons, play A116; Ben Forest; Ann GrainSeeds; Ben DayLaborer
Ann Forest; Ben Lessons, play B091; Ann Farmland, plow C1; Ben DayLaborer, plow B1
Ann Forest; Ben GrainSeeds; Ann ClayPit; Ben ReedBank
Ann MajorImprovement, play MAJ01 clay 2; Ben Forest; Ann SheepMarket, cook sheep 3; \
  Ben DayLaborer, plow C1; harvest
Ann ReedBank; Ben FarmExpansion, room A1; Ann GrainUtilization, sow grain C1; Ben Forest
Ann FarmExpansion, room A1; Ben WishChildren, child; Ann Forest; Ben GrainUtilization, sow grain B1
Ann WishChildren, child; Ben Fishing; Ann Forest; Ben DayLaborer, plow D1; Ben ClayPit; \
  harvest, cook grain 1
Ann Fencing, fence D1 E1 D2 E2; Ben MajorImprovement, play MAJ02 clay 3; Ann SheepMarket; \
  Ben VegetableSeeds; Ann DayLaborer; Ben Forest
Ann Fishing; Ben GrainUtilization, sow vegetable C1, sow grain D1; Ann Forest; Ben PigMarket; \
  Ann WesternQuarry; Ben DayLaborer, plow E1; harvest, cook sheep 1
Ann MajorImprovement, play MAJ08 wood 2 stone 2; Ben Forest; Ann ClayPit; Ben ReedBank; \
  Ann DayLaborer; Ben Fishing
Ann ReedBank; Ben Fencing, fence D3 E3; Ann HouseRedevelopment, renovate; Ben CattleMarket; \
  Ann Forest; Ben DayLaborer; harvest, cook wood 1, cook sheep 1
Ann VegetableSeeds; Ben UrgentWishChildren, child; Ann Farmland, plow B1; \
  Ben DayLaborer, plow B2; Ann Fishing; Ben ClayPit
Ann Cultivation, plow C2, sow grain B1, sow grain C1, sow vegetable C2; \
  Ben HouseRedevelopment, renovate; Ann PigMarket, cook pig 3; Ben SheepMarket, cook sheep 5; \
  Ann Forest; Ben GrainSeeds; Ben DayLaborer; harvest
Ann Fencing, fence D3 E3; Ben GrainUtilization, sow grain B1, sow vegetable C1; \
  Ann CattleMarket; Ben Forest; Ann FarmExpansion, stable E1; Ben Fishing; Ben DayLaborer; \
  harvest, cook wood 1, cook sheep 1
"""
KEYS = """fields pastures grains vegetables sheeps pigs cattles empty stables clayRooms stoneRooms
    farmers beggings cards cardsBonus""".split()  # noqa: SIM905
POINTS = {
    "Ann": [2, 2, 3, 2, 3, 1, 3, -3, 1, 3, 0, 9, 0, 3, 3],
    "Ben": [4, 1, 4, 3, -1, 1, 3, -5, 0, 3, 0, 12, 0, 1, 0],
}
TIE_BREAKS = {"Ann": 5, "Ben": 12}

Piece = dict[str, Any]


def spot(space: str) -> tuple[int, int]:
    return 2 * "ABCDE".index(space[0]) + 1, 2 * int(space[1]) - 1


def card(card_id: str) -> dict[str, Any]:
    name = CARDS[card_id].name
    key = MAJORS.get(card_id) or f"{card_id[0]}{int(card_id[1:])}_{re.sub('[^A-Za-z]', '', name)}"
    return {"id": key, "name": name, "type": CARDS[card_id].kind}


class Writer:
    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.packets: list[str] = []
        self.who = "Ann"
        self.newborns: list[str] = []
        for food, self.who in enumerate(PLAYERS, 2):
            self.new("food", food)
            for space in ("A2", "A3"):
                self.new("roomWood", 1, "board", spot(space))
                self.new("farmer", 1, "board", spot(space))
        players = {n: {"id": n, "no": n, "name": name} for name, n in PLAYERS.items()}
        self.setup = json.dumps({"players": players, "meeples": self.pieces})

    def say(self, type: str, log: str = "", /, **args: object) -> None:
        number = len(self.packets) + 1
        args = {"player_id": PLAYERS[self.who], "player_name": self.who, **args}
        head = {"channel": "/table/t1", "table_id": "1", "packet_id": str(number)}
        data = [{"uid": f"u{number}", "type": type, "log": log, "args": args}]
        packet = {**head, "time": "1736600400", "data": data}
        self.packets.append(json.dumps(packet, separators=(",", ":")))

    def new(self, type: str, count: int, location: str = "reserve", at: Any = None) -> list[Piece]:
        for _ in range(count):
            self.pieces.append({"id": len(self.pieces) + 1, "type": type})
        return self.move(self.pieces[-count:], location, at)

    def move(self, pieces: list[Piece], location: str, at: Any = None) -> list[Piece]:
        owner = 0 if location.startswith("Action") else PLAYERS[self.who]
        x, y = at or (None, None)
        for piece in pieces:
            piece.update(location=location, pId=owner, x=x, y=y)
        return pieces

    def own(self, type: str, location: str = "reserve") -> list[Piece]:
        wanted = (type, location, PLAYERS[self.who])
        return [p for p in self.pieces if (p["type"], p["location"], p["pId"]) == wanted]

    def spend(self, type: str, count: int) -> list[Piece]:
        pieces = self.own(type)[:count]
        assert len(pieces) == count, f"{self.who} lacks {type}"
        sent = [dict(piece) for piece in pieces]
        self.move(pieces, "gone")
        return sent

    def pay(self, source: str, log: str = "", /, **price: int) -> None:
        pieces = [piece for good, count in price.items() for piece in self.spend(good, count)]
        self.say("payResources", log, source=source, resources=pieces)

    def draft(self) -> None:
        for kind in ("occupation", "minor"):
            deck = iter(
                key
                for key, one in CARDS.items()
                if (one.box, one.kind, one.players) == ("base", kind, 1)
                if key not in FIRST_PICKS.values()
            )
            for pick, self.who in itertools.product(range(1, 8), PLAYERS):
                key = FIRST_PICKS[self.who] if (kind, pick) == ("occupation", 1) else next(deck)
                self.say("confirmDraftSelection", card={**card(key), "state": pick})

    def round(self, number: int, turns: list[str]) -> None:
        self.newborns = []
        self.say("startNewTurn", round=number)
        opened = {"id": f"Action{ROUND_CARDS[number - 1]}", "location": f"turn_{number}"}
        self.say("revealActionCard", turn=number, card=opened)
        piles = [space for space in PILES if space not in ROUND_CARDS[number:]]
        added = [piece for space in piles for piece in self.new(*PILES[space], f"Action{space}")]
        self.say("accumulation", resources=added)
        idle = {}
        for self.who in PLAYERS:
            idle[self.who] = self.own("farmer", "board")
        for turn in turns:
            if not turn.startswith("harvest"):
                start, *deeds = turn.split(", ")
                self.who, space = start.split()
                self.place(space, idle[self.who].pop(), deeds)
        self.say("returnHome", farmers=[p for p in self.pieces if p["type"] == "farmer"])
        if turns[-1].startswith("harvest"):
            self.harvest(number, turns[-1].split(", ")[1:])

    def place(self, space: str, person: Piece, deeds: list[str]) -> None:
        self.say("placeFarmer", card={"id": f"Action{space}"}, farmer=person["id"])
        if pile := [piece for piece in self.pieces if piece["location"] == f"Action{space}"]:
            self.say("collectResources", resources=self.move(pile, "reserve"))
        if space in GIFTS:
            self.say("gainResources", resources=self.new(*GIFTS[space]))
        if (self.who, space) == ("Ann", "Forest"):
            self.say("gainResources", source="Wood Cutter", resources=self.new("wood", 1))
        self.do(deeds)

    def do(self, deeds: list[str]) -> None:
        for verb, *words in map(str.split, deeds):
            getattr(self, verb)(*words)

    def harvest(self, number: int, anns_deeds: list[str]) -> None:
        self.say("startHarvest", turn=number)
        for self.who in PLAYERS:
            crops = self.own("grain", "board") + self.own("vegetable", "board")
            if tops := list({(p["x"], p["y"]): p for p in crops}.values()):
                self.say("harvestCrop", resources=self.move(tops, "reserve"))
            self.do(anns_deeds if self.who == "Ann" else [])
            people = len(self.own("farmer", "board"))
            self.pay("Harvest", food=2 * people - self.newborns.count(self.who))
            for animal, room in (("sheep", 8), ("cattle", 4)):
                if 2 <= len(self.own(animal)) < room:
                    self.say("gainResources", "breeds", resources=self.new(animal, 1))

    def play(self, card_id: str, *price: str) -> None:
        if price:
            self.pay(
                CARDS[card_id].name, **dict(zip(price[::2], map(int, price[1::2]), strict=True))
            )
        self.say("buyCard", card=card(card_id))

    def plow(self, space: str) -> None:
        self.say("plow", field=self.new("field", 1, "board", spot(space))[0])

    def sow(self, crop: str, space: str) -> None:
        field = next(p for p in self.own("field", "board") if (p["x"], p["y"]) == spot(space))
        seed = self.move(self.own(crop)[:1], "board", spot(space))[0]
        crops = self.new(crop, 2 if crop == "grain" else 1, "board", spot(space))
        self.say("sow", sows=[{"field": field, "seed": seed, "crops": crops}])

    def cook(self, good: str, count: str) -> None:
        source = {"wood": "Joinery", "grain": ""}.get(good, "Fireplace")
        food = self.new("food", int(count) * (2 if source else 1))
        self.say("exchange", source=source, resources=self.spend(good, int(count)), resources2=food)

    def room(self, space: str) -> None:
        self.pay("Construction", wood=5, reed=2)
        self.say("construct", rooms=self.new("roomWood", 1, "board", spot(space)))

    def renovate(self) -> None:
        old = self.move(self.own("roomWood", "board"), "gone")
        self.pay("Renovation", clay=len(old), reed=1)
        rooms = [self.new("roomClay", 1, "board", spot(f"A{row}"))[0] for row in (2, 3, 1)]
        self.say(
            "renovate", rooms=[{**r, "oldId": o["id"]} for r, o in zip(rooms, old, strict=True)]
        )

    def stable(self, space: str) -> None:
        self.pay("Stables", wood=2)
        self.say("addStables", stables=self.new("stable", 1, "board", spot(space)))

    def fence(self, *spaces: str) -> None:
        edges: set[tuple[int, int]] = set()
        for x, y in map(spot, spaces):
            edges ^= {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        edges -= {(p["x"], p["y"]) for p in self.own("fence", "board")}
        self.pay("Fencing", wood=len(edges))
        self.say("addFences", fences=[self.new("fence", 1, "board", e)[0] for e in sorted(edges)])

    def child(self) -> None:
        self.newborns.append(self.who)
        self.say("growFamily", meeple=self.new("farmer", 1, "board", spot("A1"))[0])

    def finish(self) -> None:
        self.who = "Ann"
        self.pay("Joinery", "for bonus of", wood=7)
        scores, result = {}, []
        for name, n in PLAYERS.items():
            sheet: Any = {k: {"total": p} for k, p in zip(KEYS, POINTS[name], strict=True)}
            bonuses = [{"source": "Joinery", "score": 3}] if name == "Ann" else []
            sheet["cardsBonus"]["entries"] = bonuses
            scores[n] = {**sheet, "total": sum(POINTS[name])}
            entry = {"player": n, "name": name, "rank": n, "stats": {"10": n}}
            result.append({**entry, "score": sum(POINTS[name]), "score_aux": TIE_BREAKS[name]})
        self.say("updateScores", scores=scores)
        self.say("gameStateChange", id=99, args={"result": result})


if __name__ == "__main__":
    writer = Writer()
    writer.draft()
    for number, line in enumerate(GAME.strip().splitlines(), 1):
        writer.round(number, [turn.strip() for turn in line.split(";")])
    writer.finish()
    packets = ",\n".join(writer.packets)
    here = Path(__file__).parent
    (here / "replay.json").write_text(
        f'{{"status":1,"data":{{"valid":1,"data":[\n{packets}\n]}}}}\n'
    )
    (here / "replay_setup.json").write_text(writer.setup + "\n")
