"""What a finished game or run comes to."""

from collections.abc import Collection
from dataclasses import dataclass, field

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.match import Position
from kiosk.cabinet.play.scores import Score, Scores
from kiosk.cabinet.play.setup import Setup
from kiosk.cabinet.regulars.card import Honours, Outing
from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.games.protocol import SeatView
from kiosk.games.review import Review
from kiosk.games.scoring import Scorecard, scorecard
from kiosk.games.tally import Tally
from kiosk.games.terms import PLAYER


@dataclass(frozen=True, slots=True)
class Standings:
    """The humans' scores, by seat. Each is listed at once under its seat's name."""

    scorecards: dict[int, Scorecard] = field(default_factory=dict)
    listed: dict[int, Score] = field(default_factory=dict)  # best first; these may be signed
    honours: dict[int, Honours] = field(default_factory=dict)  # what is new on each one's card
    #: What a seat with no card did. It moves to the card that the seat then makes or claims.
    unclaimed: dict[int, tuple[Outing, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Result:
    setup: Setup
    view: SeatView  # an onlooker's, at the end
    standings: Standings  # with no score for a game of the Circuit, unless it cleared the run
    run: Run | None = None  # as this game left it
    run_before: Run | None = None
    tally: Tally | None = None  # of a game of the Circuit
    reviews: dict[int, Review] = field(default_factory=dict)  # by human seat
    knockout: Knockout | None = None  # as this heat left it


def score_game(
    scores: Scores,
    setup: Setup,
    end: Position,
    hinted: list[int],
    stood_in_for: Collection[int] = (),
) -> Standings:
    """`hinted` has a seat's number for each hint that it took. A stand-in's is not listed."""
    game = setup.game
    cards = {s: scorecard(game, end.view(s), setup.droids, hinted.count(s)) for s in setup.humans}
    listed = {
        seat: scores.enter(game.name, scores.initials_for(who.name), card.total, card=who.card)
        for seat, card in sorted(cards.items(), key=lambda item: -item[1].total)
        for who in [setup.seats[seat]]
        if seat not in stood_in_for and scores.qualifies(game.name, card.total)
    }
    return Standings(cards, listed)


def score_run(scores: Scores, run: Run) -> Standings:
    card, who = run.scorecard(), run.setup().seats[PLAYER]
    if not scores.qualifies(run.game, card.total, circuit=True):
        return Standings({PLAYER: card})
    score = scores.enter(
        run.game,
        scores.initials_for(who.name),
        card.total,
        run.tables_won,
        run.continues,
        card=who.card,
    )
    return Standings({PLAYER: card}, {PLAYER: score})
