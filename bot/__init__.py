"""The process and its front ends: Telegram and the terminal."""
