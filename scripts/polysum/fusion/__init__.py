"""Aligned matrices, and the ways to make one vector of a sentence's views."""
