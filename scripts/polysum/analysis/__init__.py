"""Judging sentences: whether one is fit to quote, and how two relate."""
