"""The errors that farmcalc raises on purpose."""


class FarmcalcError(Exception):
    """Something the user can put right; the message says what."""


class InputError(FarmcalcError, ValueError):
    """A file or an argument could not be understood."""


class IllegalMoveError(FarmcalcError, ValueError):
    """A move breaks a rule of the game."""
