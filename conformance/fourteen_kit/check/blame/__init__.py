"""From failed cases to findings: which rule, and the smallest position that shows it."""
