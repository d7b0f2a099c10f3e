"""Simple ways to play Rianza, against which the droids are measured."""

from itertools import combinations
from random import Random

from kiosk.games.protocol import Move
from kiosk.games.rianza.claims import cheapest_first, truthful, would_win
from kiosk.games.rianza.hints import hint
from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.rianza.reading import is_true
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.tiles import ALL_TILES
from kiosk.games.rianza.view import View
from kiosk.games.yardsticks import (
    at_every_level,
    following,
    give_up,
    play_at_random,
    raise_by,
    shove,
    stay,
)


def _racer(view: View, rng: Random) -> Move:
    """Claims two tiles, truthful if it can; challenges only to save the game; checks and calls."""
    if view.phase is Phase.CLAIM:
        claims = [tiles for tiles in cheapest_first(view) if len(tiles) == min(len(view.hand), 2)]
        return Claim(rng.choice(truthful(view, claims) or claims))
    if view.phase is Phase.CHALLENGE:
        return Challenge() if _could_save_the_game(view) else LetGo()
    return stay(view)


def _could_save_the_game(view: View) -> bool:
    """Whether the claim on offer would win, and the actor's own tiles do not prove it true."""
    assert view.roll and view.claimant is not None
    others = [tile for tile in ALL_TILES if tile not in view.hand + view.claim]
    possible = combinations(others, view.claim_sizes[view.claimant])
    return would_win(view, view.claimant) and not all(is_true(c, view.roll) for c in possible)


def _keeper(view: View, rng: Random) -> Move:
    """As the racer, but always claims its two least useful tiles."""
    return Claim(cheapest_first(view)[0]) if view.phase is Phase.CLAIM else _racer(view, rng)


def _shover(view: View, rng: Random) -> Move:
    """As the racer, but always bets the most allowed."""
    return shove(view) if view.phase is Phase.WAGER else _racer(view, rng)


def _casual(view: View, rng: Random) -> Move:
    """Prefers the truth but bluffs at random, challenges one claim in four, bets on true claims."""
    assert view.roll
    if view.phase is Phase.CLAIM:
        claims = cheapest_first(view)
        true = truthful(view, claims)
        if not true or rng.random() < 0.2:
            return Claim(rng.choice(claims))
        return Claim(rng.choice([tiles for tiles in true if len(tiles) == len(true[0])]))
    if view.phase is Phase.CHALLENGE:
        return Challenge() if rng.random() < 0.25 else LetGo()
    if is_true(view.claim, view.roll):
        return raise_by(view, len(view.claim)) if rng.random() < 0.5 else stay(view)
    return give_up(view) if rng.random() < 0.5 else stay(view)


def _loser(view: View, rng: Random) -> Move:
    """Tries to lose, and to keep its credits: it makes no claim, and spends nothing."""
    if view.phase is Phase.WAGER:
        return give_up(view)
    return Claim() if view.phase is Phase.CLAIM else LetGo()


YARDSTICKS = at_every_level(
    {
        "racer": _racer,
        "keeper": _keeper,
        "casual": _casual,
        "shover": _shover,
        "hinted": following(hint, _racer),
        "loser": _loser,
        "random": play_at_random,
    }
)
