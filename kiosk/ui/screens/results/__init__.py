"""How a game or a run ends: the victory stage, defeat, the score, the recap and initials."""
