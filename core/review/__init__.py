"""A review of spending in four stages: planner, worker, verifier and synthesizer."""
