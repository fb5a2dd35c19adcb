"""The action spaces for 1 to 4 players."""

from farmcalc import vocabulary as v
from farmcalc.engine.effect import Effect
from farmcalc.engine.flow import and_or
from farmcalc.engine.spaces import Space
from farmcalc.engine.turns import TakeToken
from farmcalc.rules.goods import goods

WISH = "Wish for Children"
IMPROVEMENT = v.either(v.build_major(), v.play_minor())
IMPROVEMENT.text = "build a major or play a minor improvement"


def _and_afterward(first: Effect, second: Effect) -> Effect:
    return v.then(first, v.may(second))


MEETING_PLACE = Space("Meeting Place", _and_afterward(TakeToken(), v.play_minor()))
BEGINNERS_MEETING_PLACE = Space("Meeting Place", TakeToken(), accumulates=goods(food=1))
SIDE_JOB = Space("Side Job", and_or(v.build_stables(1, goods(wood=1)), v.bake()))
SOLO_FOREST = Space("Forest", accumulates=goods(wood=2))

MAIN_BOARD = [
    Space("Farm Expansion", and_or(v.build_rooms(), v.build_stables())),
    MEETING_PLACE,
    Space("Grain Seeds", gives=goods(grain=1)),
    Space("Farmland", v.plow()),
    Space("Lessons", v.play_occupation(0, 1)),
    Space("Day Laborer", gives=goods(food=2)),
    Space("Forest", accumulates=goods(wood=3)),
    Space("Clay Pit", accumulates=goods(clay=1)),
    Space("Reed Bank", accumulates=goods(reed=1)),
    Space("Fishing", accumulates=goods(food=1)),
]

STAGES = [
    [
        Space("Major Improvement", IMPROVEMENT),
        Space("Fencing", v.build_fences()),
        Space("Grain Utilization", and_or(v.sow(), v.bake())),
        Space("Sheep Market", accumulates=goods(sheep=1)),
    ],
    [
        Space(f"Basic {WISH}", _and_afterward(v.grow_family(), v.play_minor()), kind=WISH),
        Space("House Redevelopment", _and_afterward(v.renovate(), IMPROVEMENT)),
        Space("Western Quarry", accumulates=goods(stone=1)),
    ],
    [
        Space("Vegetable Seeds", gives=goods(vegetables=1)),
        Space("Pig Market", accumulates=goods(boar=1)),
    ],
    [
        Space("Cattle Market", accumulates=goods(cattle=1)),
        Space("Eastern Quarry", accumulates=goods(stone=1)),
    ],
    [
        Space(f"Urgent {WISH}", v.grow_family(needs_room=False), kind=WISH),
        Space("Cultivation", and_or(v.plow(), v.sow())),
    ],
    [Space("Farm Redevelopment", _and_afterward(v.renovate(), v.build_fences()))],
]

_GROVE = Space("Grove", accumulates=goods(wood=2))
EXTENSIONS: dict[int, list[Space]] = {
    1: [],
    2: [],
    3: [
        _GROVE,
        Space("Resource Market", v.either(v.gain(reed=1), v.gain(stone=1)), gives=goods(food=1)),
        Space("Hollow", accumulates=goods(clay=1)),
        Space("Lessons (flat)", v.play_occupation(2), kind="Lessons"),
    ],
    4: [
        Space("Copse", accumulates=goods(wood=1)),
        _GROVE,
        Space("Resource Market", gives=goods(reed=1, stone=1, food=1)),
        Space("Hollow", accumulates=goods(clay=2)),
        Space("Lessons (rising)", v.play_occupation(1, 1, 2), kind="Lessons"),
        Space("Traveling Players", accumulates=goods(food=1)),
    ],
}
