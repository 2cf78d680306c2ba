"""One file for each subcommand, holding a function of the same name."""
