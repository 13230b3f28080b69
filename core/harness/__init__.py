"""The graph that carries one message from loading to recording, one module a node."""
