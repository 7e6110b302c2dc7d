"""The embedding models. A module lists its own in `MODELS`, and imports nothing heavy early."""
