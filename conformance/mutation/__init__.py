"""The proof that the suite misses nothing: wrong specs and wrong engines, run against it. Not shipped."""
