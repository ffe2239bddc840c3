"""Started from a shortcut on Windows, the game has no console in which to report an error."""

import io
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sockgame.text import tr

ERRORS_FILE_NAME = "errors.log"


def run_without_a_console(run: Callable[[], object], home: Path) -> None:
    """Keeps what `run` writes to standard error, and shows the last line if it fails."""
    errors = sys.stderr = io.StringIO()
    status: str | int | None = 0
    try:
        run()
    except SystemExit as ending:
        status = ending.code
    except Exception:
        traceback.print_exc()
        status = 1
    if text := errors.getvalue().strip():
        with suppress(OSError):
            home.mkdir(parents=True, exist_ok=True)
            (home / ERRORS_FILE_NAME).write_text(f"{text}\n", encoding="utf-8", errors="replace")
    if status:
        import pygame

        from sockgame.words.languages import said

        cause = text.rpartition("\n")[2].removeprefix("sockgame: ")
        message = tr(
            "The game has stopped.\n\n{cause}\n\nMore is in {file}",
            cause=cause,
            file=home / ERRORS_FILE_NAME,
        )
        pygame.display.message_box("The Sock Game", said(message), message_type="error")
        sys.exit(status)
