"""Piper's voices: those that the game offers, and those in the data folder."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import msgspec

from sockgame.errors import SockGameError
from sockgame.store.home import reason, write_whole
from sockgame.text import tr

_CHUNK_BYTES = 256 * 1024
_TIMEOUT_S = 30


class Offered(NamedTuple):
    """A voice in `rhasspy/piper-voices`. Add one only after reading its MODEL_CARD's licence."""

    name: str
    licence: str
    size_bytes: int
    sha256: str

    @property
    def megabytes(self) -> int:
        return round(self.size_bytes / 1e6)

    @property
    def address(self) -> str:
        hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
        place = f"{self.name[:2]}/{self.name.replace('-', '/')}"
        return f"{hub}/rhasspy/piper-voices/resolve/main/{place}/{self.name}.onnx"


OFFERED = {
    "en": Offered(
        "en_US-ljspeech-medium",
        "public domain",
        63_531_379,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    ),
}


def piper_is_installed() -> bool:
    return find_spec("piper") is not None


def voices_folder(home: Path) -> Path:
    return home / "voices"


def voices_in(home: Path | None) -> dict[str, Path]:
    """By language. One that the user put there comes before one that the game fetched."""
    offered = {voice.name for voice in OFFERED.values()}
    with suppress(OSError):
        models = sorted(voices_folder(home).glob("*_*.onnx")) if home else []
        models.sort(key=lambda model: model.stem not in offered)
        return {m.name.partition("_")[0]: m for m in models if _config_of(m).is_file()}
    return {}


def usable_voices(home: Path | None, *, wanted: bool) -> dict[str, Path]:
    voices = voices_in(home) if wanted else {}
    return voices if voices and piper_is_installed() else {}


def fetch(voice: Offered, home: Path, on_bytes: Callable[[int], object]) -> Path:
    """It arrives whole and checked, or not at all. `on_bytes` is told the size of each piece."""
    from http.client import HTTPException
    from urllib.request import urlopen

    model = voices_folder(home) / f"{voice.name}.onnx"
    data = bytearray()
    try:
        with urlopen(f"{voice.address}.json", timeout=_TIMEOUT_S) as answer:
            config = answer.read(_CHUNK_BYTES)
        with urlopen(voice.address, timeout=_TIMEOUT_S) as answer:
            while len(data) <= voice.size_bytes and (piece := answer.read(_CHUNK_BYTES)):
                data += piece
                on_bytes(len(piece))
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", None)
        why = reason(cause if isinstance(cause, OSError) else error)
        raise SockGameError(
            tr(
                "The voice cannot be downloaded ({reason}). Check the internet connection",
                reason=why,
            )
        ) from None
    if hashlib.sha256(data).hexdigest() != voice.sha256 or not _is_json(config):
        raise SockGameError(tr("What was downloaded is not that voice, so it was not kept"))
    try:
        model.parent.mkdir(parents=True, exist_ok=True)
        write_whole(_config_of(model), config)
        write_whole(model, bytes(data))
    except OSError as error:
        raise SockGameError(
            tr("The voice cannot be saved ({reason})", reason=reason(error))
        ) from None
    return model


def _config_of(model: Path) -> Path:
    return model.with_name(f"{model.name}.json")


def _is_json(data: bytes) -> bool:
    with suppress(msgspec.DecodeError, UnicodeError):
        return isinstance(msgspec.json.decode(data), dict)
    return False
