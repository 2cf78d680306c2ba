"""Release 0.1.0, sealed: its generated ids go on naming the same requests, whatever becomes of the generators."""
