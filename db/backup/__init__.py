"""Backups: a ZIP of each table's rows, with the names of the migrations that shaped them.

Not pg_dump, which the Docker image lacks and which must match the server's version. And since a
restore builds its schema from the migrations, the guard on a model's SQL cannot be lost in one.
"""
