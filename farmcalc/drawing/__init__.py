"""Farms as text and as pictures."""
