"""Playing in the terminal. See docs/simulator.md."""
