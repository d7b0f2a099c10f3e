import pytest

from kiosk.ui.paint.sprites import Artwork
from tests.cabinet_rig import Cabinet
from tests.kiosk_process import Kiosk, virtual_display


@pytest.fixture(scope="session")
def artwork():
    return Artwork()


@pytest.fixture
def open_cabinet(artwork, tmp_path):
    """Opens a whole cabinet, with no window, from the text of its configuration."""
    opened = []

    def open_cabinet(config="", **options):
        opened.append(Cabinet(artwork, tmp_path, config, **options))
        return opened[-1]

    yield open_cabinet
    for each in opened:
        each.office.close()
        assert each.console.failures == each.expected_failures


@pytest.fixture
def cabinet(open_cabinet):
    return open_cabinet()


@pytest.fixture
def kiosk(tmp_path):
    """The real `cantina run`, with a virtual panel to work it from."""
    with Kiosk(tmp_path) as kiosk:
        yield kiosk


@pytest.fixture(scope="session")
def display():
    with virtual_display() as name:
        yield name
