"""Trip plans: the model suggests what to do, and code fills in the weather and hotels."""
