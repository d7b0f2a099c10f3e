"""A history never changes, and a long one costs no more to extend than a short one."""

import tracemalloc
from functools import reduce

from kiosk.games.betting import Anted
from kiosk.games.seats import History

FIRST, SECOND, THIRD = (Anted((paid, paid)) for paid in range(3))


def test_two_games_that_part_ways_keep_their_own_histories():
    fork = History.begin(2).after(FIRST)
    left, right = fork.after(SECOND), fork.after(THIRD)
    assert fork.seen_by(0) == (FIRST,)
    assert left.after(FIRST).seen_by(1) == (FIRST, SECOND, FIRST)
    assert right.seen_by(None) == (FIRST, THIRD)
    assert left != right != fork
    assert {left, fork.after(SECOND)} == {left}


def test_an_event_copies_nothing_of_a_long_history():
    history = reduce(History.after, [FIRST] * 10_000, History.begin(5))
    tracemalloc.start()
    history.after(SECOND)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10_000  # bytes: one account alone takes 80,000
