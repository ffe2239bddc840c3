"""Piper's own process, run as a script so that it loads nothing of the game's.

Each line of words that comes in is answered with a line that counts the bytes, then the samples.
"""

import os
import sys
from array import array


def resampled(samples: bytes, from_hz: int, to_hz: int) -> bytes:
    if from_hz == to_hz:
        return samples
    old = array("h", samples)
    places = (divmod(n * from_hz, to_hz) for n in range((len(old) - 1) * to_hz // from_hz))
    return array(
        "h", (old[at] + (old[at + 1] - old[at]) * part // to_hz for at, part in places)
    ).tobytes()


def main(model: str, rate_hz: int) -> None:
    # Whatever a library prints must not get in among the samples.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(model)
    # Slower and steadier than a voice reads a book, which is easier to make out.
    manner = SynthesisConfig(length_scale=1.3, noise_scale=0.33, noise_w_scale=0.33)
    for line in sys.stdin.buffer:
        samples = b"".join(
            resampled(chunk.audio_int16_bytes, chunk.sample_rate, rate_hz)
            for chunk in voice.synthesize(line.decode().strip(), manner)
        )
        answers.write(b"%d\n%b" % (len(samples), samples))
        answers.flush()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
