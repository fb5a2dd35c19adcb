"""`farmcalc variants`: list the variants and the ways to deal."""

from typing import Any

from rich.table import Table

from farmcalc.cli.options import JsonFlag
from farmcalc.cli.output import out, print_json
from farmcalc.setups.deals import DEALS
from farmcalc.setups.variants import Variant, variants

FORMAT_VERSION = 1


def command(as_json: JsonFlag = False) -> None:
    """List and explain what --variant and --deal take."""
    if as_json:
        print_json(
            {
                "format_version": FORMAT_VERSION,
                "variants": [_facts(variant) for variant in variants().values()],
                "deals": [{"name": name, "summary": way.summary} for name, way in DEALS.items()],
            }
        )
        return
    table = _table("--variant", "Players")
    for variant in variants().values():
        needs = "".join(f" (needs --{name} {value})" for name, value in variant.needs.items())
        table.add_row(variant.name, _counts(variant.player_counts), variant.summary + needs)
    out.print(table)
    out.print()
    table = _table("--deal")
    for name, way in DEALS.items():
        table.add_row(name, way.summary)
    out.print(table)
    out.print("\nRepeat --variant to combine several.")


def _facts(variant: Variant) -> dict[str, Any]:
    clashing = [other.name for other in variants().values() if variant.name in other.excludes]
    return {
        "name": variant.name,
        "player_counts": list(variant.player_counts),
        "summary": variant.summary,
        "needs": dict(variant.needs),
        "excludes": sorted({*variant.excludes, *clashing}),
    }


def _table(*headers: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for header in headers:
        table.add_column(header, no_wrap=True, style="bold" if header == headers[0] else "")
    table.add_column("What it does")
    return table


def _counts(counts: tuple[int, ...]) -> str:
    if len(counts) > 2 and len(counts) == counts[-1] - counts[0] + 1:
        return f"{counts[0]}-{counts[-1]}"
    return ", ".join(map(str, counts))
