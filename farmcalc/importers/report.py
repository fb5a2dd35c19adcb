"""What an import read, and what it left out."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from farmcalc.files.text import printable
from farmcalc.wording import counted

FORMAT_VERSION = 1


@dataclass(frozen=True)
class LeftOut:
    """Something that a reader passed over on purpose. `reason` reads on from "left out: "."""

    reason: str
    count: int = 1


@dataclass
class FileReport:
    path: str
    format: str = ""
    games: int = 0  # new ones, like `card_tables`
    card_tables: int = 0
    card_rows: int = 0
    duplicates: int = 0
    left_out: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # faults in games that went in all the same
    errors: list[str] = field(default_factory=list)  # what could not be read

    def __str__(self) -> str:
        parts = []
        if self.card_tables:
            parts.append(
                f"{counted(self.card_tables, 'card table')} ({counted(self.card_rows, 'row')})"
            )
        elif self.games or (self.format and not self.duplicates and not self.errors):
            parts.append(counted(self.games, "game"))
        if self.duplicates:
            parts.append(f"{self.duplicates:,} already there")
        if self.errors:
            parts.append(f"{len(self.errors):,} unreadable" if parts else "unreadable, skipped")
        kind = f" ({self.format})" if self.format else ""
        lines = [f"{self.path}{kind}: {', '.join(parts)}".rstrip()]
        for reason, count in self.left_out.items():
            lines.append(f"  left out: {reason}" + (f" ({count:,})" if self.format else ""))
        lines += [f"  note: {note}" for note in self.notes]
        lines += [f"  problem: {problem}" for problem in self.problems]
        return "\n".join(map(printable, lines))


@dataclass
class ImportReport:
    """An entry for each file. Print it to read it."""

    files: list[FileReport] = field(default_factory=list)

    @property
    def errors(self) -> list[str]:
        return [error for file in self.files for error in file.errors]

    @property
    def problems(self) -> list[str]:
        return [problem for file in self.files for problem in file.problems]

    def totals(self) -> dict[str, int]:
        return {
            "games": sum(file.games for file in self.files),
            "card_tables": sum(file.card_tables for file in self.files),
            "duplicates": sum(file.duplicates for file in self.files),
            "left_out": sum(file.left_out.total() for file in self.files),
        }

    def summary(self) -> str:
        totals = self.totals()
        tables = f" and {counted(n, 'card table')}" if (n := totals["card_tables"]) else ""
        counts = {
            "already there": totals["duplicates"],
            "left out": totals["left_out"],
            "unreadable": len(self.errors),
        }
        rest = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
        games, files = counted(totals["games"], "game"), counted(len(self.files), "file")
        added = f"Added {games}{tables} from {files}"
        return f"{added}; {rest}." if rest else f"{added}."

    def to_dict(self) -> dict[str, Any]:
        """Return the report as `farmcalc import --json` prints it."""
        return {
            "format_version": FORMAT_VERSION,
            **self.totals(),
            "files": [{**vars(file), "left_out": dict(file.left_out)} for file in self.files],
            "errors": self.errors,
        }

    def __str__(self) -> str:
        return "\n".join([*map(str, self.files), *map(printable, self.errors), self.summary()])

    def __repr__(self) -> str:
        return f"<ImportReport: {self.summary()}>"
