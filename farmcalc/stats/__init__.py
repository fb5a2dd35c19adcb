"""Statistics over many games. Every figure comes with its sample size and a 95% interval."""
