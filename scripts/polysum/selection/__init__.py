"""Selectors: each chooses the sentences of one summary."""
