"""Finished games and runs in progress, for the tour of the screens that follow a game."""

import math
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import count, takewhile
from random import Random

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.rematch import Rematch
from kiosk.cabinet.play.results import Result, Standings, score_game, score_run
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.cast import Droid
from kiosk.games.registry import GAMES
from kiosk.games.rooms import FORKS
from kiosk.games.terms import PLAYER, Favour, Twist
from kiosk.narration.circuit import words_for
from kiosk.ui.kit.screen import Screen
from kiosk.ui.screens.circuit.continue_screen import ContinueScreen
from kiosk.ui.screens.circuit.favours import FavoursScreen
from kiosk.ui.screens.circuit.map import CircuitMap
from kiosk.ui.screens.next_screen import after_game
from kiosk.ui.screens.results.placing import PlacingScreen
from kiosk.ui.screens.results.runs import EndingScreen, RunOverScreen
from kiosk.ui.screens.review.awards import AwardsScreen
from kiosk.ui.screens.review.screen import RecapScreen, ReviewScreen
from kiosk.ui.shell.navigator import Navigator
from kiosk.ui.table.skin import skin_for

_SCORES = (2150, 7600, 9480, 14720, 21350)  # by table
_HELD = (
    Favour.LIE_DETECTOR,
    Favour.HIGH_ROLLER,
    Favour.KEEN_EYE,
    Favour.STRAIGHT_SHOOTER,
    Favour.MIRROR,
)
_NIGHT = date(2026, 1, 1)

#: A picture's name, its screen, and the seconds to wait. With no screen, the last one plays on.
Stop = tuple[str, Screen | None, float]


def played_out(setup: Setup, *, won: bool, player: str = "hinted") -> Match:
    """The first game, by seed, that the humans win or lose by playing as this yardstick does."""
    players = setup.game.players  # a new game may have only its droids
    choose = players.get(player, players[Droid.STEADY])(setup.difficulty)
    for seed in count():
        match, rng = Match(setup, Random(seed)), Random(seed)
        while match.winner is None:
            asked = match.awaits_human
            match.play(choose(match.view(match.actor), rng) if asked else match.next_move())
        if (match.winner in setup.humans) == won:
            break
    return match


def single_result(host: Navigator, game: str, humans: int, droids: int, *, won: bool) -> Result:
    setup = Setup(GAMES[game], host.config.rules_for(game), seat_table(humans, droids))
    match = played_out(setup, won=won, player="casual")
    standings = score_game(host.office.scores, setup, match.position, [PLAYER])
    return Result(setup, match.view(None), standings, reviews=match.review(setup.humans))


def run_at(game: str, tables_won: int, *winners: int) -> Run:
    """A run that has taken a favour for each table so far, and the back room at table 2."""
    run = replace(Run.begin(game, _NIGHT, Random(0)), tables_won=tables_won, winners=winners)
    served = min(tables_won + bool(winners), len(_HELD))
    scores, back_rooms = _SCORES[:tables_won], (2,) * (served > 1)
    run = replace(run, scores=scores, favours=_HELD[:served], back_rooms=back_rooms)
    return replace(run, served=served, entered=served)


def at_a_tell(run: Run) -> Match:
    """The first moment, by seed, at which the player has points and is asked about a tell."""
    setup, tells = run.setup(), words_for(run.game).tells
    for seed in count():
        match = Match(setup, Random(seed))
        while match.winner is None:
            view = match.view(PLAYER)
            glimpsed = any(view.glimpses[seat] for seat in tells(view))
            if match.awaits_human and glimpsed and run.tally(view).points:
                return match
            match.play(setup.game.hint(view).move if match.awaits_human else match.next_move())
    raise AssertionError


def single_tables(host: Navigator, game: str) -> Iterator[Stop]:
    yield "result-friends", after_game(host, single_result(host, game, 3, 0, won=True)), 1.5
    yield "defeat", after_game(host, single_result(host, game, 1, 3, won=False)), 1.5
    lost = single_result(host, game, 1, 1, won=False)
    yield "review", ReviewScreen(host, lost, PLAYER), 2.5
    if recap := skin_for(game).recap(lost.view, lost.setup):
        yield "recap", RecapScreen(host, recap, math.inf), 0.5
    friends = single_result(host, game, 4, 1, won=True)
    yield "awards", AwardsScreen(host, friends), 0.5
    for seat in friends.setup.humans[:3]:
        yield f"review-{seat + 1}", ReviewScreen(host, friends, seat), 2.5
    host.office.session.rematch = Rematch(lost.setup)
    yield "defeat-free-rematch", after_game(host, lost), 0.5
    host.office.session.rematch = None
    yield "victory", after_game(host, single_result(host, game, 1, 3, won=True)), 3
    yield "result", None, 5


def circuit(host: Navigator, game: str) -> Iterator[Stop]:
    if not (ladder := GAMES[game].circuit):
        return
    wins, tables = ladder.tables[0].games_to_win, len(ladder.tables)
    yield "circuit", CircuitMap(host, run_at(game, 0)), 2
    if wins > 1:
        yield "circuit-between-games", CircuitMap(host, run_at(game, 0, PLAYER, PLAYER + 1)), 1
    before = run_at(game, 1, *[PLAYER] * (wins - 1))
    before = replace(before, favours=_HELD[:2], back_rooms=())
    end = played_out(before.setup(), won=True).view(PLAYER)
    result = Result(
        before.setup(), end, Standings(), before.after(end, 1), before, before.tally(end, 1)
    )
    yield "circuit-table-won", after_game(host, result), 4
    yield "circuit-travel", CircuitMap(host, run_at(game, 2), result), 0.8
    yield "circuit-table-3", None, 2
    for table in range(4, tables + 1):
        yield f"circuit-table-{table}", CircuitMap(host, run_at(game, table - 1)), 1
    yield from _rooms(host, game)
    yield from _favours(host, game)
    lost = replace(run_at(game, tables - 1, *[PLAYER + 1] * wins), continues=1)
    yield "continue", ContinueScreen(host, lost), 6.5
    yield "circuit-over", RunOverScreen(host, lost, score_run(host.office.scores, lost)), 3
    cleared = run_at(game, tables)
    standings = score_run(host.office.scores, cleared)
    yield "circuit-ending", EndingScreen(host, cleared, standings), 5
    yield "placing", PlacingScreen(host, standings.listed[PLAYER], host.home), 0.5


def _rooms(host: Navigator, game: str) -> Iterator[Stop]:
    """Each twist at its fork; and then a duel, a table of three, and a table with no counsel."""
    twists = Run(game).circuit.twists

    def at_fork(twist: Twist, table: int) -> Run:
        return replace(run_at(game, table - 1), map=(twist,) * len(FORKS))

    for twist, room in twists.items():
        fork = CircuitMap(host, at_fork(twist, 3 if 3 in room.pays else min(room.pays)))
        fork.focus(True)
        yield f"circuit-fork-{twist}", fork, 0.5
    tables = (
        ("duel", Twist.SHORT_STACK),
        ("crowded", Twist.CROWDED_HOUSE),
        ("unaided", Twist.NO_COUNSEL),
    )
    for name, twist in tables:
        run = replace(
            at_fork(twist, min(twists[twist].pays)).entering(back=True),
            favours=(Favour.KEEN_EYE, Favour.MIRROR),
        )
        host.office.session.run = run
        host.play(at_a_tell(run))
        yield f"circuit-{name}", None, 0.5
    host.office.session.run = None


def _favours(host: Navigator, game: str) -> Iterator[Stop]:
    """As many offers as it takes to show every favour."""
    unseen, run = set(Favour), run_at(game, 2).entering(back=True)
    offers = [replace(run, seed=seed, favours=_HELD[seed % 2 * 2 :][:2]) for seed in range(40)]
    for number in takewhile(lambda _: unseen, count(1)):
        run = max(offers, key=lambda each: len(unseen.intersection(each.offer)))
        unseen.difference_update(run.offer)
        yield f"favours-{number}", FavoursScreen(host, run), 0.5
