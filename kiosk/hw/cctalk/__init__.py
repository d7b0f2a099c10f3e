"""Private: the host's side of ccTalk, for coin acceptors."""

__all__: list[str] = []
