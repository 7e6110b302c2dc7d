"""Training, importing, storing and applying word and paragraph vectors."""
