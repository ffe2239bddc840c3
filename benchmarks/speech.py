"""How many of the default calls whisper-tiny understands. Run it with `make bench-speech`.

The recogniser is told that the speech is English, and nothing of the list. A call is understood if
the transcript has the item's name as whole words, whatever their case, spaces or punctuation. So
"golf tea" is a miss. Misses that espeak-ng pronounces just as the name are counted apart. Piper
never says a thing the same way twice, so its figure is the middle one of three takes.
"""

import re
import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

import click
import numpy
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

from sockgame.rules.wheel import DEFAULT_ITEMS, Item
from sockgame.store import piper_voices
from sockgame.tv.sound.piper_voice import PiperVoice
from sockgame.tv.sound.speaker import sentences_in
from sockgame.tv.sound.synth import SAMPLE_RATE_HZ
from sockgame.tv.sound.voices import Recorder, find_voice, wav_samples
from sockgame.words.spoken import phrases_of, spoken_call

RECOGNISER, RECOGNISER_HZ = "openai/whisper-tiny", 16_000
TARGET, PIPER_TAKES = 27, 3


def bare_call(item: Item) -> str:
    return f"{item.name}!"


def sentence_call(item: Item) -> str:
    return spoken_call(item, wrong_handed=False)


def runs_of_words(text: str) -> Iterator[list[str]]:
    words = re.findall("[a-z]+", text.lower())
    return (words[start:end] for end in range(len(words) + 1) for start in range(end))


def is_spelt_in(name: str, heard: str) -> bool:
    return re.sub("[^a-z]", "", name.lower()) in map("".join, runs_of_words(heard))


def sounds_in(name: str, heard: str) -> bool:
    def sounds(text: str) -> str:
        return "".join(map(sound_of, re.findall("[a-z]+", text.lower())))

    return any(sounds(" ".join(run)) == sounds(name) for run in runs_of_words(heard[:100]))


@cache
def sound_of(word: str) -> str:
    command = ("espeak-ng", "-q", "--ipa", "-v", "en-gb", word)
    return re.sub(r"[ˈˌ\s]", "", subprocess.check_output(command, encoding="utf-8"))


class Listener:
    """whisper-tiny, taking its likeliest word each time."""

    def __init__(self) -> None:
        self._processor = WhisperProcessor.from_pretrained(RECOGNISER)
        self._model = WhisperForConditionalGeneration.from_pretrained(RECOGNISER)

    def hear(self, samples: bytes) -> str:
        sound = resample_poly(
            numpy.frombuffer(samples, "<i2") / 2**15, RECOGNISER_HZ, SAMPLE_RATE_HZ
        )
        inputs = self._processor(sound, sampling_rate=RECOGNISER_HZ, return_tensors="pt")
        tokens = self._model.generate(
            inputs.input_features, language="en", task="transcribe", max_new_tokens=24
        )
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()


def take(what: str, listener: Listener, voice: Recorder, call: Callable[[Item], str]) -> int:
    """Prints a row, and gives its score."""
    misses = {}
    for item in DEFAULT_ITEMS:
        (sentence,) = sentences_in(phrases_of(call(item), {}))
        samples = wav_samples(voice.record(sentence.words) or b"")
        if not samples:
            raise click.ClickException(f"{what}: the voice did not say {sentence.words!r}")
        if not is_spelt_in(item.name, heard := listener.hear(samples)):
            misses[item.name] = heard
    score = len(DEFAULT_ITEMS) - len(misses)
    alike = score + sum(sounds_in(*miss) for miss in misses.items())
    listed = "; ".join(f"{name}: “{heard}”" for name, heard in misses.items())
    click.echo(f"| {what} | {score} | {alike} | {listed} |")
    return score


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Piper's voice is downloaded into FOLDER, unless it has one."""
    system = find_voice(language="en")
    if system is None or system.name != "espeak-ng":
        raise click.ClickException("Install espeak-ng, which is the baseline")
    model = piper_voices.voices_in(folder).get("en") or piper_voices.fetch(
        piper_voices.OFFERED["en"], folder, lambda _: None
    )
    logging.set_verbosity_error()
    listener = Listener()
    click.echo(f"| Voice and call | Of {len(DEFAULT_ITEMS)} | With homophones | Misses |")
    click.echo("| --- | --- | --- | --- |")
    take("espeak-ng, the name alone (baseline)", listener, system, bare_call)
    take("espeak-ng, in a sentence", listener, system, sentence_call)
    with closing(PiperVoice(model)) as piper:
        scores = [
            take(f"{model.stem}, in a sentence, take {n + 1}", listener, piper, sentence_call)
            for n in range(PIPER_TAKES)
        ]
    score = sorted(scores)[PIPER_TAKES // 2]
    click.echo(f"\nPiper: {score}. Target: {TARGET}, {'met' if score >= TARGET else '**missed**'}")


if __name__ == "__main__":
    main()
