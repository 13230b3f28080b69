"""The Telegram front end: intake, the queue, the handler and delivery."""
