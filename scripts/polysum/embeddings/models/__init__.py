"""The embedding models. Each module defines `MODELS`, and imports heavy libraries lazily."""
