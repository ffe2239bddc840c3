import io
import os
import queue
import sys
import wave

import pytest

from sockgame.tv.sound.clips import Clips
from sockgame.tv.sound.recordings import Recordings
from sockgame.tv.sound.speaker import PATIENCE_S, Speaker
from sockgame.tv.sound.synth import SAMPLE_RATE_HZ, silence
from sockgame.tv.sound.voices import MAX_CHARACTERS, Voice, find_voice, plain_words, wav_samples
from sockgame.words.spoken import Phrase
from tests.support.programs import need

WAIT_S = 30


def sound_of(words):
    return words.encode("utf-16-le")


def wav_of(words, rate_hz=SAMPLE_RATE_HZ):
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, rate_hz, 0, "NONE", ""))
        file.writeframes(sound_of(words))
    return data.getvalue()


def english(words):
    return [Phrase(words, "en")]


class QuickVoice:
    command = ("quick",)

    def __init__(self):
        self.recorded = []

    def record(self, words):
        self.recorded.append(words)
        return wav_of(words)


class SlowVoice:
    """Each recording lasts until the test ends it."""

    command = ("slow",)

    def __init__(self):
        self.begun = queue.Queue()

    def record(self, words):
        ending = queue.Queue()
        self.begun.put((words, ending))
        return ending.get(timeout=WAIT_S)

    def starts_on(self, words):
        begun, ending = self.begun.get(timeout=WAIT_S)
        assert begun == words
        return lambda works=True: ending.put(wav_of(words) if works else None)


class Room:
    def __init__(self):
        self.now_s = 0
        self.voice = SlowVoice()
        self.heard = queue.Queue()
        self.speaker = Speaker(
            Recordings(lambda _: self.voice, None), self.heard.put, lambda: self.now_s
        )

    def says(self, words):
        self.speaker.say(english(words))
        return self.voice.starts_on(words)

    def hears_next(self, words):
        self.says(words)()
        return self.heard.get(timeout=WAIT_S) == sound_of(words)


@pytest.fixture
def room():
    room = Room()
    yield room
    room.speaker.close()


def test_words_heard_once_start_at_once_the_next_time(room):
    assert room.hears_next("Cork")
    room.speaker.say(english("Cork"))
    assert room.heard.get_nowait() == sound_of("Cork")


def test_newer_words_replace_those_still_being_recorded(room):
    finish = room.says("Cork")
    room.speaker.say(english("Key"))
    finish()
    room.voice.starts_on("Key")()
    assert room.heard.get(timeout=WAIT_S) == sound_of("Key")


@pytest.mark.parametrize("reason", ["late", "hushed", "failed"])
def test_words_are_dropped(room, reason):
    finish = room.says("Cork")
    if reason == "late":
        room.now_s += PATIENCE_S + 0.1
    if reason == "hushed":
        room.speaker.forget()
    finish(works=reason != "failed")
    with pytest.raises(queue.Empty):
        room.heard.get(timeout=0.2)
    assert room.hears_next("Key")


def test_preparing_is_silent_and_holds_nothing_up(room):
    room.speaker.prepare(map(english, ["Cork", "Coin"]))
    finish = room.voice.starts_on("Cork")
    assert room.hears_next("Key")
    finish()
    room.voice.starts_on("Coin")()
    assert room.heard.empty()
    room.speaker.say(english("Cork"))
    assert room.heard.get_nowait() == sound_of("Cork")


def test_a_clip_outlasts_a_restart_and_a_damaged_one_is_recorded_again(tmp_path):
    voice = QuickVoice()
    for _ in range(2):
        assert Clips(voice, tmp_path).fetch("Cork") == sound_of("Cork")
    assert voice.recorded == ["Cork"]
    (clip,) = tmp_path.iterdir()
    clip.write_bytes(b"RIFF")
    assert Clips(voice, tmp_path).fetch("Cork") == sound_of("Cork")
    assert clip.read_bytes() == wav_of("Cork")


def test_a_folder_that_cannot_be_written_does_not_stop_speech(tmp_path):
    (tmp_path / "file").touch()
    assert Clips(QuickVoice(), tmp_path / "file" / "cache").fetch("Cork") == sound_of("Cork")


def test_memory_keeps_the_clips_used_last():
    clips = Clips(QuickVoice(), None, memory_bytes=2 * len(sound_of("Cork")))
    for words in ("Cork", "Coin", "Cork", "Dice"):
        clips.fetch(words)
    assert [words for words in ("Cork", "Coin", "Dice") if clips.held(words)] == ["Cork", "Dice"]


def test_the_disk_keeps_the_newest_clips_and_every_other_file(tmp_path):
    (tmp_path / "mine.wav").write_bytes(b"mine")
    clips = Clips(QuickVoice(), tmp_path, disk_bytes=2 * len(wav_of("Cork")))
    for words in ("Cork", "Coin", "Dice"):
        for path in tmp_path.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 60))
        clips.fetch(words)
    kept = {path.read_bytes() for path in tmp_path.iterdir()}
    assert kept == {b"mine", wav_of("Coin"), wav_of("Dice")}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Point to Zoë’s team!", "Point to Zoë’s team!"),
        ("[[rate 5]] Red", "rate 5 Red"),
        ("<b>Red\x01\n🧦", "b Red"),
        ("🧦 …\ud800", ""),
        ("a" * 10_000, "a" * MAX_CHARACTERS),
    ],
    ids=["name", "command", "markup", "no words", "long"],
)
def test_a_voice_is_given_only_plain_words(text, words):
    assert plain_words(text) == words


@pytest.mark.parametrize(
    ("platform", "programs", "name"),
    [
        ("darwin", {"espeak-ng", "say"}, "espeak-ng"),
        ("darwin", {"say"}, "say"),
        ("win32", {"powershell"}, "System.Speech"),
        ("linux", {"say", "powershell"}, None),
    ],
)
def test_the_systems_voice_is_found(platform, programs, name):
    voice = find_voice(platform, lambda program: program if program in programs else None)
    assert (voice and voice.name) == name


def test_a_voice_that_writes_a_file_reads_its_words_from_standard_input():
    script = "import sys; open('clip.wav', 'wb').write(sys.stdin.buffer.read())"
    assert Voice("echo", (sys.executable, "-c", script)).record("--Zoë") == "--Zoë".encode()


@pytest.mark.parametrize(
    "command", [("no-such-voice",), (sys.executable, "-c", "1/0"), (sys.executable, "-c", "")]
)
def test_a_broken_voice_records_nothing(command):
    assert Voice("broken", command).record("Cork") is None


def test_a_clip_in_another_format_is_not_played_at_the_wrong_speed():
    assert wav_samples(wav_of("Cork", rate_hz=8000)) is None


def test_espeak_speaks_latin_names_and_does_not_spell_out_others():
    need("espeak-ng")
    clips = Clips(find_voice(), None)
    assert 0.5 < len(clips.fetch("Point to Zoë")) / 2 / SAMPLE_RATE_HZ < 3
    assert clips.fetch("--version")
    assert clips.fetch("Point to 红队") is None


def test_sentences_that_were_recorded_apart_are_said_together_at_once(room):
    assert room.hears_next("Blue!") and room.hears_next("Find the Cork!")
    room.speaker.say(english("Blue! Find the Cork!"))
    heard = room.heard.get_nowait()
    assert heard == sound_of("Blue!") + silence(0.1) + sound_of("Find the Cork!")


def test_espeak_has_a_voice_for_each_language():
    need("espeak-ng")
    recordings = Recordings(lambda code: find_voice(language=code), None)
    clips = {recordings.fetch(Phrase("Domino 21", code)) for code in ("en", "es", "fr", "de")}
    assert len(clips - {None}) == 4


def test_a_mac_is_asked_for_a_plain_voice_in_the_language(monkeypatch):
    listing = (
        "Bad News            en_US    # Hello!\nDaniel              en_GB    # Hello!\n"
        "Eddy (Spanish (Spain)) es_ES    # ¡Hola!\nMónica              es_ES    # ¡Hola!\n"
    )
    monkeypatch.setattr("subprocess.check_output", lambda *_, **__: listing.encode())
    monkeypatch.setenv("LANGUAGE", "de")

    def chosen(language):
        command = find_voice("darwin", {"say": "say"}.get, language).command
        return command[2] if command[1] == "-v" else None

    assert list(map(chosen, ("en", "es", "fr", "de"))) == ["Daniel", "Mónica", None, None]
