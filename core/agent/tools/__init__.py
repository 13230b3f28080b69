"""The agent's tools: one module a family, and one registry."""
