"""Disks that really refuse to be written to, and files as the first release left them."""

import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.support.programs import ROOT

RELEASED = ROOT / "tests" / "released" / "ed0a806"
PAGE_BYTES = 4096
_NOBODY = 65534


@contextmanager
def full_disk(room_bytes=0):
    """The system refuses to write any file beyond this length."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room_bytes, before[1]))
    try:
        with patch.object(sys, "dont_write_bytecode", True):  # Or half a .pyc may be kept.
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only_copy(folder):
    """Root may write anywhere, so it acts as another user meanwhile."""
    pytest.importorskip("pwd")
    with tempfile.TemporaryDirectory() as place:
        copy, user = Path(place), os.geteuid()
        shutil.copytree(folder, copy, dirs_exist_ok=True)
        for path in (*copy.iterdir(), copy):
            path.chmod(0o555)
        os.seteuid(user or _NOBODY)
        try:
            with pytest.raises(PermissionError):
                (copy / "proof").touch()
            yield copy
        finally:
            os.seteuid(user)
            copy.chmod(0o700)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def wipe_page(path, holding):
    """Zero the page that holds these bytes."""
    data = bytearray(path.read_bytes())
    start = data.index(holding) // PAGE_BYTES * PAGE_BYTES
    data[start : start + PAGE_BYTES] = bytes(PAGE_BYTES)
    path.write_bytes(data)
