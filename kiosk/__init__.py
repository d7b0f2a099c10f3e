"""4.5 Cantina, an arcade cabinet for Rianza and Hintaro.

The public Python interface is the `__all__` of `kiosk.games.rianza` and `kiosk.games.hintaro`.
Every other module and name is private and may change in any release.
"""

__all__: list[str] = []
