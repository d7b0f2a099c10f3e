"""Private: what every screen is made of: bindings, menus, inputs and sound."""

__all__: list[str] = []
