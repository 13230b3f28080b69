"""Time phrases and reminders."""
