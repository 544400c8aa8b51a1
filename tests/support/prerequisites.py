"""A missing prerequisite skips a test, except in CI, where it fails it."""

import os

import pytest


def require(condition, reason):
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
