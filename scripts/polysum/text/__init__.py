"""Languages, tokens and sentences: the basics that every stage shares."""
