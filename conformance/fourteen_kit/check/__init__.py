"""A check of an adapter: its cases, its run, blame, known failures and the report."""
