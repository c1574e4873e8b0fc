"""System programs that some tests need."""

import shutil

import pytest


def need(*names, package):
    """The path of the first of these programs that is installed; without one, the test is skipped."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip(f"{names[0]} is missing; install it with: sudo apt-get install {package}")
    return path
