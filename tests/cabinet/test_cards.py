"""Cards: what a game puts on one, and that it is kept, once."""

from dataclasses import replace
from random import Random

import pytest

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.results import Standings
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.cabinet.regulars.card import Card, Outing
from kiosk.games.badges import Badge
from kiosk.games.cast import Droid
from kiosk.games.hintaro.badges import _poorest
from kiosk.games.hintaro.events import RoundBegan
from kiosk.games.registry import GAMES
from kiosk.games.rianza.badges import _tiles_gained
from kiosk.narration.badges import BADGES
from kiosk.narration.banter.lines import lines_for
from kiosk.narration.banter.talk import greeting
from kiosk.ui.shell.gallery_endings import played_out
from tests.cabinet.client import Client
from tests.cabinet.rig import DAY


def make(office, name="KAI", secret=""):
    return office.cards.claim(office.cards.blank(name, "p7", secret), Standings(), 0).card


def table(game, seat=None):
    setup = Setup(GAMES[game], GAMES[game].rules(), seat_table(1, 1))
    return setup.seating(0, setup.seats[0].taken_by(seat)) if seat else setup


def games_on(card):
    return sum(won + lost for won, lost, _ in card.rivalries.values())


def test_a_game_counts_on_its_card_once_through_power_cuts(rig):
    player = Client(rig, "")
    card = make(player.office)
    player.buy(player.session.begin(table("rianza", card.seat)))
    player.watch()
    player = player.after_power_cut()
    assert games_on(player.office.cards.get(card.id)) == 0
    player.play_out()
    result = player.session.result
    rig.cut_power()
    office = rig.start()
    kept = office.cards.get(card.id)
    assert kept == result.standings.honours[0].card and not office.session.interrupted
    assert (games_on(kept), kept.bests) == (1, {"rianza": result.standings.scorecards[0].total})
    assert kept.accuracies == (result.reviews[0].accuracy,)
    assert rig.audit.plays_available == 0


def test_a_strangers_whole_run_counts_on_the_card_made_after_it_once(rig):
    player = Client(rig, "")
    player.buy(player.session.begin_run("rianza"))
    games = 0
    while not player.session.run.lost:
        player.session.next_game()
        player.play_out(well=False)
        games += 1
    cards, standings = player.office.cards, player.session.abandon()
    card = cards.claim(cards.blank("KAI", "p2"), standings, 0).card
    assert (games_on(card), card.furthest) == (games, {"rianza": 1})
    assert cards.claim(card, standings, 0).card == card


def test_a_game_that_a_droid_stood_in_for_earns_nothing(rig):
    player = Client(rig, "")
    card = make(player.office)
    player.buy(player.session.begin(table("rianza", card.seat)))
    player.watch()
    player.session.live.stand_in(0, player.session.live.view(0).moves[0])
    player.play_out()
    assert player.office.cards.get(card.id) == card


def test_the_badges_count_tiles_and_credits_as_the_games_do():
    end = played_out(table("rianza"), won=False, player="casual").view(0)
    assert 7 + sum(_tiles_gained(event, 0) for event in end.history) == end.tiles_left[0]
    assert Badge.FIRST_DECIO not in GAMES["rianza"].badges(end)
    won = played_out(table("hintaro"), won=True, player="casual")
    again, held = Match(won.setup, Random(0)), []
    for move in won.moves:
        before = again.view(0).credits[0]
        again.play(move)
        held += [before for event in again.events(0) if isinstance(event, RoundBegan)]
    assert _poorest(won.view(0)) == min(held)
    assert Badge.LAST_STANDING in GAMES["hintaro"].badges(won.view(0))


def test_five_wins_running_against_five_droids_earn_two_badges():
    card = Card("id", "KAI", "p1").after(Outing("rianza", droids=("4Q-2",)))
    for droid in Droid:
        assert card.badges == ()
        card = card.after(Outing("rianza", won=True, droids=(droid.value,)))
    assert (card.badges, card.against("4Q-2")) == ((Badge.ON_A_ROLL, Badge.ROLL_CALL), (1, 1, True))


def test_every_badge_has_its_words_and_its_picture(artwork):
    assert list(BADGES) == list(Badge) and len(Badge) >= 20
    assert all(f"badge-{badge}-lit" in artwork.sprites for badge in Badge)


@pytest.mark.parametrize("code", ["en", "es", "de"])
def test_each_droid_greets_by_name_and_remembers_who_won(code):
    for droid in Droid:
        for won, topic in ((True, "lost_last_time"), (False, "won_last_time")):
            card, rng = (
                Card("id", "KAI", "p1").after(Outing("", won=won, droids=(droid,))),
                Random(1),
            )
            lines = {line.format(name="KAI") for line in lines_for(droid, "screens", topic, code)}
            assert {greeting(rng, droid, card, code) for _ in range(9)} == lines
            assert len(lines) == 6 and all("KAI" in line for line in lines)


def test_guessing_locks_a_secret_for_a_minute(rig):
    cards, card = rig.start().cards, make(rig.office, secret="UDLR")
    assert [cards.opens(card, each) for each in ("", "UUUU", "DDDD", "UDLR")] == [False] * 4
    rig.now += 60
    assert cards.opens(card, "UDLR")


def test_a_card_unused_for_two_years_is_erased_and_its_score_stays(rig):
    office = rig.start()
    old = make(office, "OLDTIMER")
    office.scores.enter("rianza", "OLD", 5000, card=old.id)
    rig.now += 10 * DAY
    make(office, "NEW")
    rig.now += 725 * DAY
    office.guests_left()
    office = rig.start()
    assert [card.name for card in office.cards.recent(5)] == ["NEW"]
    assert [score.initials for score in office.scores.top("rianza", False)] == ["OLD"]


def test_cards_are_found_latest_first_by_their_start_and_a_blocked_one_is_hidden(rig):
    office = rig.start()
    emil, *_ = (make(office, name) for name in ("EMIL", "ÉMILE", "EMU", "BOB"))
    rig.now += 1
    office.cards.edit(replace(emil, portrait="p3"))
    cards = rig.start("pricing: {price: 50}\nscores: {blocked_words: [emu]}").cards
    assert [card.name for card in cards.recent(5, "EM")] == ["EMIL", "ÉMILE"]
    assert len(cards.recent(5, "EM", rude_too=True)) == 3
