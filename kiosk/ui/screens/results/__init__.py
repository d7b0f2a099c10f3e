"""How a game or a run ends: the victory stage, defeat, the score and initials."""
