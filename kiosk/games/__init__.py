"""Rules, seat views and droids. Private, but for what `rianza` and `hintaro` export."""

__all__: list[str] = []
