"""Friends at one panel answer once for all their challenges."""

from random import Random

import pytest

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.rianza import events
from kiosk.games.rianza.game import RIANZA
from kiosk.games.rianza.state import Phase
from kiosk.ui.rianza.anyone import open_doubts


@pytest.fixture
def table(cabinet):
    cabinet.sit_at("rianza", "friends-challenge")
    assert "ANYONE CHALLENGE?" in cabinet.text
    return cabinet.console.screen


def challenges_by_friends(table):
    history = table.live.view(None).history
    found = (event for event in history if isinstance(event, events.Challenged))
    return [(each.challenger, each.claimant) for each in found if each.challenger in table.humans]


def until_asked_again(cabinet, table):
    first = table.prompt
    cabinet.wait_until(lambda: table.prompt not in (None, first) or cabinet.screen != "table")


def test_the_open_challenges_are_those_that_the_rules_go_on_to_offer():
    compared = 0
    for seed in range(20):
        match = Match(Setup(RIANZA, RIANZA.rules(), seat_table(0, 4)), Random(seed))
        while (view := match.position.view(None)).phase is not Phase.CHALLENGE:
            match.play(match.next_move())
        foreseen, offered = open_doubts(view, range(4)), []
        while (view := match.position.view(match.position.actor)).phase is not Phase.NEW_ROUND:
            if view.phase is Phase.CHALLENGE:
                offered.append((view.actor, view.claimant))
            match.play(view.moves[-1] if view.moves else match.next_move())
        assert offered == foreseen
        compared += len(offered)
    assert compared > 100


def test_nobody_lets_every_claim_go(cabinet, table):
    cabinet.press("b")
    until_asked_again(cabinet, table)
    history = table.live.view(None).history
    declined = [e for e in history if isinstance(e, events.Declined) and e.seat in table.humans]
    assert len(declined) > 1
    assert challenges_by_friends(table) == []


def test_a_later_challenge_is_made_when_its_turn_comes(cabinet, table):
    wanted = open_doubts(table.live.view(None), table.humans)[1]
    cabinet.press("right", "a")
    until_asked_again(cabinet, table)
    assert challenges_by_friends(table) == [wanted]


def test_a_peek_is_at_the_chosen_friends_hand_and_ends_when_the_cursor_moves(cabinet, table):
    hands = [str(table.live.view(seat).hand[-1]) for seat in table.humans]
    for _ in range(3):
        assert not any(tile in cabinet.text for tile in hands)
        cabinet.press("start")
        asked = table.asked
        assert [tile in cabinet.text for tile in hands] == [seat == asked for seat in table.humans]
        while table.asked == asked:
            cabinet.press("right")
    assert not table.live.hints


def interruptions(cabinet, seed, *, together):
    """Look-aways and challenge prompts in four rounds, for two friends who doubt nobody."""
    cabinet.console.play(Match(Setup(RIANZA, RIANZA.rules(), seat_table(2, 2)), Random(seed)))
    table, count = cabinet.console.screen, 0
    table.sharing = table.sharing if together else ()
    for _ in range(1000):
        if (view := table.live.view(None)).round > 4 or view.winner is not None:
            return count
        if cabinet.screen == "handover":
            cabinet.wait(1, 0.5)
            cabinet.press("a")
            count += 1
        elif table.prompt and view.phase is Phase.CHALLENGE:
            cabinet.wait(1, 0.5)
            cabinet.press("b")
            count += 1
        elif table.prompt:
            table.prompt.answer = RIANZA.hint(table.live.view(view.actor)).move
        elif table.awaited:
            cabinet.press("a")
        cabinet.wait(0.5, 0.5)
    raise AssertionError(f"Still on {cabinet.screen}: {cabinet.text}")


def test_asking_once_spares_friends_many_presses(cabinet):
    assert (
        interruptions(cabinet, 1, together=True) < interruptions(cabinet, 1, together=False) * 0.7
    )
