"""Private: the guests whom the cabinet knows. Nothing here earns money or a play."""

__all__: list[str] = []
