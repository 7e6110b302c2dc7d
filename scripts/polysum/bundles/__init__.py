"""A run packed for a colleague, and its table rebuilt from that."""
