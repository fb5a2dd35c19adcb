"""Finding the events and the starting position in a saved replay."""

import datetime
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from farmcalc.errors import InputError
from farmcalc.files.text import FilePath, decode, printable, read_start, read_text

_PAGE = re.compile(r"\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|script|meta|!--)", re.I)
_JSON = re.compile(r"\s*[{\[]")
_PACKET_KEY = re.compile(r'"(packet_id|packet_type)"\s*:|"channel"\s*:\s*"\\?/(table|player)')
_LOG_IN_PAGE = re.compile(r"g_gamelogs\s*=\s*(?=[{\[])")
_SETUP_IN_PAGE = re.compile(r"""completesetup\(\s*["'](\w+)["'][^{]{0,2000}(?=\{)""")
_SETUP_NAME = re.compile(r"_setup\.json(\.gz)?$", re.I)
_DECODER = json.JSONDecoder(parse_float=lambda n: int(n[:-2]) if n.endswith(".0") else float(n))
_SNIFFED = 32_000  # bytes
_EXPECTED = "save the page of the game's replay once it has loaded, not the page of its result"

# What reading a value of the wrong shape raises.
MALFORMED = (KeyError, IndexError, TypeError, ValueError, AttributeError, OverflowError)


@dataclass(frozen=True, slots=True)
class Event:
    type: str
    args: Any  # an object, but a list for the cards on offer in a draft
    text: str = ""


@dataclass
class Replay:
    """What we take from a file. Everything about the viewer's account stays behind."""

    events: list[Event]
    table: str = ""
    date: str | None = None
    players: Any = None  # from the setup, like `pieces`
    pieces: Any = None
    notes: list[str] = field(default_factory=list)


def is_replay(path: FilePath) -> bool:
    """Say whether a file is a web page or a replay's JSON, by how it begins."""
    start = decode(read_start(path, _SNIFFED))
    if _JSON.match(start):
        return bool(_PACKET_KEY.search(start)) or is_setup(path)
    return bool(_PAGE.match(start) or _LOG_IN_PAGE.search(start))


def is_setup(path: FilePath) -> bool:
    """Say whether a file is the starting position that goes with a replay's JSON."""
    return bool(_SETUP_NAME.search(str(path))) and '"meeples"' in read_text(path)


def open_replay(path: FilePath) -> Replay:
    if is_setup(path):
        raise InputError(f"{path}: this is only a replay's setup; name the log that goes with it")
    text = read_text(path)
    notes: list[str] = []
    if _JSON.match(text):
        log, setup = _value_at(text, len(text) - len(text.lstrip()), path), _beside(path, notes)
    else:
        log, setup = _values_in_page(text, path)
    while isinstance(log, dict):
        log = log.get("data") or log.get("logs")
    if not isinstance(log, list):
        raise InputError(f"{path}: the replay holds no moves; {_EXPECTED}")
    setup = setup if isinstance(setup, dict) else {}
    packets = _distinct([p for p in log if isinstance(p, dict) and type(p.get("data")) is list])
    table = next((str(p["table_id"])[:20] for p in packets if p.get("table_id")), "")
    events = _events(packets)
    players, pieces = setup.get("players"), setup.get("meeples")
    return Replay(events, printable(table), _date(packets), players, pieces, notes)


def _values_in_page(text: str, path: FilePath) -> tuple[Any, Any]:
    log, setup = _LOG_IN_PAGE.search(text), _SETUP_IN_PAGE.search(text)
    if not log:
        raise InputError(f"{path}: this web page holds no Board Game Arena replay; {_EXPECTED}")
    if setup and not setup[1].startswith("agricola"):
        raise InputError(f"{path}: this is a replay of {setup[1][:40]!r}, not of Agricola")
    return _value_at(text, log.end(), path), setup and _value_at(text, setup.end(), path)


def _value_at(text: str, start: int, path: FilePath) -> Any:
    """Decode one JSON value, whatever follows it."""
    try:
        return _DECODER.raw_decode(text, start)[0]
    except json.JSONDecodeError as error:
        place = f", line {error.lineno}, column {error.colno}"
    except (ValueError, RecursionError):
        place = ""
    raise InputError(f"{path}{place}: the replay is damaged or cut short; save it again")


def _beside(path: FilePath, notes: list[str]) -> Any:
    stem = re.sub(r"(\.json|\.txt)?(\.gz)?$", "", Path(path).name, count=1, flags=re.I)
    for ending in ("_setup.json", "_setup.json.gz"):
        setup = Path(path).with_name(stem + ending)
        if setup.is_file():
            try:
                return _value_at(read_text(setup).lstrip(), 0, setup)
            except InputError:
                notes.append(f"{setup.name} is damaged, so the usual start is assumed")
    return None


def _distinct(packets: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Drop packets that were sent again."""
    first: dict[str, dict[str, Any]] = {}
    kept = []
    for packet in packets:
        twin = first.setdefault(f"{packet.get('channel')} {packet.get('packet_id')}", packet)
        if twin is packet or twin["data"] != packet["data"]:
            kept.append(packet)
    return kept


def _events(packets: list[dict[str, Any]]) -> list[Event]:
    """Return the notifications in order, without those of moves that were taken back."""
    sent = [
        (str(note.get("uid")), Event(note["type"], note.get("args") or {}, str(note.get("log"))))
        for packet in packets
        for note in packet["data"]
        if isinstance(note, dict) and isinstance(note.get("type"), str)
    ]
    undone: set[str] = set()
    for _, event in sent:
        if event.type == "clearTurn" and isinstance(event.args, dict):
            uids = event.args.get("notifIds")
            undone.update(map(str, uids) if isinstance(uids, list) else ())
    return [event for uid, event in sent if uid not in undone]


def _date(packets: list[dict[str, Any]]) -> str | None:
    try:
        began = datetime.datetime.fromtimestamp(int(packets[0]["time"]), datetime.UTC)
    except (*MALFORMED, OSError):
        return None
    return began.strftime("%Y-%m-%d %H:%M:%S")
