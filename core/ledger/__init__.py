"""Money, and the entries that record it."""
