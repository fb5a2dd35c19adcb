"""Tournaments by the publisher's rules, and league tables. See docs/tournaments.md."""

from farmcalc.tournaments.document import read_tournament, write_tournament
from farmcalc.tournaments.league import league_table
from farmcalc.tournaments.simulation import simulate_tournament
from farmcalc.tournaments.tournament import Tournament

__all__ = [
    "Tournament",
    "league_table",
    "read_tournament",
    "simulate_tournament",
    "write_tournament",
]
