"""The types that every other part shares: requests, replies, cases, and what is in scope."""
