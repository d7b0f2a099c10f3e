"""Private: the window, the frame loop, and the console that runs the screens."""

__all__: list[str] = []
