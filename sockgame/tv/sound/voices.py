"""The system's own speech programs. Text reaches them only as plain words, on standard input."""

import io
import re
import shutil
import subprocess
import sys
import tempfile
import unicodedata
import wave
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from sockgame.tv.sound.synth import SAMPLE_RATE_HZ
from sockgame.words.languages import system_language

MAX_CHARACTERS = 200
_TIMEOUT_S = 10
# A match begins by recording a hundred calls, which must not take a core from the frame loop.
NICE = ("nice",) if sys.platform != "win32" and shutil.which("nice") else ()
_PUNCTUATION = ".,!?'’-:;&%+"
# One line without double quotes, which PowerShell would strip from its command line.
_SYSTEM_SPEECH = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; "
    "$reader = [IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); "
    "$voice = [Speech.Synthesis.SpeechSynthesizer]::new(); "
    "if ($voice.Voice.Culture.TwoLetterISOLanguageName -ne 'LANGUAGE') { "
    "$voice.GetInstalledVoices() | Where-Object { $_.Enabled -and "
    "$_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq 'LANGUAGE' } | Select-Object -First 1 | "
    "ForEach-Object { $voice.SelectVoice($_.VoiceInfo.Name) } }; "
    f"$format = [Speech.AudioFormat.SpeechAudioFormatInfo]::new({SAMPLE_RATE_HZ}, 16, 1); "
    "$voice.SetOutputToWaveFile((Join-Path $PWD.ProviderPath 'clip.wav'), $format); "
    "$voice.Speak($reader.ReadToEnd()); $voice.Dispose()"
)
_ESPEAK_ACCENTS = {"en": "en-gb", "fr": "fr-fr"}
# Many of a Mac's other voices are jokes, such as Bad News and Bubbles.
_PLAIN_MAC_VOICES = ("Daniel", "Samantha", "Mónica", "Monica", "Thomas", "Anna")


class Recorder(Protocol):
    """Any kind of voice. Its `command` tells its clips from another's."""

    @property
    def command(self) -> tuple[str, ...]: ...

    def record(self, words: str) -> bytes | None: ...


class Voice(NamedTuple):
    """A program on this machine that turns text into speech."""

    name: str
    command: tuple[str, ...]
    # It writes clip.wav in its working folder, and not to standard output.
    writes_file: bool = True
    # It would spell any other script out: "Chinese letter, Chinese letter".
    latin_only: bool = False

    def record(self, words: str) -> bytes | None:
        """A WAV file, or nothing if the program fails or cannot read the words."""
        if self.latin_only and not is_latin(words):
            return None
        try:
            if not self.writes_file:
                return self._run(words, None)
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                self._run(words, folder)
                return (Path(folder) / "clip.wav").read_bytes()
        except (OSError, subprocess.SubprocessError):
            return None

    def _run(self, words: str, folder: str | None) -> bytes:
        return subprocess.run(
            (*NICE, *self.command),
            input=words.encode(),
            cwd=folder,
            capture_output=True,
            check=True,
            timeout=_TIMEOUT_S,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ).stdout


def find_voice(
    platform: str = sys.platform,
    which: Callable[[str], str | None] = shutil.which,
    language: str | None = None,
) -> Voice | None:
    """The system's usual voice, if it has none for `language`. On a Mac, asking takes a while."""
    code = language or "en"
    if program := which("espeak-ng"):
        options = (
            "-v",
            _ESPEAK_ACCENTS.get(code, code),
            "-s",
            "160",
            "-b",
            "1",
            "--stdin",
            "--stdout",
        )
        return Voice("espeak-ng", (program, *options), writes_file=False, latin_only=True)
    if platform == "darwin" and (program := which("say")):
        data_format = f"--data-format=LEI16@{SAMPLE_RATE_HZ}"
        chosen = _mac_voice(program, language) if language else ()
        return Voice(
            "say",
            (program, *chosen, "--file-format=WAVE", data_format, "-o", "clip.wav", "-f", "-"),
        )
    if platform == "win32" and (program := which("powershell")):
        script = _SYSTEM_SPEECH.replace("LANGUAGE", code)
        command = (program, "-NoProfile", "-NonInteractive", "-Command", script)
        return Voice("System.Speech", command)
    return None


def _mac_voice(program: str, language: str) -> tuple[str, ...]:
    if language == system_language().code:
        return ()  # The one that the user chose in System Settings.
    try:
        listing = subprocess.check_output((program, "-v", "?"), timeout=_TIMEOUT_S)
    except (OSError, subprocess.SubprocessError):
        return ()
    line = rf"^(.+?) +{language}[_-]\w+ +#"
    names = re.findall(line, listing.decode(errors="replace"), re.MULTILINE)
    names.sort(key=lambda name: name.split()[0] not in _PLAIN_MAC_VOICES)
    return ("-v", names[0]) if names else ()


def plain_words(text: str) -> str:
    """Drop emoji, control characters, and the brackets that voices would take for commands."""
    kept = (
        letter if letter in _PUNCTUATION or unicodedata.category(letter)[0] in "LMN" else " "
        for letter in unicodedata.normalize("NFC", text[:MAX_CHARACTERS])
    )
    words = " ".join("".join(kept).split())
    return words if any(map(str.isalnum, words)) else ""


def is_latin(words: str) -> bool:
    letters = (c for c in unicodedata.normalize("NFKC", words) if c.isalpha())
    return all(unicodedata.name(c, "").startswith(("LATIN", "MODIFIER")) for c in letters)


def wav_samples(wav: bytes) -> bytes | None:
    """A WAV file's samples, or nothing if it is damaged or not in the mixer's format."""
    try:
        with wave.open(io.BytesIO(wav)) as file:
            if file.getparams()[:3] != (1, 2, SAMPLE_RATE_HZ):
                return None
            # A WAV written to a pipe cannot know its own length, and claims a huge one.
            samples = file.readframes(len(wav))
    except (wave.Error, EOFError, RuntimeError):
        return None
    return samples[: len(samples) // 2 * 2] or None
