"""What an edit to the rules changes, and the pins that keep released behaviour from changing unnoticed."""
