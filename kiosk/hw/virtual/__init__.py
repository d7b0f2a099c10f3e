"""Private: pretend devices on pseudo-terminals, for tests and for trying a cabinet out."""

__all__: list[str] = []
