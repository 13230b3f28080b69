"""Every SQL statement, and the Postgres that runs them."""
