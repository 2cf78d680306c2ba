"""What a player adds to the reference. Private: use it through the `fourteen` command."""
