"""Reading logged games into the tidy tables. See docs/logged-games.md."""
