"""Copies tournaments out of a damaged file."""

import sqlite3
from pathlib import Path


def rescue_tournaments(damaged: Path, target: sqlite3.Connection) -> str:
    raise NotImplementedError
