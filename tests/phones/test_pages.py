"""Phones in real browsers. The test holds the cabinet's clock, so it can stop in mid-reveal."""

import time
from contextlib import closing
from random import Random

import pytest

from kiosk.cabinet.office import Office
from kiosk.cabinet.play.match import Match
from kiosk.games.rianza import moves
from kiosk.games.rianza.tiles import ALL_TILES
from kiosk.net.phones.link import PhoneLink
from tests.kiosk_process import PATIENCE
from tests.phones import handsets
from tests.phones.rig import FRIENDS, free_port

NAMES = ("ANA", "BO", "CY")


class Room:
    def __init__(self, cabinet):
        self.cabinet, self.party, self.phones = cabinet, cabinet.office.party, {}
        cabinet.press("start", "start")
        self.until(lambda: self.party.url)

    def until(self, done):
        """Serve the phones, while no time passes at the cabinet."""
        deadline = time.monotonic() + PATIENCE / 4
        while not done():
            assert time.monotonic() < deadline, [phone.text for phone in self.phones.values()]
            self.cabinet.console.tick(0)
            time.sleep(0.01)

    def sees(self, phone, *words):
        self.until(lambda: all(each in phone.text for each in words))

    def join(self, phone, name, then="Waiting for START"):
        self.phones[name] = phone
        phone.open(self.party.url)
        self.sees(phone, "Your name")
        phone.type(name.title())
        phone.tap("JOIN")
        self.sees(phone, then)
        return phone

    def answer(self, phone, *button):
        turn = self.party.turn
        phone.tap(*button)
        if "YES, ALL-IN" in phone.text:
            phone.tap("YES")
        self.until(lambda: self.party.turn is not turn)


@pytest.fixture
def open_room(open_cabinet):
    with Office.scratch() as spare:
        link = PhoneLink("127.0.0.1", free_port(), spare.faults, lambda: None)
        with closing(link):
            link.start()
            yield lambda config: Room(open_cabinet(FRIENDS + config, line=link))


def take_turn(room, name, challenged):
    """Shed two tiles, challenge once, and otherwise take the answer that is offered first."""
    phone = room.phones[name]
    room.until(lambda: phone.status == "YOUR TURN")
    if "GOT IT" in phone.text:
        phone.tap("GOT IT")
    phone.look(f"{room.party.plan.game.name}-turn-{room.party.turn.number}")
    for nth in range(min(phone.count("button.tile"), 2)):
        phone.tap(kind="tile", nth=nth + 1)
    if "LET IT GO" in phone.text:
        room.answer(phone, "LET IT GO" if challenged else "CHALLENGE")
    else:
        room.answer(phone, "", "first")


def watch_showdown(room, audit):
    """Every phone says to look up until the big screen has given the verdict, and then explains."""
    cabinet, board = room.cabinet, room.cabinet.console.screen.board
    stage, name = board.stage, f"{room.party.plan.game.name}-{room.party.live.number}"

    def nothing_is_told():
        for phone in room.phones.values():
            room.sees(phone, "LOOK UP!")
            assert phone.count(".stamp, .piece, .told") == 0

    cabinet.wait_until(lambda: room.party.live.view(None).phase.name in ("SETTLE", "TRANSFER"))
    assert not stage.verdict
    nothing_is_told()
    phone = room.phones["ANA"]
    phone.look(f"{name}-look-up")
    if audit:
        phone.audit()
    cabinet.wait_until(lambda: stage.verdict, step=0.1)
    nothing_is_told()
    cabinet.wait_until(lambda: board.stage is None)
    cabinet.wait(0.001, 0.001)
    on_stage = {board.table.names[seat] for wing in stage.wings for seat in wing.seats}
    for guest in on_stage & set(room.phones):
        phone = room.phones[guest]
        room.sees(phone, "GOT IT", stage.verdict.words, *(on_stage - {guest}), "YOU")
        told = phone.read("[...document.querySelectorAll('.told')].map((p) => p.textContent)")
        assert any("You" in each or "yours" in each for each in told) or stage.sentence in told
        assert phone.count(".outcome .piece") >= 3
        phone.look(f"{name}-outcome-{guest}")
    if audit:
        phone.audit()


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's, of its own call
@pytest.mark.parametrize(
    ("browser", "game", "rules"),
    [
        ("chromium", "rianza", "hand_size: 5"),
        ("chromium", "hintaro", "starting_credits: 5, ante: 2"),
        ("firefox", "hintaro", "starting_credits: 5, ante: 5"),
        ("webkit", "rianza", "hand_size: 5, wagering: off"),
    ],
    ids=["chromium-rianza", "chromium-hintaro", "firefox-hintaro", "webkit-rianza"],
)
def test_three_phones_play_a_game_and_learn_each_outcome_after_the_big_screen(
    open_room, browser, game, rules
):
    with getattr(handsets, browser)() as handset:
        room = open_room(f"games: [{game}]\n{game}: {{{rules}}}")
        cabinet, party, showdowns, called = room.cabinet, room.party, 0, False
        for name in NAMES:
            room.join(handset(), name)
        cabinet.press("start")
        table = cabinet.console.screen
        assert table.names == NAMES
        while cabinet.screen == "table":
            if table.board.stage:
                watch_showdown(room, audit=browser == "chromium" and not showdowns)
                showdowns += 1
            elif turn := party.turn:
                called |= turn.call == "DECIO!"
                take_turn(room, NAMES[turn.seat], showdowns)
            else:
                cabinet.wait(0.2, 0.2)

        [over] = [event for event in cabinet.events("game_over") if not event["demo"]]
        for name, phone in room.phones.items():
            room.until(
                lambda phone=phone: (
                    "GOT IT" in phone.text or " wins" in phone.text or "YOU WIN!" in phone.text
                )
            )
            if "GOT IT" in phone.text:
                phone.tap("GOT IT")
            room.sees(phone, "YOU WIN!" if name == over["winner"] else f"{over['winner']} wins")
            phone.look(f"{game}-over-{name}")
            room.sees(phone, "REVIEW")
            phone.tap("REVIEW")
            room.sees(phone, "ACCURACY")
            phone.look(f"{game}-review-{name}")
            assert phone.errors == []
        if browser == "chromium":
            phone.audit()
        assert showdowns and called == (game == "rianza")


def test_the_page_works_under_a_thumb_and_passes_axe(open_room):
    def check(phone, name):
        phone.look(name)
        phone.audit()

    notices = "cabinet: {name: '<b>Mos</b> Eisley', messages: ['<i>Quiz</i> at nine']}\n"
    with handsets.chromium() as handset:
        room = open_room(notices + "rianza: {hand_size: 12}")
        cabinet, party, ana = room.cabinet, room.party, handset(reduced_motion="reduce")
        origin, code = party.url.rsplit("/", 1)
        ana.open(f"{origin}/{code[:3]}")
        room.sees(ana, "A code has four letters.")
        check(ana, "code")
        ana.type(f"{code[:2]} {code[2:].lower()}.")
        ana.tap("FIND")
        ana.page.wait_for_url(party.url)
        room.sees(ana, "Your name", "<b>Mos</b> Eisley")
        check(ana, "join")
        assert party.handle("X", {"act": "join", "code": code, "name": "X"}) is None
        room.sees(ana, "That portrait has just been taken.")
        assert ana.count(".portraits button") == 11
        party.handle("X", {"act": "leave"})

        room.sees(room.join(ana, "ANA"), "<i>Quiz</i> at nine")
        check(ana, "lobby")
        ana.tap("LEAVE")
        room.sees(ana, "You have left the table.")
        ana.open(f"{party.url}.")
        room.sees(ana, "Your name")
        assert ana.read("document.querySelector('input').value") == "Ana"
        ana.tap("JOIN")
        room.sees(ana, "Waiting for START")

        deal = moves.Deal((ALL_TILES[:12], ALL_TILES[12:24]), 0)
        chances = {None: [deal, moves.RollDice((4, 5))], 1: [moves.Claim(ALL_TILES[12:14])]}
        cabinet.console.play(Match(party.table(party.lobby), Random(1), chances))
        cabinet.wait_until(lambda: party.turn)
        room.sees(ana, "PICK YOUR CLAIM", "WILD", "BLUFF")
        assert ana.count("button.tile") == 12
        ana.tap(kind="tile", nth=5)
        ana.tap("HINT")
        room.sees(ana, "USE IT", "-50 points", "CLAIM 1 TILE", "PAIRS")
        check(ana, "hint")
        ana.tap("\N{MULTIPLICATION SIGN}")
        assert "USE IT" not in ana.text and "CLAIM 1 TILE" in ana.text

        ana.tap("?")
        room.sees(ana, "LEGAL THIS ROLL", "PICK YOUR CLAIM", "45")
        room.until(lambda: ana.count(".rules h2") > 3)
        check(ana, "rules")
        assert (
            ana.read("getComputedStyle(document.querySelector('.rules p')).whiteSpace")
            == "pre-line"
        )
        cabinet.press("menu")
        room.sees(ana, "PAUSED")
        cabinet.press("b")
        ana.tap("BACK TO THE GAME")

        ana.read("document.documentElement.style.fontSize = '24px'")
        assert ana.read("getComputedStyle(document.body).fontSize") == "21px"
        ana.look("large-text")
        ana.read("document.documentElement.style.fontSize = ''")
        ana.tap("HINT")
        ana.tap("USE IT")
        room.answer(ana, "CLAIM")
        ana.page.touchscreen.tap(180, 560)  # a second tap, where the answer was
        cabinet.wait_until(lambda: party.turn)
        assert (len(cabinet.events("move")), list(party.reactions)) == (1, [])

        room.sees(ana, "YOUR WAGER", "A challenged Full Match would win 2 cr")
        for _ in range(3):
            ana.tap("+5")
        check(ana, "wager")
        amount = ana.read("document.querySelector('.amount b').textContent")
        assert int(amount) >= 15 and f" {amount}" in ana.read(
            "document.querySelector('.answer').innerText"
        )
        ana.tap("FOLD")
        if "YES, FOLD" in ana.text:
            ana.tap("YES")
        room.until(lambda: not party.turn)
        cabinet.wait_until(lambda: party.live.revealed[-1].view(0).standings[0].name == "FOLDED")
        room.sees(ana, "You folded, and your tiles came back. You play again next round.")
        check(ana, "folded")

        cabinet.wait_until(lambda: party.turn)
        room.join(handset(), "BO", "In the queue").look("queue")
        ana.page.close()
        room.until(lambda: party.unattended)
        again = room.phones["ANA"] = handset()
        again.open(party.url)
        room.sees(again, "I AM ANA")
        check(again, "reclaim")
        again.tap("I AM ANA")
        room.sees(again, "Asking the table")
        cabinet.press("start", "down", "a")
        room.sees(again, "YOUR TURN")
        assert ana.errors == again.errors == []


def test_each_phone_at_one_table_speaks_its_own_language(open_room):
    greetings = {"de-AT": "Dein Name", "es-MX": "Tu nombre", "fi-FI": "Your name"}
    with handsets.chromium() as handset:
        room = open_room("")
        for locale, words in greetings.items():
            phone = handset(locale=locale)
            phone.open(room.party.url)
            room.sees(phone, words)
            phone.look(f"join-{locale}")
            assert phone.errors == []
