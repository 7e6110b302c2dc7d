"""Which files make up which event, in folders, archives and JSONL files."""
