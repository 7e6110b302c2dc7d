"""Languages, tokens, sentences and dates."""
