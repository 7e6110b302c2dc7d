"""Fitting the concept weights to references."""
