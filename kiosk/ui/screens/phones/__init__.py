"""Private: the big screen, when friends play from their phones."""

__all__: list[str] = []
