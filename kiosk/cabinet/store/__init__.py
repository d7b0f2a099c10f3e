"""Private: the one SQLite file, its backups, and the thread that writes them."""

__all__: list[str] = []
