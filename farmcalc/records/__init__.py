"""Records of games: writing them down, reading them and playing them again. See docs/records.md."""

from farmcalc.records.document import from_dict, to_dict
from farmcalc.records.files import read_record, read_records, write_record
from farmcalc.records.notation import from_text, to_text
from farmcalc.records.record import Record, record_of
from farmcalc.records.replaying import replay

__all__ = [
    "Record",
    "from_dict",
    "from_text",
    "read_record",
    "read_records",
    "record_of",
    "replay",
    "to_dict",
    "to_text",
    "write_record",
]
