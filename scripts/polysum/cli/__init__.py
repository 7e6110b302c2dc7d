"""The `polysum` command, one module a subcommand."""
