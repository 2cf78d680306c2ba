"""What a rule file means, and how it is resolved for one table."""
