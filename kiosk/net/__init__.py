"""Private: what the cabinet says over a network, to phones and to an MQTT broker."""

__all__: list[str] = []
