"""The `fourteen` command. Private: its flags and output are the interface."""
