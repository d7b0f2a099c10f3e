"""Private: serial ports, device protocols, controls and virtual devices."""

__all__: list[str] = []
