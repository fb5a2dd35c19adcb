"""The machinery that plays a game. It names no card; see docs/architecture.md."""
