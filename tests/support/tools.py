"""Tests that need a program or library which pip cannot install."""

import ctypes.util
import functools
import os
import shutil

import pytest


def require(*programs, libraries=()):
    """Skip the test where one of these is missing. In CI that would hide it, so fail there."""
    absent = [name for name in programs if not shutil.which(name)]
    absent += [f"lib{name}" for name in libraries if not _has_library(name)]
    if absent:
        reason = f"needs {', '.join(absent)}, which this computer does not have"
        if os.environ.get("CI", "").lower() in ("true", "1"):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)


@functools.cache
def _has_library(name):
    return ctypes.util.find_library(name) is not None


def not_under_wine(reason):
    return pytest.mark.skipif("WINELOADER" in os.environ, reason=reason)
