"""A sound device for tests: a private PulseAudio server, and never the machine's own."""

from contextlib import contextmanager

import pytest

from kiosk.cli.bench.sound import PROGRAMS, Studio
from tests.needs import needs


@contextmanager
def private_studio():
    """Every audio process started in here plays into the studio."""
    needs(*PROGRAMS)
    with Studio() as studio, pytest.MonkeyPatch.context() as patch:
        for name, value in studio.environment.items():
            patch.setenv(name, value)
        yield studio
