import hashlib
import shutil
import threading
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner

from sockgame.cli.main import sockgame
from sockgame.errors import SockGameError
from sockgame.store import piper_voices
from sockgame.tv.menus.settings import SettingsScene
from sockgame.tv.sound.piper_voice import PiperVoice
from sockgame.tv.sound.recordings import Recordings
from sockgame.tv.sound.voices import Voice, wav_samples
from sockgame.words.spoken import Phrase
from tests.support import stand_in_piper

MODEL = b"22050"
VOICE = piper_voices.Offered("en_US-test-low", "none", 5, hashlib.sha256(MODEL).hexdigest())


@pytest.fixture
def model(tmp_path, monkeypatch):
    (tmp_path / "site").mkdir()
    shutil.copy(stand_in_piper.__file__, tmp_path / "site/piper.py")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    monkeypatch.syspath_prepend(tmp_path / "site")
    (path := tmp_path / "model.onnx").write_bytes(MODEL)
    return path


@pytest.fixture
def recordings(model, monkeypatch):
    monkeypatch.setattr(Voice, "record", lambda voice, words: f"{voice.name}: {words}")
    monkeypatch.setattr("sockgame.tv.sound.clips.wav_samples", _samples_of_either)
    recordings = Recordings(lambda language: Voice(language, ()), None)
    recordings.use_piper({"en": model})
    yield recordings
    recordings.use_piper({})


def _samples_of_either(wav):
    return wav.encode("utf-16-le") if isinstance(wav, str) else wav_samples(wav)


def heard(recordings, words, language="en", wait_s=None):
    return recordings.fetch(Phrase(words, language), wait_s).decode("utf-16-le")


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """The model's file, on a server that is laid out like the real one."""
    folder = tmp_path / "hub/rhasspy/piper-voices/resolve/main/en/en_US/test/low"
    folder.mkdir(parents=True)
    (folder / f"{VOICE.name}.onnx").write_bytes(MODEL)
    (folder / f"{VOICE.name}.onnx.json").write_text("{}")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "hub")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setitem(piper_voices.OFFERED, "en", VOICE)
        yield folder / f"{VOICE.name}.onnx"
        server.shutdown()


def test_piper_speaks_its_language_and_the_system_speaks_the_rest(recordings):
    assert heard(recordings, "Zoë") == "Piper: Zoë"
    assert heard(recordings, "Korken", "de") == "de: Korken"
    assert heard(recordings, "红队") == "en: 红队"


def test_a_piper_that_dies_is_started_once_more_and_then_given_up(recordings):
    assert heard(recordings, "Crash") == "en: Crash"
    assert heard(recordings, "Cork") == "Piper: Cork"
    assert heard(recordings, "Crash") == "en: Crash"
    assert heard(recordings, "Key") == "en: Key"
    assert recordings.piper_failed("en")


def test_a_damaged_model_leaves_the_systems_voice(recordings, model):
    model.write_text("damaged")
    assert heard(recordings, "Cork") == "en: Cork"


def test_words_that_are_wanted_now_do_not_wait_for_a_slow_piper(recordings):
    assert heard(recordings, "Hang", wait_s=0) == "en: Hang"


def test_a_piper_that_hangs_is_ended(model):
    with closing(PiperVoice(model, timeout_s=0.2)) as voice:
        assert voice.record("Hang") is None


def test_a_voice_of_another_rate_is_not_played_at_the_wrong_speed(model):
    model.write_text("11025")
    with closing(PiperVoice(model)) as voice:
        assert len(wav_samples(voice.record("Cork"))) // 2 == 2 * (len("Piper: Cork") - 1)


def test_the_command_fetches_a_voice_and_the_users_own_comes_first(hub, home):
    assert "voices fetch en" in CliRunner().invoke(sockgame, ["voices", "list"]).output
    assert CliRunner().invoke(sockgame, ["voices", "fetch"]).exit_code == 0
    assert piper_voices.voices_in(home)["en"].read_bytes() == MODEL
    for name in ("en_GB-mine-low.onnx", "en_GB-mine-low.onnx.json", "de_DE-half-low.onnx"):
        (home / "voices" / name).touch()
    assert piper_voices.voices_in(home) == {"en": home / "voices/en_GB-mine-low.onnx"}


@pytest.mark.parametrize(("served", "cause"), [(None, "404"), (b"220", "not that voice")])
def test_a_download_that_goes_wrong_keeps_nothing(hub, tmp_path, served, cause):
    hub.write_bytes(served) if served else hub.unlink()
    with pytest.raises(SockGameError, match=cause):
        piper_voices.fetch(VOICE, tmp_path, lambda _: None)
    assert not (tmp_path / "voices").exists()


def test_settings_downloads_the_voice_only_when_asked_and_switches_it(tv, hub, model):
    used = []
    tv.audio.use_piper = lambda models: used.append(list(models))
    tv.open(SettingsScene(tv.ui, tv.host.hardware, tv.library))
    tv.choose("Natural voice").choose("Not now")
    assert not tv.ui.tasks
    tv.choose("Natural voice").choose("Download")
    while tv.ui.tasks:
        tv.wait(ms=20)
    assert tv.sees("The natural voice is ready")
    tv.choose("Natural voice")
    assert used == [["en"], []]
