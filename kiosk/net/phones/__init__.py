"""Private: the web process that serves the phones, and the kiosk's handle on it."""

__all__: list[str] = []
