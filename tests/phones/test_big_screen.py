"""The table that a party shares."""

import pytest

from kiosk.i18n import ENGLISH
from tests.phones.rig import Ether
from tests.ui.layout_faults import layout_faults, text_faults
from tests.ui.pseudo import PSEUDO

SHORT = "rianza: {hand_size: 5}\nhintaro: {starting_credits: 10, ante: 2}\n"


@pytest.mark.parametrize("game", ["rianza", "hintaro"])
@pytest.mark.parametrize(
    ("opponents", "language", "faults"),
    [(1, ENGLISH, layout_faults), (4, ENGLISH, layout_faults), (4, PSEUDO, text_faults)],
)
def test_it_fits_and_names_every_seat_at_each_turn(
    open_cabinet, monkeypatch, game, opponents, language, faults
):
    monkeypatch.setattr("kiosk.cabinet.party.seating.new_code", lambda *_: "DUNE")
    config = f"games: [{game}]\ntable: {{mode: friends, opponents: {opponents}}}\n{SHORT}"
    ether = Ether(open_cabinet, config, language=language)
    cabinet, found = ether.cabinet, set()
    cabinet.press("start", "start")
    assert [ether.join(name) for name in ("WEDGE", "ANA")] == [None, None]
    cabinet.press("start")
    names = cabinet.console.screen.names
    while key := ether.await_turn():
        found.update(faults(cabinet.console.canvas))
        assert all(name in cabinet.text for name in (*names, "DUNE"))
        ether.take_hint(key)
    assert (len(names), found) == (opponents + 1, set())
