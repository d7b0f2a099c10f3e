from functools import cache

import pytest

from tests.firmware.uno import Uno, build_core, build_simulator, build_sketch
from tests.needs import needs


@pytest.fixture(scope="session")
def new_uno(tmp_path_factory):
    """Makes a board with the sketch on it, built with the given -D options."""
    needs("avr-gcc", "gcc", "simavr")
    folder = tmp_path_factory.mktemp("firmware")
    simulator, core = build_simulator(folder), build_core(folder)
    build = cache(lambda *defines: build_sketch(core, folder / f"panel{defines}.elf", *defines))
    return lambda *defines: Uno(simulator, build(*defines))
