"""Bots: players that are programs. See docs/bots.md."""
