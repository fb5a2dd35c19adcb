"""The setup for games of 5 and 6 players."""

from farmcalc.engine.setup import Setup
from farmcalc.errors import InputError
from farmcalc.setups.options import Options


def add_five_six_players(setup: Setup, options: Options) -> None:
    raise InputError("the simulator does not play games of 5 and 6 players")
