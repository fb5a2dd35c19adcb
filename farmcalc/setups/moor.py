"""The setup for Farmers of the Moor."""

from farmcalc.engine.setup import Setup
from farmcalc.errors import InputError
from farmcalc.setups.options import Options


def add_moor(setup: Setup, options: Options) -> None:
    raise InputError("the simulator does not play Farmers of the Moor")
