"""Score, analyse and simulate games of Agricola."""

__version__ = "0.1.0"
