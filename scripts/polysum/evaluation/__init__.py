"""The metrics, and from their scores to the leaderboard."""
