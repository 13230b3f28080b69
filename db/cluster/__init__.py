"""A private Postgres cluster, made from the machine's own Postgres programs."""
