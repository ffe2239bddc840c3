"""Takes Piper's place in its process. A model is a file that says how to behave."""

import os
import threading
from pathlib import Path
from types import SimpleNamespace

SynthesisConfig = dict


class PiperVoice:
    @staticmethod
    def load(model):
        voice = PiperVoice()
        voice.rate_hz = int(Path(model).read_text())
        print("Loaded")
        return voice

    def synthesize(self, words, manner):
        if words == "Crash":
            os._exit(1)
        if words == "Hang":
            threading.Event().wait()
        samples = f"Piper: {words}".encode("utf-16-le")
        yield SimpleNamespace(audio_int16_bytes=samples, sample_rate=self.rate_hz)
