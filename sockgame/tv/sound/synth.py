"""A small additive synthesiser: every note is a few sine waves that die away."""

import cmath
import math
import time
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, repeat
from operator import mul
from typing import NamedTuple

# Every voice can speak at this rate too, so nothing is resampled in Python.
SAMPLE_RATE_HZ = 22050
_HIGHEST_HZ = 0.42 * SAMPLE_RATE_HZ
_FULL_SCALE = 32767
_CHUNK_SAMPLES = 512
_INAUDIBLE = 0.002
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Overtone(NamedTuple):
    """One sine wave of an instrument's sound."""

    ratio: float  # Of the note's pitch.
    level: float
    decay_s: float  # To 1/e of its level.


class Instrument(NamedTuple):
    """A timbre, as overtones and an envelope."""

    overtones: tuple[Overtone, ...]
    attack_s: float = 0.002
    release_s: float = 0.06


class Note(NamedTuple):
    """One sound in a cue."""

    instrument: Instrument
    pitch: str  # Such as "C4" or "F#5".
    start_s: float
    length_s: float
    level: float = 1


def pitch_hz(pitch: str) -> float:
    semitone = _SEMITONES[pitch[0]] + pitch.count("#") - pitch.count("b")
    return 440 * math.exp2(int(pitch[-1]) - 4 + (semitone - 9) / 12)


def render(notes: Sequence[Note], peak: float) -> bytes:
    """Mono 16-bit samples in the machine's byte order, scaled so that the loudest is `peak`."""
    mix = [0.0] * max(_samples(note.start_s) + _samples(note.length_s) for note in notes)
    for note in notes:
        wave = _wave(note)
        start = _samples(note.start_s)
        for part in _chunks(len(wave)):
            place = slice(start + part.start, start + part.stop)
            mix[place] = [a + b for a, b in zip(mix[place], wave[part], strict=True)]
    gain = peak * _FULL_SCALE / max(max(map(abs, mix[part])) for part in _chunks(len(mix)))
    samples = array("h")
    for part in _chunks(len(mix)):
        samples.extend([round(value * gain) for value in mix[part]])
    return samples.tobytes()


def silence(seconds: float) -> bytes:
    return bytes(2 * max(_samples(seconds), 0))


def _samples(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE_HZ)


def _chunks(sample_count: int) -> Iterator[slice]:
    for start in range(0, sample_count, _CHUNK_SAMPLES):
        # Hand over the GIL now. Otherwise the frame loop waits 5 ms for it after every SDL call.
        time.sleep(0)
        yield slice(start, min(start + _CHUNK_SAMPLES, sample_count))


def _wave(note: Note) -> list[float]:
    wave = [0.0] * _samples(note.length_s)
    for ratio, level, decay_s in note.instrument.overtones:
        hz = pitch_hz(note.pitch) * ratio
        if hz > _HIGHEST_HZ:
            continue
        # One complex multiplication a sample both turns the phase and shrinks the level.
        step = cmath.exp(complex(-1 / decay_s, math.tau * hz) / SAMPLE_RATE_HZ)
        audible = _samples(decay_s * math.log(level / _INAUDIBLE))
        for part in _chunks(min(len(wave), audible)):
            phases = accumulate(repeat(step), mul, initial=note.level * level * step**part.start)
            wave[part] = [a + z.imag for a, z in zip(wave[part], phases, strict=False)]
    # A wave that starts or stops anywhere but at rest clicks.
    _fade(wave, range(_samples(note.instrument.attack_s)))
    _fade(wave, range(-1, -1 - min(_samples(note.instrument.release_s), len(wave) // 2), -1))
    return wave


def _fade(wave: list[float], from_silence: range) -> None:
    for part in _chunks(len(from_silence)):
        for count, index in enumerate(from_silence[part], part.start):
            wave[index] *= (1 - math.cos(math.pi * count / len(from_silence))) / 2
