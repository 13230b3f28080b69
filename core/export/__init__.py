"""A user's data, in forms that other programs read."""
