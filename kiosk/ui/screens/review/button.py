"""The one press that opens a review, on whichever screen follows a game."""

import math

from kiosk.cabinet.play.results import Result
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.narrator import narrator_for
from kiosk.narration.review import summary
from kiosk.ui.kit.screen import Binding, Bindings, Screen
from kiosk.ui.screens.review.awards import AwardsScreen
from kiosk.ui.screens.review.screen import ReviewScreen


class ReviewButton:
    """After a power cut there is no result, and so no review."""

    def __init__(self, screen: Screen, result: Result | None, seconds: float = math.inf) -> None:
        """`seconds` is all the time that a review may hold this screen up for."""
        self._host, self._result = screen.host, result
        self._seconds, self._until = seconds, math.inf

    def bindings(self) -> Bindings:
        result = self._result
        if not (result and result.reviews) or self._host.real_time >= self._until:
            return {}
        label = msg("AWARDS") if len(result.reviews) > 1 else msg("REVIEW")
        return {Control.C: Binding(label, lambda: self._open(result))}

    def _open(self, result: Result) -> None:
        host, (seat, *others) = self._host, result.reviews
        self._until = min(self._until, host.real_time + self._seconds)
        if others:
            host.push(AwardsScreen(host, result))
        else:
            host.push(ReviewScreen(host, result, seat, self._until))


def downfall(result: Result | None) -> str:
    """One sentence on a game that a droid won."""
    if not (result and result.reviews):
        return ""
    (seat, review), *others = result.reviews.items()
    if others:
        return msg("Not one of you could stop it.")
    return summary(review, narrator_for(result.setup, seat))
