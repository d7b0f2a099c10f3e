from datetime import datetime

import pytest

from kiosk.cabinet import timekeeping
from kiosk.cabinet.config.hours import DAYS
from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.config.settings import load_config
from kiosk.cabinet.hours import Hours
from kiosk.cabinet.office import Office
from tests.cabinet.rig import time_zone


class Venue:
    def __init__(self, folder):
        self._file, self.faults, self.now = folder / "cabinet.yaml", [], 0.0

    def keep(self, hours, starting="2030-05-06 12:00"):
        self._file.write_text(f"\nhours: {hours}", encoding="utf-8")
        self.settings = load_config(self._file).hours
        self.now = datetime.fromisoformat(starting).timestamp()
        self.hours = Hours(lambda: self.settings, lambda: self.now, self.faults.append)
        return self.hours

    def at(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()
        self.hours.follow()
        return self.hours

    def changes(self, hours_ahead):
        """The times at which it opens or closes."""
        seen = []
        for _ in range(hours_ahead * 60):
            before, self.now = self.hours.closed, self.now + 60
            self.hours.follow()
            if self.hours.closed != before:
                seen.append(f"{datetime.fromtimestamp(self.now):%a %H:%M}")
        return seen


@pytest.fixture
def venue(tmp_path, monkeypatch):
    """In London, on a machine that keeps good time. 6 May 2030 is a Monday."""
    monkeypatch.setattr(timekeeping, "_kernel_is_synchronised", lambda: True)
    with time_zone():
        yield Venue(tmp_path)


@pytest.mark.parametrize(
    ("hours", "changes"),
    [
        ("{}", []),
        ("{mon: 17:00-01:00}", ["Mon 17:00"]),
        ("{mon: 17:00-01:00, tue: closed}", ["Mon 17:00", "Tue 01:00", "Wed 00:00"]),
        ("{mon: '9.00 \u2013 24:00', tue: 10:30-00:00}", ["Tue 00:00", "Tue 10:30"]),
        (
            "{Mon: '11:00-14:00, 17:00 to 23:00'}",
            ["Mon 14:00", "Mon 17:00", "Mon 23:00", "Tue 00:00"],
        ),
    ],
)
def test_it_opens_and_closes_on_the_minute(venue, hours, changes):
    venue.keep(hours)
    assert venue.changes(48) == changes


def test_sunday_night_runs_into_monday(venue):
    venue.keep("{sun: 20:00-02:00, mon: closed}")
    assert (venue.at("2030-05-06 01:59").closed, venue.at("2030-05-06 02:00").closed) == (
        False,
        True,
    )
    assert venue.hours.opens_at == datetime(2030, 5, 7)


@pytest.mark.parametrize(("night", "closing"), [("2030-03-30", "02:00"), ("2030-10-26", "01:30")])
def test_a_clock_change_closes_it_once(venue, night, closing):
    venue.keep("{sat: 17:00-01:30, sun: 17:00-23:00}", starting=f"{night} 23:00")
    assert venue.changes(20) == [f"Sun {closing}", "Sun 17:00"]


def test_quiet_hours_lower_the_volume(venue):
    venue.keep("{quiet: 22:00-08:00, quiet_volume: 25}")
    times = ("06 21:59", "06 22:00", "07 07:59", "07 08:00")
    assert [venue.at(f"2030-05-{time}").loudness for time in times] == [1, 0.25, 0.25, 1]


def test_with_a_clock_that_was_never_set_it_stays_open_and_says_so_once(venue):
    venue.keep("{mon: closed, thu: closed, quiet: 00:00-24:00}", starting="1970-01-01 12:00")
    assert (venue.changes(2), venue.hours.closed, venue.hours.loudness) == ([], False, 1)
    assert venue.faults == [timekeeping.NEVER_SET]
    assert (venue.at("2030-05-06 12:00").closed, venue.hours.fault) == (True, None)


def test_a_cabinet_with_no_hours_does_not_mind_the_clock(venue):
    assert (venue.keep("{}", starting="1970-01-02").fault, venue.faults) == (None, [])


def test_a_board_is_given_two_minutes_to_find_the_time(venue, monkeypatch):
    monkeypatch.setattr(timekeeping, "doubt_about", lambda now: timekeeping.UNCONFIRMED)
    venue.keep("{mon: closed}")
    assert (venue.at("2030-05-06 12:01").closed, venue.faults) == (False, [])
    assert (venue.at("2030-05-06 12:02").closed, len(venue.faults)) == (False, 1)


NOW = 1_900_000_000
BOARD = {"sys/firmware/devicetree/base/model": "Raspberry Pi 5"}


@pytest.mark.parametrize(
    ("files", "doubt"),
    [
        ({}, None),
        (BOARD, timekeeping.UNCONFIRMED),
        (BOARD | {"run/systemd/timesync/synchronized": ""}, None),
        (BOARD | {"sys/class/rtc/rtc0/since_epoch": f"{NOW}\n"}, None),
        (BOARD | {"sys/class/rtc/rtc0/since_epoch": "42\n"}, timekeeping.UNCONFIRMED),
    ],
    ids=["a PC", "a bare board", "network time", "a clock", "a clock with no battery"],
)
def test_whose_time_is_trusted(tmp_path, monkeypatch, files, doubt):
    monkeypatch.setattr(timekeeping, "_kernel_is_synchronised", lambda: False)
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    assert timekeeping.doubt_about(NOW, tmp_path) == doubt


@pytest.mark.parametrize(
    ("hours", "advice"),
    [
        ("{mon: 25:00-01:00}", "24-hour clock"),
        ("{mon: 17:60-23:00}", "24-hour clock"),
        ("{mon: 5pm-1am}", '"17:00-01:00"'),
        ("{mon: '17:00'}", "two times"),
        ("{mon: off}", "open or closed"),
        ("{mon: 10:00-10:00}", "ends as it starts"),
        ("{mno: closed}", "Did you mean mon?"),
        ("{quiet: closed}", "two times"),
        ("{quiet_volume: 101}", "100 or less"),
    ],
)
def test_bad_hours_name_their_line_and_cure(venue, hours, advice):
    with pytest.raises(ConfigError, match=r"cabinet.yaml, line 2: hours") as refusal:
        venue.keep(hours)
    assert advice in str(refusal.value)


def test_pictures_and_benchmarks_can_be_made_while_the_bar_is_closed(venue, tmp_path):
    assert venue.keep("{mon: closed}").closed
    with Office.scratch(tmp_path / "cabinet.yaml", clock=lambda: venue.now) as office:
        venue.now += 1
        office.poll()
        assert office.health.selling


@pytest.mark.parametrize(
    ("written", "closed"),
    [
        ("{mon-fri: closed}", "mon tue wed thu fri"),
        ("{Weekdays: closed, fri: open}", "mon tue wed thu"),
        ("{wed: closed, weekend: closed}", "wed sat sun"),
        ("{sat, sun: closed, tue: closed}", "tue sat sun"),
        ("\n  Friday to Monday: closed", "mon fri sat sun"),
        ("\n  daily: closed\n  tues, thurs-sat: open", "mon wed sun"),
    ],
)
def test_days_are_read_as_people_write_them(rig, written, closed):
    hours = rig.start(f"hours: {written}").settings.config.hours
    assert [day for day in DAYS if getattr(hours, day) == "closed"] == closed.split()


def test_a_day_that_two_ranges_share_is_refused(rig):
    with pytest.raises(ConfigError, match=r"line 3.*wed is also set on line 2"):
        rig.start("hours:\n  mon-wed: closed\n  wed-fri: open")
