"""report.html: one page with a run's scores, summaries, sources and record."""
