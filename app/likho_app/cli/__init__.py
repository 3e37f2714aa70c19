"""The `likho` command: one module for each subcommand."""
