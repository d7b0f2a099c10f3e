import random
from collections import deque
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.cabinet.config.pricing import Pricing
from kiosk.hw.cctalk.coins import BufferEntry
from kiosk.hw.cctalk.frames import BusFrame, Checksum, Header, encode
from kiosk.hw.driver import Outputs
from kiosk.hw.events import Tally
from kiosk.hw.specs import CcTalkSpec
from kiosk.hw.tender import ANY_TENDER
from kiosk.hw.virtual.mechanism import Mechanism
from tests.hw.rig import Host, noise, seeded

NAME = "cctalk:12345678@2"
tally = partial(Tally, NAME, itemised=True)


class Slot(Host):
    """A driver wired to a mechanism. `wire` gives the (delay, bytes) that each reply becomes."""

    def __init__(self, mechanism=None, wire=lambda data: [(0, data)], tender=ANY_TENDER, **spec):
        super().__init__(CcTalkSpec(port="P", **spec), tender)
        self.mechanism = mechanism or Mechanism()
        self.wire = wire
        self.arriving = deque()

    def run(self, seconds=0.5):
        end = self.now + seconds
        while self.now < end:
            self.now += 0.005
            due = self.arriving and self.arriving[0][0] <= self.now
            if sent := self.hear(self.arriving.popleft()[1] if due else b""):
                back = self.wire(self.mechanism.hear(sent, self.now))
                self.arriving.extend((self.now + delay, data) for delay, data in back)
        return self

    def insert(self, *positions):
        taken = [self.mechanism.insert(position, self.now) for position in positions]
        return all(taken)

    @property
    def accepting(self):
        return self.mechanism.accepting(self.now)


class Odd(Mechanism):
    """Gives these answers, or none, in place of its own."""

    def __init__(self, answers, **options):
        super().__init__(**options)
        self.answers = answers

    def answer(self, request, now):
        return self.answers.get(request.header, super().answer(request, now))


@pytest.fixture
def slot():
    return Slot().run()


@pytest.mark.parametrize("echo", [True, False])
@pytest.mark.parametrize("checksum", Checksum)
@pytest.mark.parametrize("size", [1, 3, 99])
def test_coins_are_worth_their_names_on_any_wire(checksum, echo, size):
    def pieces(data):
        return [(0, data[at : at + size]) for at in range(0, len(data), size)]

    slot = Slot(Mechanism(checksum=checksum, echo=echo), pieces).run(3)
    assert slot.insert(1, 2, 1)
    assert (slot.run().coins, slot.faults) == ([25, 100, 25], [])


def test_a_reply_may_trickle_in():
    slot = Slot(wire=lambda data: [(at * 0.03, bytes([byte])) for at, byte in enumerate(data)])
    assert slot.run(15).insert(2)
    assert (slot.run(2).coins, len(slot.statuses)) == ([100], 1)


def test_a_strangers_buffer_is_history():
    mechanism = Mechanism()
    mechanism.log(BufferEntry(1, 1))
    assert Slot(mechanism).run().tallies == [tally((), 1, catch_up=True)]


def test_the_counter_is_stored_before_a_coin_is_let_in(slot):
    slot.insert(1)
    slot.run().mechanism.reset()
    slot.restart()
    while slot.position(NAME) != 0:
        assert not slot.run(0.001).accepting
    assert not slot.accepting
    assert slot.run().insert(2)
    assert slot.run().coins == [25, 100]


def test_coins_taken_as_the_host_died_are_credited_once(slot):
    slot.insert(1, 2, 1, 1, 3)
    for _ in range(2):
        slot.restart()
        slot.run()
    assert slot.tallies[1:] == [
        tally((25, 100, 25, 25, 10), 5, catch_up=True),
        tally((), 5, catch_up=True),
    ]
    assert slot.faults == []


def test_the_counter_wraps(slot):
    for _ in range(90):
        slot.insert(1, 1, 1)
        slot.run(0.25)
    assert (len(slot.coins), slot.position(NAME), slot.faults) == (270, 15, [])


def test_an_overflow_credits_five_and_reports_the_rest(slot):
    slot.insert(2, 2, 1, 1, 1, 1, 1)
    assert slot.run().coins == [25] * 5
    assert slot.faults == ["The acceptor on P overflowed: 2 of its events went unread."]


@pytest.mark.parametrize("before", range(7))
@pytest.mark.parametrize("rejects", range(4))
@pytest.mark.parametrize("host_restarts", [True, False])
def test_a_reset_at_any_count_neither_makes_nor_loses_a_coin(slot, before, rejects, host_restarts):
    for _ in range(before):
        slot.insert(1)
        slot.run(0.25)
    slot.mechanism.reset()
    slot.insert(*[1] * rejects)
    if host_restarts:
        slot.restart()
    assert slot.run(2.5).insert(2)
    assert (slot.run().coins, slot.faults) == ([25] * before + [100], [])


def test_the_slot_shuts_and_opens_as_soon_as_the_cabinet_says(slot):
    for accepting in (False, True):
        slot.outputs = Outputs(accepting=accepting)
        assert slot.run(0.05).accepting == accepting


def test_a_fault_is_reported_once_and_a_reject_not_at_all(slot):
    for code in (1, 254, 14, 14):
        slot.mechanism.log(BufferEntry(0, code))
    assert slot.run().faults == ["The acceptor on P has a blocked sensor (error 14)."]
    assert (slot.coins, slot.position(NAME)) == ([], 4)


@pytest.mark.parametrize("code", [4, 7, 14, 21, 22, 29, 30, 31, 32, 35, 36, 39, 40, 77, 255])
def test_any_error_but_a_returned_coin_is_reported(slot, code):
    slot.mechanism.log(BufferEntry(0, code))
    [fault] = slot.run().faults
    assert f"(error {code})" in fault


def slot_in(currency, names, **spec):
    pricing = Pricing(free_play=False, price=50, bundles={}, currency=currency, coin_key=None)
    return Slot(Mechanism(names=names), tender=pricing.tender, **spec).run()


WORLDLY = ["US025A", "EU050A", "GB100A", "CH200A", "PL500A", "SE100A"]


@pytest.mark.parametrize(
    ("currency", "taken"),
    [
        ({"code": "usd"}, "US025A"),
        ({"symbol": "$", "code": "EUR"}, "EU050A"),
        ({"symbol": "€"}, "EU050A"),
        ({"symbol": "£"}, "GB100A"),
        ({"symbol": "CHF"}, "CH200A"),
        ({"symbol": "Zł "}, "PL500A"),
        ({"symbol": "$"}, "US025A"),
        ({"symbol": "kr."}, "SE100A"),
    ],
)
def test_only_the_cabinets_own_currency_is_let_in(currency, taken):
    slot = slot_in(currency, WORLDLY)
    assert [name for at, name in enumerate(WORLDLY, 1) if slot.run(0.25).insert(at)] == [taken]
    assert (slot.run().coins, slot.faults) == ([int(taken[2:5])], [])


@pytest.mark.parametrize("currency", [{"code": "CAD"}, {"symbol": "£"}, "tokens"])
def test_an_acceptor_of_only_foreign_coins_stays_shut_and_says_why(currency):
    slot = slot_in(currency, ["US025A", "EU050A"])
    assert not slot.accepting
    assert "in the cabinet's currency" in slot.faults[0]


def test_a_sign_that_settles_nothing_leaves_a_working_acceptor_working():
    assert slot_in({"symbol": "$"}, ["EU050A"]).insert(1)
    slot = slot_in({"symbol": "$"}, ["US025A", "CA025A", "EU050A"])
    assert [slot.insert(at) for at in (1, 2, 3)] == [True, True, False]
    assert slot.faults == ["The acceptor on P takes the coins of CA and US alike."]


def test_a_position_can_be_switched_off_and_a_foreign_one_given_a_value():
    slot = slot_in(
        {"code": "USD"}, ["US025A", "US100A", "CA100A", "CA025A"], coins={2: None, 3: 75}
    )
    assert [slot.insert(at) for at in (1, 2, 3, 4)] == [True, False, True, False]
    assert slot.run().coins == [25, 75]
    assert slot.statuses[0].detail == "1 US025A = 25, 2 = off, 3 = 75, 4 CA025A = off"


def test_configured_values_win_and_a_coin_with_none_is_refused():
    slot = Slot(Mechanism(names=["EU050A", "TK001A", "Token ", "EU200A"]), coins={1: 7, 2: 1}).run()
    assert [slot.insert(position) for position in (1, 2, 3, 4)] == [True, True, False, True]
    assert slot.run().coins == [7, 1, 200]


def test_a_kept_coin_with_no_value_is_reported(slot):
    slot.mechanism.log(BufferEntry(9, 1))
    assert slot.run().faults == ["The acceptor on P took coin 9, which has no value."]
    assert slot.tallies[-1] == tally((), 1, unlisted=1)


def test_an_acceptor_of_tokens_asks_for_a_table():
    slot = Slot(Mechanism(names=["TK001A"])).run()
    assert (slot.faults, slot.accepting) == (
        ["The acceptor on P names no coin with a value in the cabinet's currency."],
        False,
    )


def test_an_acceptor_may_ignore_every_optional_command():
    optional = [Header.MASTER_ENABLE, Header.COIN_NAME, Header.MAKER, Header.PRODUCT]
    slot = Slot(Odd(dict.fromkeys(optional)), coins={1: 50}).run(3)
    for _ in range(10):
        assert slot.insert(1)
        slot.run()
    assert (slot.run().coins, len(slot.statuses)) == ([50] * 10, 1)


@pytest.mark.parametrize(
    ("mechanism", "cause"),
    [
        (Mechanism(address=3), "The acceptor on P gives no reply."),
        (Odd({Header.CATEGORY: b"Payout"}), "The ccTalk device on P is not a coin acceptor."),
        (Odd({Header.SERIAL_NUMBER: None}), "The acceptor on P ignores the serial number command."),
    ],
)
def test_an_unfit_device_is_named_and_left_shut(mechanism, cause):
    slot = Slot(mechanism).run(3)
    assert (slot.why_offline, slot.accepting, slot.tallies) == (cause, False, [])


def test_a_silent_acceptor_goes_offline_and_its_coins_come_when_it_returns(slot):
    slot.insert(2)
    sound, slot.wire = slot.wire, lambda data: []
    assert not slot.run(1.5).online
    slot.wire = sound
    assert (slot.run(1).online, slot.coins) == (True, [100])


@pytest.mark.parametrize("late", range(30))
def test_a_late_reply_is_never_taken_for_the_next_questions(late):
    delays = iter([0] * late + [0.45])
    mechanism = Odd({Header.MAKER: b"CPS"}, echo=False)  # as long as a serial number
    slot = Slot(mechanism, lambda data: [(next(delays, 0.02), data)]).run(3)
    assert slot.insert(1, 2, 3, 4)
    assert slot.run().tallies[-1] == tally((25, 100, 10, 5), 4)


@pytest.mark.parametrize("header", [5, 6])
def test_a_refusal_or_a_busy_reply_costs_no_coin(slot, header):
    slot.insert(1)
    replies = [encode(BusFrame(1, 2, header), Checksum.SIMPLE)]
    slot.wire = lambda data: [(0, replies.pop() if replies else data)]
    assert slot.run(1.5).coins == [25]


def test_a_damaged_reading_that_passes_the_checksum_makes_no_money(slot):
    slot.insert(1, 2, 1)
    slot.run()
    damaged = [
        encode(BusFrame(1, 2, 0, bytes([77, 1, 1, 2, 1, 1, 1, 0, 9, 0, 0])), Checksum.SIMPLE)
    ]
    slot.wire = lambda data: [(0, damaged.pop() if damaged else data)]
    assert (slot.run().coins, slot.faults, damaged) == ([25, 100, 25], [], [])


@seeded
@given(noise, st.booleans())
def test_noise_alone_is_never_money(junk, connected):
    slot = Slot().run(0.5 if connected else 0)
    for chunk in junk:
        slot.hear(chunk)
        slot.wait(0.1)
    assert slot.coins == []


@pytest.mark.parametrize("seed", range(10))
def test_every_coin_is_credited_once_on_a_bad_wire_with_restarts(seed):
    chance = random.Random(seed)

    def bad(data):
        cut, junk = chance.randrange(len(data) + 1), chance.randbytes(chance.randrange(1, 20))
        ways = [(0, data), (0.4, data), (0, junk + data), (0, data[:cut] + junk), (0, b"")]
        return chance.choices(ways, [40, 1, 4, 2, 1])

    slot, taken = Slot(Mechanism(checksum=list(Checksum)[seed % 2])).run(), []
    sound, slot.wire = slot.wire, bad
    while len(taken) < 100:
        position = chance.choice([1, 2])
        if slot.accepting and len(taken) - len(slot.coins) < 2 and slot.insert(position):
            taken.append({1: 25, 2: 100}[position])
        if chance.random() < 0.02:
            slot.restart()
        slot.run(chance.random() / 3)
    slot.wire = sound
    assert (slot.run(3).coins, slot.faults) == (taken, [])
