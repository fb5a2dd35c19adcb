"""The columns of each table. Any value may be null, except the keys."""

import pyarrow as pa

from farmcalc.rules.goods import NAMES, POINTS
from farmcalc.rules.points import CATEGORIES

_TEXT, _WHOLE, _REAL, _FLAG = pa.string(), pa.int64(), pa.float64(), pa.bool_()


def _of(kind: pa.DataType, *names: str) -> list[pa.Field]:
    return [pa.field(name, kind) for name in names]


_COLUMNS = {
    "games": [
        *_of(_WHOLE, "game"),
        *_of(_TEXT, "source", "fingerprint", "label", "date", "edition"),
        *_of(_FLAG, "moor"),
        *_of(_WHOLE, "player_count", "seed"),
        *_of(_TEXT, "deal", "unpicked"),
        *_of(_FLAG, "complete"),
        *_of(_TEXT, "notes", "record"),
    ],
    "players": [
        *_of(_WHOLE, "game", "seat"),
        *_of(_TEXT, "name", "bot"),
        *_of(_WHOLE, "start_position", "rank"),
        *_of(_REAL, "total"),  # people log halves
        *_of(_WHOLE, *CATEGORIES, "tie_break"),
        *_of(_TEXT, "sheet", "problems", "aims"),
        *_of(_WHOLE, "start_card"),
    ],
    "cards": [
        *_of(_WHOLE, "game", "seat"),
        *_of(_TEXT, "card", "name", "kind"),
        *_of(_FLAG, "dealt", "played"),
        *_of(_WHOLE, "pick", "round_played", "bonus"),
    ],
    "actions": [*_of(_WHOLE, "game", "round", "turn", "seat"), *_of(_TEXT, "space")],
    "special_actions": [*_of(_WHOLE, "game", "round", "seat"), *_of(_TEXT, "action")],
    "rounds": [
        *_of(_WHOLE, "game", "round", "seat", "people", "people_in_bed", "rooms"),
        *_of(_TEXT, "house", "farmyard", "cards"),
        *_of(_WHOLE, *NAMES[:POINTS], "begging", "total"),
        *_of(_WHOLE, *[f"points_{category}" for category in CATEGORIES]),
    ],
    "community": [
        *_of(_TEXT, "table", "fingerprint", "edition", "card", "name"),
        *_of(_REAL, "pwr", "adp", "apr", "weighted_pwr", "elo_per_play"),
        *_of(_WHOLE, "deals", "drafted", "plays", "wins_in_hand", "wins_played"),
        *_of(_FLAG, "banned"),
    ],
}

SCHEMAS: dict[str, pa.Schema] = {name: pa.schema(columns) for name, columns in _COLUMNS.items()}
