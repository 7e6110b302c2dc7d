"""From users' files to events: what is there, and the title, date and sentences of each."""
