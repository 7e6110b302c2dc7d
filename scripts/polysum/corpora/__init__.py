"""From corpus files to shards of tokens."""
