"""What shares a commit, and what goes first."""

import threading
from contextlib import contextmanager

import pytest

from kiosk.cabinet.store import changes, schema
from kiosk.cabinet.store.changes import DeclinedError
from kiosk.cabinet.store.writer import Writer, replacing


class Card:
    """A disk that counts its commits."""

    is_missing = backup_is_due = broken = False

    def __init__(self):
        self.commits = 0

    def commit(self, change, db):
        if self.broken:
            raise OSError("worn out")
        self.commits += 1

    def back_up(self, db):
        pass

    def close(self):
        pass


@pytest.fixture
def card():
    return Card()


@pytest.fixture
def writer(card):
    db = schema.blank()
    db.execute("CREATE TABLE notes (note)")
    writer = Writer(db, card, lambda fault: None)
    writer.start()
    yield writer
    writer.close()


@contextmanager
def busy(writer):
    """Everything asked for meanwhile queues up."""
    began, free = threading.Event(), threading.Event()
    writer.read(lambda db: (began.set(), free.wait()))
    began.wait()
    yield
    free.set()
    writer.settle()


def note(text):
    return lambda db: db.execute("INSERT INTO notes VALUES (?)", [text])


def read_notes(db):
    return [text for (text,) in db.execute("SELECT * FROM notes")]


def notes(writer):
    return writer.read(read_notes).result()


def test_changes_that_wait_together_share_a_commit_in_their_order(writer, card):
    with busy(writer):
        written = [writer.submit(note(number), urgent=number == 5) for number in range(10)]
    assert (notes(writer), card.commits) == (list(range(10)), 1)
    assert all(each.result() for each in written)


def test_a_coin_is_in_the_next_commit_however_long_the_queue(writer, card, monkeypatch):
    monkeypatch.setattr(changes, "_STAGING_SECONDS", 0)
    commits_by_then = []
    with busy(writer):
        read = writer.read(read_notes)
        for number in range(300):
            writer.submit(note(number))
        writer.submit(note("coin"), lambda db: commits_by_then.append(card.commits), urgent=True)
    assert (commits_by_then, "coin" in read.result()) == ([1], True)
    assert [each for each in notes(writer) if each != "coin"] == list(range(300))


def test_repeated_writes_merge_and_a_read_between_them_misses_neither(writer, card):
    with busy(writer):
        first = writer.submit(note("quiet"), key="volume")
        between = writer.read(read_notes)
        writer.submit(note("loud"), key="volume")
    assert (first.result(), between.result(), card.commits) == (True, ["loud"], 1)


def test_a_table_replaced_again_and_again_is_written_once(writer, card):
    with busy(writer):
        for volume in range(500):
            writer.submit(replacing("notes", [(volume,)]))
    assert (notes(writer), card.commits) == ([499], 1)


@pytest.mark.parametrize("error", [DeclinedError, ZeroDivisionError])
def test_a_change_that_goes_wrong_takes_no_other_with_it(writer, error):
    def go_wrong(db):
        note("half done")(db)
        raise error

    with busy(writer):
        written = [writer.submit(change) for change in (note("coin"), go_wrong, note("move"))]
    assert [each.result() for each in written] == [True, False, True]
    assert notes(writer) == ["coin", "move"]


def test_what_a_failed_commit_should_keep_is_written_later(writer, card):
    card.broken = True
    with busy(writer):
        written = [writer.submit(note("coin")), writer.submit(note("spend"), keep=False)]
    for volume in ("quiet", "loud"):
        written.append(writer.submit(note(volume), key="volume"))
        writer.settle()
    assert (any(each.result() for each in written), writer.writable) == (False, False)
    card.broken = False
    writer.settle()
    assert (notes(writer), writer.writable) == (["coin", "loud"], True)
