"""Programs that some tests need. A user's machine may lack them; CI may not."""

import os
import shutil

import pytest


def needs(*programs):
    missing = [program for program in programs if shutil.which(program) is None]
    if missing and os.environ.get("CI"):
        pytest.fail(f"CI must have {', '.join(missing)} installed")
    if missing:
        pytest.skip(f"needs {', '.join(missing)}")
