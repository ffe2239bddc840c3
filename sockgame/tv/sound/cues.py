"""The score of every sound. Good news rises, bad news falls, and only a GO and STOP are loud."""

from enum import StrEnum, auto
from typing import NamedTuple

from sockgame.tv.sound.synth import Instrument, Note, Overtone, render


class Cue(StrEnum):
    """Each thing that has a sound of its own."""

    MOVE = auto()
    SELECT = auto()
    BACK = auto()
    TICK = auto()  # The arrow passes a peg.
    CALL = auto()  # The item is revealed.
    WRONG_HANDED = auto()
    BLOCK = auto()  # A block is taken.
    READY = auto()
    STEADY = auto()
    GO = auto()
    STOP = auto()  # A false start.
    COUNT = auto()  # One of the last seconds of a wait.
    OWN_GO = auto()  # The wait is over.
    CLAIM_1 = auto()
    CLAIM_2 = auto()
    CLAIM_3 = auto()
    CLAIM_4 = auto()
    POINT = auto()
    REJECT = auto()
    FOUL = auto()
    DEAD_HEAT = auto()
    VOID = auto()
    UNDO = auto()
    WIN = auto()
    WARNING = auto()
    PASS = auto()  # In a race, the sock is passed on.
    CARD = auto()
    GHOST = auto()
    TABLE_CALL = auto()  # Two teams are about to be called to their table.


def _overtones(*rows: tuple[float, float, float]) -> tuple[Overtone, ...]:
    return tuple(Overtone(*row) for row in rows)


_MARIMBA = Instrument(_overtones((1, 1, 0.15), (4, 0.3, 0.04), (9.9, 0.08, 0.012)))
_BELL = Instrument(
    _overtones((1, 1, 0.32), (2, 0.35, 0.2), (2.76, 0.18, 0.1), (5.4, 0.08, 0.04)), release_s=0.2
)
_WOOD = Instrument(_overtones((1, 1, 0.012), (2.4, 0.45, 0.006), (3.9, 0.2, 0.003)), 0.0006, 0.01)
_PLUCK = Instrument(_overtones((1, 1, 0.2), (2, 0.6, 0.12), (3, 0.4, 0.07), (4, 0.2, 0.04)))
_PIPE = Instrument(_overtones((1, 1, 0.5), (2, 0.25, 0.2), (3, 0.12, 0.1)), 0.004)
_HORN = Instrument(
    _overtones((1, 1, 0.9), (2, 0.6, 0.7), (3, 0.4, 0.5), (4, 0.2, 0.3)), 0.001, 0.15
)
# Rich in high overtones, so that a low note still carries through a TV's small speakers.
_REED = Instrument(
    _overtones((1, 0.8, 1), (2, 0.4, 1), (3, 0.7, 0.8), (5, 0.45, 0.6), (7, 0.25, 0.4)), 0.003
)
# Two pitches a little apart beat against each other, and so waver.
_GLASS = Instrument(_overtones((1, 1, 0.8), (1.009, 0.6, 0.8), (2, 0.1, 0.4)), 0.09, 0.3)


def _run(
    instrument: Instrument,
    pitches: str,
    *,
    ring_s: float,
    step_s: float = 0,
    start_s: float = 0,
    level: float = 1,
) -> tuple[Note, ...]:
    """Notes `step_s` apart, or a chord if there is no step."""
    return tuple(
        Note(instrument, pitch, start_s + count * step_s, ring_s, level)
        for count, pitch in enumerate(pitches.split())
    )


class Score(NamedTuple):
    """The notes that a cue is synthesised from."""

    peak: float  # Of full scale. Most leave room for the voice on top.
    notes: tuple[Note, ...]


# In the order in which they are made at launch: the start of a round cannot wait.
SCORES = {
    Cue.GO: Score(0.9, _run(_HORN, "C6", ring_s=0.6) + _run(_HORN, "C5 G5", ring_s=0.6, level=0.4)),
    Cue.READY: Score(0.24, _run(_PIPE, "C5", ring_s=0.22)),
    Cue.STEADY: Score(0.24, _run(_PIPE, "D5", ring_s=0.22)),
    Cue.STOP: Score(
        0.65,
        _run(_REED, "F3 F3 F3", ring_s=0.14, step_s=0.16)
        + _run(_REED, "B3 B3 B3", ring_s=0.14, step_s=0.16),
    ),
    # A ringing bell, where GO is a horn.
    Cue.OWN_GO: Score(0.55, _run(_BELL, "A6 A6 A6 A6 A6 A6", ring_s=0.3, step_s=0.055)),
    Cue.COUNT: Score(0.2, _run(_WOOD, "G4", ring_s=0.05)),
    Cue.MOVE: Score(0.16, _run(_MARIMBA, "G5", ring_s=0.08)),
    Cue.SELECT: Score(0.26, _run(_MARIMBA, "G5 C6", ring_s=0.22, step_s=0.06)),
    Cue.BACK: Score(0.22, _run(_MARIMBA, "E5 C5", ring_s=0.2, step_s=0.06)),
    Cue.TICK: Score(0.2, _run(_WOOD, "E6", ring_s=0.03)),
    Cue.CALL: Score(
        0.4,
        _run(_MARIMBA, "G4 C5 E5", ring_s=0.25, step_s=0.055)
        + _run(_BELL, "G5", ring_s=0.7, start_s=0.165),
    ),
    Cue.BLOCK: Score(0.3, _run(_MARIMBA, "G4", ring_s=0.14) + _run(_WOOD, "D5", ring_s=0.05)),
    # The players are not looking, so each team's claim has its own instrument and rhythm.
    Cue.CLAIM_1: Score(0.45, _run(_BELL, "E6 E6", ring_s=0.6, step_s=0.13)),
    Cue.CLAIM_2: Score(0.45, _run(_MARIMBA, "A4 E5 A5", ring_s=0.4, step_s=0.08)),
    Cue.CLAIM_3: Score(0.26, _run(_PIPE, "A5 D6 A5 D6", ring_s=0.11, step_s=0.09)),
    Cue.CLAIM_4: Score(0.45, _run(_PLUCK, "F4 F5", ring_s=0.5, step_s=0.19)),
    Cue.POINT: Score(
        0.4,
        _run(_MARIMBA, "C5 E5 G5", ring_s=0.3, step_s=0.08)
        + _run(_BELL, "C6 E6", ring_s=0.8, start_s=0.24, step_s=0.08, level=0.8),
    ),
    Cue.WRONG_HANDED: Score(0.4, _run(_PLUCK, "C5 F#4 C#5 G4 D5", ring_s=0.3, step_s=0.1)),
    Cue.REJECT: Score(0.36, _run(_PLUCK, "Eb4 Bb3", ring_s=0.4, step_s=0.17)),
    Cue.FOUL: Score(
        0.28,
        _run(_REED, "Bb3 A3", ring_s=0.19, step_s=0.2)
        + _run(_REED, "Ab3", ring_s=0.45, start_s=0.4),
    ),
    Cue.DEAD_HEAT: Score(
        0.38,
        _run(_BELL, "D5 G5 D5", ring_s=0.55, step_s=0.16)
        + _run(_BELL, "A5", ring_s=0.55, start_s=0.32),
    ),
    Cue.VOID: Score(0.3, _run(_MARIMBA, "A4 F4 D4", ring_s=0.35, step_s=0.12)),
    Cue.UNDO: Score(0.28, _run(_MARIMBA, "C6 A5 G5 E5 D5", ring_s=0.14, step_s=0.04)),
    Cue.WARNING: Score(0.34, _run(_BELL, "B5 F5 B5 F5", ring_s=0.3, step_s=0.15)),
    Cue.PASS: Score(0.36, _run(_PLUCK, "D5 G5 B5", ring_s=0.18, step_s=0.04)),
    Cue.CARD: Score(0.24, _run(_WOOD, "A5 D6 G6 D5", ring_s=0.06, step_s=0.022)),
    Cue.GHOST: Score(0.32, _run(_GLASS, "E5 Bb5 A5 Eb5", ring_s=0.75, step_s=0.24)),
    Cue.TABLE_CALL: Score(0.3, _run(_BELL, "A5 F5 C5", ring_s=0.5, step_s=0.2)),
    Cue.WIN: Score(
        0.45,
        _run(_MARIMBA, "G4 C5 E5 G5", ring_s=0.3, step_s=0.12)
        + _run(_MARIMBA, "A4 C5 F5 A5", ring_s=0.3, step_s=0.12, start_s=0.48)
        + _run(_MARIMBA, "B4 D5 G5 B5", ring_s=0.3, step_s=0.12, start_s=0.96)
        + _run(_PLUCK, "C4 F3 G3 C4", ring_s=0.5, step_s=0.48, level=0.6)
        + _run(_HORN, "E5 G5 C6", ring_s=1, start_s=1.44, level=0.25)
        + _run(_BELL, "C6 E6 G6 C7", ring_s=1, step_s=0.09, start_s=1.44, level=0.5),
    ),
}


def cue_samples(cue: Cue) -> bytes:
    return render(SCORES[cue].notes, SCORES[cue].peak)
