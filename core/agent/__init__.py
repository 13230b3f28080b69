"""The one agent, which holds every tool."""
