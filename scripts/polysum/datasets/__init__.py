"""Articles to events: the layouts of folders, JSONL files and published data sets."""
