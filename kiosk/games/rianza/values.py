"""The chance of winning Rianza after each answer. Hints and the review both rest on it."""

from dataclasses import replace

import numpy as np

from kiosk.games.betting import Fold, Raise
from kiosk.games.protocol import Move
from kiosk.games.rianza.claims import cheapest_first
from kiosk.games.rianza.judgement import Judgement
from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.rianza.outlook import wilds_in
from kiosk.games.rianza.reading import is_true
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.view import View
from kiosk.games.rianza.wagers import chance_by_folding, chance_by_staying, squeeze
from kiosk.games.yardsticks import stay

#: An outlook sees one round ahead and few challenges, so it is too sure of itself. By number of
#: seats, this is how often Normal droids and a hinted player win from each chance that it gives.
_SAID = (0, 0.05, 0.15, 0.25, 0.45, 0.75, 0.85)
_WON = {
    2: (0, 0.14, 0.26, 0.34, 0.47, 0.76, 0.87),
    3: (0, 0.11, 0.22, 0.30, 0.42, 0.65, 0.74),
    4: (0, 0.09, 0.19, 0.26, 0.37, 0.60, 0.74),
    5: (0, 0.08, 0.17, 0.24, 0.34, 0.53, 0.63),
}
#: In a crowd, a rival this near to DECIO may be handed the game by another's challenge.
_NEAR, _UNLESS_UPSET = 4, 0.77


def values(view: View) -> dict[Move, float]:
    return weigh(Judgement(view, wary=True, reads_tells=True))


def weigh(judgement: Judgement) -> dict[Move, float]:
    """Of equal answers, the thriftier comes first."""
    kind = {Phase.CLAIM: _claims, Phase.CHALLENGE: _challenge}.get(judgement.view.phase, _wagers)
    view, found = judgement.view, kind(judgement)
    nearest = min(left for seat, left in enumerate(view.tiles_left) if seat != view.seat)
    surest = _UNLESS_UPSET if view.seats > 2 and nearest <= _NEAR else 1
    won = np.interp(list(found.values()), (*_SAID, 1), (*_WON[view.seats], surest))
    return dict(zip(found, won.tolist(), strict=True))


def _claims(judgement: Judgement) -> dict[Move, float]:
    now, found = judgement.outlook(), dict[Move, float]()
    kinds: dict[tuple[int, bool, int], float] = {}  # claims of one kind have the same outlook
    for tiles in (*cheapest_first(judgement.view), ()):
        kind = (len(tiles), bool(tiles) and is_true(tiles, judgement.roll), wilds_in(tiles))
        if kind not in kinds:
            kinds[kind] = judgement.win_chance(judgement.after_claiming(now, tiles))
        found[Claim(tiles)] = kinds[kind]
    return found


def _challenge(judgement: Judgement) -> dict[Move, float]:
    assert judgement.view.claimant is not None
    challenging, letting_go = judgement.chances_if_offered(judgement.view.claimant)
    found = {Challenge(): challenging, LetGo(): letting_go}
    return found if not letting_go else dict(reversed(found.items()))


def _wagers(judgement: Judgement) -> dict[Move, float]:
    """Credits only keep a seat in the game, so no raise but a squeeze is better than a call."""
    view, now, squeezing = judgement.view, judgement.outlook(), squeeze(judgement.view)
    assert view.betting
    staying = chance_by_staying(judgement, now)
    found: dict[Move, float] = {}
    # Deep Pockets are enough for one squeeze, which leaves them empty. It is kept for going out.
    if squeezing and not (view.terms.stacks and view.hand):
        folded = now
        for seat in set(view.betting.contenders) - {judgement.seat}:
            folded = folded.folded(seat) if view.credits[seat] else folded
        after, _ = view.betting.apply(Raise(squeezing))
        squeezed = judgement.win_chance(replace(folded, credits=after.credits))
        found[Raise(squeezing)] = max(squeezed, staying)
    found[stay(view)] = staying
    for to in view.betting.raises():
        found.setdefault(Raise(to), min(chance_by_staying(judgement, now, to), staying))
    found[Fold()] = chance_by_folding(judgement, now)
    return found
