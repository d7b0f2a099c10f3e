"""The Circuit's twists and favours: what each changes, and what each pays."""

from random import Random

import pytest

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Seat, Setup
from kiosk.games.hintaro.events import Kept, Rerolled
from kiosk.games.notation import write_move
from kiosk.games.protocol import Feat, IllegalMoveError
from kiosk.games.registry import GAMES
from kiosk.games.rianza.moves import Deal
from kiosk.games.tally import FeatKind, tally
from kiosk.games.terms import Favour, Twist
from kiosk.narration.circuit import name_cause, words_for
from kiosk.narration.rianza.lesson import tiles

ROOMS = [
    (name, twist, table)
    for name, game in GAMES.items()
    for twist, room in game.circuit.twists.items()
    for table in room.pays
]


def in_room(game, twist, table, favours=()):
    return Run(game, tables_won=table - 1, map=(twist,) * 3, back_rooms=(table,), favours=favours)


def positions(run, seed=0):
    match = Match(run.setup(Seat("hinted")), Random(seed))
    while match.winner is None:
        match.play(match.next_move())
        yield match


@pytest.mark.parametrize(("game", "twist", "table"), ROOMS)
def test_every_back_room_plays_out_with_every_favour_and_replays_from_its_record(
    game, twist, table
):
    run = in_room(game, twist, table, tuple(Favour))
    assert run.room != Run(game, tables_won=table - 1, favours=run.favours).room
    assert run.multiplier > table
    *_, match = positions(run)
    setup = Setup.from_record(game, GAMES[game].version, match.setup.to_record())
    assert Match.replay(setup, Random(), map(write_move, match.moves)).view(0) == match.view(0)
    assert all(name_cause(game, line.cause) for line in run.tally(match.view(0), 1).lines)
    assert words_for(game).twists[twist]


@pytest.mark.parametrize("game", GAMES)
def test_every_favour_lights_up_in_play_and_a_line_that_has_landed_never_changes(game):
    lit, run = set(), Run(game, winners=(0,) * (game == "rianza"), favours=tuple(Favour))
    for seed in range(40):
        landed = ()
        for match in positions(run, seed):
            lines = run.tally(match.view(0)).lines
            assert lines[: len(landed)] == landed
            landed = lines
        lit |= {line.cause for line in run.tally(match.view(0), hints=1).lines}
        if lit >= set(Favour) - {Favour.SECOND_WIND}:
            break
    again = Run(game, favours=run.favours, replaying=True).tally(match.view(0))
    assert lit | {line.cause for line in again.lines} >= set(Favour) == set(words_for(game).favours)


@pytest.mark.parametrize("game", GAMES)
def test_a_mirror_shows_a_piece_to_the_player_alone(game):
    seen = {
        (bool(favours), seat)
        for favours in ((), (Favour.MIRROR,))
        for match in positions(Run(game, tables_won=3, favours=favours))
        for seat in (0, 1, None)
        if any(match.view(seat).glimpses)
    }
    assert seen == {(True, 0)}


def test_a_fresh_deal_swaps_only_the_players_poor_hand():
    match = Match(Run("rianza", favours=(Favour.FRESH_DEAL,)).setup(), Random(0))
    poor, rivals = tiles("11 12 13 14 15 16 22"), tiles("00 01 23 24 25 26 33")
    match.play(Deal((poor, rivals), 1))
    with pytest.raises(IllegalMoveError):
        match.play(Deal((rivals, poor), 1))
    match.play(match.next_move())
    assert sum(tile.s == 0 for tile in match.view(0).hand) >= 3
    assert (match.view(1).hand, type(match.next_move()).__name__) == (rivals, "Proceed")


def test_with_cold_dice_only_the_droid_rerolls():
    *_, match = positions(in_room("hintaro", Twist.COLD_DICE, 2))
    assert {e.seat for e in match.view(0).history if isinstance(e, Kept | Rerolled)} == {1}


@pytest.mark.parametrize(
    ("favour", "feats", "points", "multiplier"),
    [
        (None, [FeatKind.BLUFF, FeatKind.CATCH, FeatKind.SWEEP], 290, 3),
        (Favour.SILVER_TONGUE, [FeatKind.BLUFF], 290, 3),
        (Favour.LIE_DETECTOR, [FeatKind.CATCH], 90, 4),
        (
            Favour.STRAIGHT_SHOOTER,
            [FeatKind.TRUE_PLAY] * 3 + [FeatKind.SLIP, FeatKind.TRUE_PLAY],
            670,
            3,
        ),
        (Favour.HIGH_ROLLER, [FeatKind.CREDITS], 190, 3),
        (Favour.CLEAN_SWEEP, [FeatKind.SWEEP], 90, 6),
        (Favour.LONG_SHOT, [FeatKind.RARE_PLAY], 490, 3),
        (Favour.OLD_FRIEND, [FeatKind.BLUFF], 100, 3),
    ],
)
def test_what_a_favour_makes_of_feats_of_100_points_and_one_hint(favour, feats, points, multiplier):
    earned = tally([Feat(kind, 100) for kind in feats], [favour], room=3, hints=1)
    assert (earned.points, earned.multiplier) == (points, multiplier)
