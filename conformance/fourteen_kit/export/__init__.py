"""The spec and the cases as JSON, for test suites with no Python."""
