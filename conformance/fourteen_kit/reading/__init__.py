"""What `fourteen rules` shows."""
