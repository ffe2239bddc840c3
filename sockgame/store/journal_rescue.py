"""Copies games out of a damaged journal."""

import sqlite3
from pathlib import Path


def rescue_games(damaged: Path, target: sqlite3.Connection) -> str:
    raise NotImplementedError
