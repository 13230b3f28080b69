"""A user's name, time zone, currency and language."""
