"""What a finished game comes to for one guest."""

from kiosk.cabinet.play.results import Result
from kiosk.cabinet.regulars.card import Outing
from kiosk.games.badges import Badge
from kiosk.games.protocol import MAX_SEATS, Difficulty, SeatView
from kiosk.games.rooms import FORKS

_SHARP, _CHOICES_TO_TELL = 95, 10
_LONG_ODDS = 0.1
_TOP_DOG = 3  # wins


def outing(result: Result, end: SeatView, *, hinted: bool) -> Outing:
    """`end` is the guest's own view."""
    assert end.seat is not None
    setup, won = result.setup, end.winner == end.seat
    scorecard, review = result.standings.scorecards.get(end.seat), result.reviews.get(end.seat)
    return Outing(
        setup.game.name,
        scorecard.total if scorecard else 0,
        result.run.table if result.run else 0,
        won,
        tuple(setup.seats[seat].name for seat in setup.droids if won or seat == end.winner),
        review.accuracy if review else None,
        frozenset((*setup.game.badges(end), *_badges(result, end.seat, hinted=hinted))),
    )


def _badges(result: Result, seat: int, *, hinted: bool) -> set[Badge]:
    setup, won = result.setup, result.view.winner == seat
    levels = setup.droids.values()
    review = result.reviews.get(seat)
    choices, accuracy = (review.choices, review.accuracy or 0) if review else ((), 0)
    earned = {
        Badge.FULL_TABLE: won and len(levels) == MAX_SEATS - 1,
        Badge.GIANT_KILLER: won and Difficulty.MASTER in levels,
        Badge.SHARP: accuracy >= _SHARP and len(choices) >= _CHOICES_TO_TELL and not hinted,
        Badge.LONG_ODDS: won and any(choice.best_chance < _LONG_ODDS for choice in choices),
        Badge.TOP_DOG: won and setup.in_series and setup.seats[seat].wins + 1 >= _TOP_DOG,
        Badge.KNOCKOUT: won and result.knockout is not None and setup.heat == result.knockout.final,
    }
    if (run := result.run) and (before := result.run_before):
        back_door = run.tables_won > before.tables_won and before.twist is not None
        earned |= {
            Badge.BACK_DOOR: back_door,
            Badge.DAREDEVIL: back_door and set(run.back_rooms) == set(FORKS),
            Badge.HOUSE_BREAKER: run.cleared and not run.continues,
        }
    return {badge for badge, is_earned in earned.items() if is_earned}
