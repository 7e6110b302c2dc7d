"""What a run will build, worked out from the settings and the list of event files."""
