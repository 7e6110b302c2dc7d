"""ROUGE and the n-gram graph metrics, and from their scores to the leaderboard."""
