"""The ways to set a game up: boards, expansions, deals and variants."""
