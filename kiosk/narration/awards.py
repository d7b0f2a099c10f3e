"""What friends are known for once their game is over."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from kiosk.games.review import Kind, Review
from kiosk.i18n import msg
from kiosk.narration.narrator import Narrator

_MOST_EACH = 2
_NOTABLE_LUCK = 0.1


class Award(NamedTuple):
    title: str
    reason: str


def awards(reviews: Mapping[int, Review], narrator: Narrator[Any]) -> dict[int, list[Award]]:
    """By seat. Each goes to the one friend who earned it most, and to nobody if they tie."""
    entries: dict[str, list[tuple[float, int, Award]]] = {}
    for seat, review in reviews.items():
        for merit, award in _entries(review, narrator):
            entries.setdefault(award.title, []).append((merit, seat, award))
    given: dict[int, list[Award]] = {seat: [] for seat in reviews}
    for entered in entries.values():
        (merit, seat, award), *others = sorted(entered, reverse=True)
        if len(given[seat]) < _MOST_EACH and not (others and others[0][0] == merit):
            given[seat].append(award)
    return given


def _entries(review: Review, narrator: Narrator[Any]) -> Iterator[tuple[float, Award]]:
    if bluff := narrator.boldest_bluff(review.end):
        yield bluff[0], Award(msg("BOLDEST BLUFF"), bluff[1])
    points = round(100 * abs(review.luck))
    if review.luck <= -_NOTABLE_LUCK:
        yield (
            points,
            Award(msg("WORST LUCK"), msg("Luck cost {n} points.", n=points)),
        )
    if (accuracy := review.accuracy) is not None:
        yield (
            accuracy,
            Award(msg("SHARPEST PLAY"), msg("Accuracy {n} out of 100.", n=accuracy)),
        )
    if review.luck >= _NOTABLE_LUCK:
        yield (
            points,
            Award(msg("BEST LUCK"), msg("Luck was worth {n} points.", n=points)),
        )
    if moment := review.moment(Kind.BEST_CALL):
        choice = review.choices[moment.at]
        answer = narrator.answered(moment.views[review.seat], choice.move)
        reason = msg("{answer}, in round {n}.", answer=answer, n=choice.round)
        yield choice.chance - choice.other_chance, Award(msg("BEST CALL"), reason)
