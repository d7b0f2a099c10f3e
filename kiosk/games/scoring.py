"""The scoring formula that both games share."""

from kiosk.games.protocol import Difficulty, SeatView

_FOR_PLAYING = 100
_FOR_WINNING = 1000
_MOST_FOR_SKILL = 900  # less than winning is worth, so no loser outscores a winner
_LEVEL = {Difficulty.EASY: 1, Difficulty.NORMAL: 2, Difficulty.HARD: 4}


def points(view: SeatView, difficulty: Difficulty, skill: int, rounds: int, par: int) -> int:
    """A finished game's score. Skill is averaged past `par` rounds, so stalling gains nothing."""
    earned = min(max(skill, 0) * par // max(rounds, par), _MOST_FOR_SKILL)
    won = _FOR_WINNING if view.winner == view.seat else 0
    return (_FOR_PLAYING + earned + won) * _LEVEL[difficulty] * len(view.credits)
