"""The screens of `score`, `odds` and `play`."""
