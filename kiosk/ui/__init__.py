"""Private: the window, screens, widgets and theme."""

__all__: list[str] = []
