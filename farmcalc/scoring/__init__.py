"""Scoring and validating final positions."""
