"""The terminal front end, on the same harness as Telegram."""
