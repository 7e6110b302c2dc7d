"""ROUGE and the n-gram graph metrics, as pure functions of text."""
