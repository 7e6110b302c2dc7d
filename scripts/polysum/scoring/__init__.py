"""From summaries to scores, and from scores to the leaderboard."""
