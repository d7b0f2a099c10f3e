"""Private: turning sprites and text into quads, and quads into pixels."""

__all__: list[str] = []
