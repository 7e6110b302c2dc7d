"""From stories to a briefing: what each says, what is new, and the formats."""
