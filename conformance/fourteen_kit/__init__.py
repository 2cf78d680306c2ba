"""The conformance kit. Private: use it through the `fourteen` command."""
