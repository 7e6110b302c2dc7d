"""Sources to articles: one walker, one HTTP client, and one account of what was skipped."""
