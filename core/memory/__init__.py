"""What a user asks to have remembered: keeping it, finding it, and really forgetting it."""
