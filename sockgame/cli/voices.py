import sys

import click

from sockgame.cli.output import print_lines, warn
from sockgame.errors import SockGameError
from sockgame.store import piper_voices
from sockgame.store.home import home_folder
from sockgame.words.languages import NAMES


@click.group()
def command() -> None:
    """Piper's voices, which are clearer than the system's."""


@command.command("list")
def list_voices() -> None:
    """Show the Piper voice that each language has, or could have."""
    voices = piper_voices.voices_in(home_folder())
    print_lines(
        [f"{code}  {_state(code, voices[code].stem if code in voices else '')}" for code in NAMES]
    )
    print_lines([f"Voices are kept in {piper_voices.voices_folder(home_folder())}"])
    _warn_of_no_piper()


@command.command("fetch")
@click.argument("language", type=click.Choice(list(NAMES)), default="en")
def fetch_voice(language: str) -> None:
    """Download a language's voice from huggingface.co."""
    home, voice = home_folder(), piper_voices.OFFERED.get(language)
    if voice is None:
        folder = piper_voices.voices_folder(home)
        raise SockGameError(f"No voice is offered for {language}. Put one of your own in {folder}")
    label = f"{voice.name} ({voice.licence})"
    with click.progressbar(length=voice.size_bytes, label=label, file=sys.stderr) as bar:
        model = piper_voices.fetch(voice, home, bar.update)
    print_lines([f"Saved {model}"])
    _warn_of_no_piper()


def _state(language: str, present: str) -> str:
    if voice := not present and piper_voices.OFFERED.get(language):
        about = f"{voice.name} ({voice.megabytes} MB, {voice.licence})"
        return f"None yet. For {about}, run: sockgame voices fetch {language}"
    return present or "None, so the system's voice speaks"


def _warn_of_no_piper() -> None:
    if not piper_voices.piper_is_installed():
        warn(f"Piper is not installed. Run: {sys.executable} -m pip install piper-tts")
