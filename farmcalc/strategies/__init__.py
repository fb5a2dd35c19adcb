"""Strategies: competent bots with a leaning, written in TOML. See docs/strategies.md."""

from farmcalc.strategies.reading import SHIPPED, find_strategy, player_maker
from farmcalc.strategies.strategy import Strategy

__all__ = ["SHIPPED", "Strategy", "find_strategy", "player_maker"]
