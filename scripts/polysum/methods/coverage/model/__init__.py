"""The concept weights: their features, their form and their file."""
