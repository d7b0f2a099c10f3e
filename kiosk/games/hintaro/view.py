"""A game of Hintaro as one seat, or an onlooker, knows it."""

from dataclasses import dataclass

from kiosk.games.betting import Betting
from kiosk.games.hintaro.dice import Dice, Face, Rank, Throw
from kiosk.games.hintaro.rules import actor, legal_moves
from kiosk.games.hintaro.state import Phase, State
from kiosk.games.hintaro.steps import ranks
from kiosk.games.hintaro.variants import Rules
from kiosk.games.protocol import Event, Move
from kiosk.games.terms import PLAYER, Terms


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    dice: tuple[Dice | None, ...]  # by seat; None where hidden or not rolled
    moves: tuple[Move, ...]  # none unless it is this seat's turn
    history: tuple[Event, ...]

    rules: Rules
    phase: Phase
    actor: int | None
    round: int
    hintaron: int
    alive: tuple[int, ...]
    contenders: tuple[int, ...]
    credits: tuple[int, ...]
    put_in: tuple[int, ...]
    pot: int
    betting: Betting | None  # None until the dice are rolled
    throw: Throw | None
    ranks: tuple[Rank | None, ...]
    winner: int | None
    terms: Terms
    glimpses: tuple[Face | None, ...]  # by seat: its left die, in a Mirror

    @property
    def seats(self) -> int:
        return len(self.credits)


def view(state: State, seat: int | None) -> View:
    acting = actor(state)
    mirror = state.terms.mirror and seat == PLAYER
    turned_up = state.contenders if state.revealed else ()  # folded dice stay under their cups
    on_show = range(state.seats) if state.rules.open_dice else (seat, *turned_up)
    return View(
        seat=seat,
        dice=tuple(dice if s in on_show else None for s, dice in enumerate(state.dice)),
        moves=legal_moves(state) if seat == acting else (),
        history=state.history.seen_by(seat),
        rules=state.rules,
        phase=state.phase,
        actor=acting,
        round=state.round,
        hintaron=state.hintaron,
        alive=state.alive,
        contenders=state.contenders,
        credits=state.credits,
        put_in=state.put_in,
        pot=state.pot,
        betting=state.betting,
        throw=state.throw,
        ranks=ranks(state),
        winner=state.winner,
        terms=state.terms,
        glimpses=tuple(dice[0] if mirror and dice else None for dice in state.dice),
    )
