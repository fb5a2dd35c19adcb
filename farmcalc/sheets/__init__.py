"""Score sheets: tables of points or counts, with many games to a file."""

from farmcalc.sheets.apps import is_app_backup
from farmcalc.sheets.reading import score_sheet

__all__ = ["is_app_backup", "score_sheet"]
