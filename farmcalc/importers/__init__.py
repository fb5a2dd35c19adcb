"""Reading logged games into the tidy tables. See docs/logged-games.md."""

from typing import TYPE_CHECKING, Any

__all__ = ["import_files", "load", "logged_games"]

if TYPE_CHECKING:
    from farmcalc.importers.loading import import_files, load, logged_games


def __getattr__(name: str) -> Any:
    # Scoring a replay comes through this package, and should not wait for pyarrow.
    if name in __all__:
        from farmcalc.importers import loading

        return getattr(loading, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
