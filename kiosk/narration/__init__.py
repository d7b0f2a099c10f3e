"""Private: what a seat is told and asked, for any screen and language. No graphics and no HTTP."""

__all__: list[str] = []
