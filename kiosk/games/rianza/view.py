"""A game of Rianza as one seat, or an onlooker, knows it."""

from dataclasses import dataclass

from kiosk.games.betting import Betting
from kiosk.games.protocol import Event, Move
from kiosk.games.rianza.events import Challenged
from kiosk.games.rianza.rules import actor, legal_moves
from kiosk.games.rianza.state import Phase, Standing, State, Unchallenged
from kiosk.games.rianza.tiles import Roll, Tile, Tiles
from kiosk.games.rianza.variants import Rules
from kiosk.games.terms import PLAYER, Terms


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    hand: Tiles  # this seat's, without the tiles in its claim
    claim: Tiles  # this seat's, until it is resolved
    moves: tuple[Move, ...]  # none unless it is this seat's turn
    history: tuple[Event, ...]

    rules: Rules
    phase: Phase
    actor: int | None
    round: int
    roller: int
    roll: Roll | None
    tiles_left: tuple[int, ...]  # counting those in a claim
    claim_sizes: tuple[int, ...]
    standings: tuple[Standing, ...]
    credits: tuple[int, ...]
    pot: int
    boneyard: int
    betting: Betting | None
    claimant: int | None
    showdown: Challenged | None
    winner: int | None
    recap: tuple[Unchallenged, ...]  # empty until the game is over
    terms: Terms
    glimpses: tuple[Tile | None, ...]  # by seat: the lower of two claimed tiles, in a Mirror

    @property
    def seats(self) -> int:
        return len(self.tiles_left)


def forced(view: View) -> Move | None:
    """A seat whose rivals have all folded has nobody to wager against."""
    alone = view.phase is Phase.WAGER and view.betting and len(view.betting.contenders) == 1
    return view.moves[0] if alone else None


def view(state: State, seat: int | None) -> View:
    acting, mirror = actor(state), state.terms.mirror and seat == PLAYER
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        claim=() if seat is None else state.claims[seat],
        moves=legal_moves(state) if seat == acting else (),
        history=state.history.seen_by(seat),
        rules=state.rules,
        phase=state.phase,
        actor=acting,
        round=state.round,
        roller=state.roller,
        roll=state.roll,
        tiles_left=tuple(map(state.tiles_left, range(state.seats))),
        claim_sizes=tuple(map(len, state.claims)),
        standings=state.standings,
        credits=state.credits,
        pot=state.pot,
        boneyard=len(state.boneyard),
        betting=state.betting,
        claimant=state.claimant,
        showdown=state.showdown,
        winner=state.winner,
        recap=state.unchallenged if state.phase is Phase.OVER else (),
        terms=state.terms,
        glimpses=tuple(claim[0] if mirror and claim[1:] else None for claim in state.claims),
    )
