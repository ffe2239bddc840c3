"""The real mixer, heard through SDL's driver that writes to a file."""

import os
import subprocess
import sys
import threading
import time
from contextlib import closing

import pygame
import pytest

from sockgame.tv.sound import Audio, Cue, alsa
from sockgame.tv.sound.cues import cue_samples
from sockgame.tv.sound.mixer import Channel
from tests.support.programs import need
from tests.support.sound_cards import SoundCards


def eventually(condition):
    give_up_s = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < give_up_s
        time.sleep(0.005)


def playing(lane):
    sound = pygame.mixer.Channel(lane).get_sound()
    return sound and sound.get_raw()


def wait_for_the_cues():
    for thread in threading.enumerate():
        if thread.name == "cues":
            thread.join()


@pytest.fixture
def card(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "card.raw"))
    return tmp_path / "card.raw"


@pytest.fixture
def audio(card, tmp_path):
    audio = Audio(tmp_path / "cache")
    wait_for_the_cues()
    yield audio
    audio.close()


@pytest.fixture
def held(audio, monkeypatch):
    """A card that takes its time, so that no sound ends while a test looks at it."""
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "200")
    audio.reopen()
    return audio


def test_go_reaches_the_card_unmixed_however_much_else_was_playing(audio, card):
    for _ in range(20):
        audio.play(Cue.WIN)
    audio.play(Cue.GO)
    eventually(lambda: cue_samples(Cue.GO) in card.read_bytes())


def test_a_false_start_cuts_go_short(held):
    held.play(Cue.GO)
    held.play(Cue.STOP)
    assert playing(Channel.START) == cue_samples(Cue.STOP)


def test_the_start_hushes_speech(held):
    need("espeak-ng")
    for cue in (Cue.READY, Cue.GO, Cue.STOP):
        eventually(lambda: playing(Channel.SPEECH) or held.say("Cotton reel") or time.sleep(0.1))
        held.play(Cue.TICK)
        assert playing(Channel.SPEECH)
        held.play(cue)
        assert not playing(Channel.SPEECH)

    held.play(Cue.FOUL)
    held.say("Cotton reel")
    after_a_foul = playing(Channel.SPEECH)
    held.play(Cue.READY)
    held.say("Cotton reel")
    assert after_a_foul.endswith(playing(Channel.SPEECH))
    assert len(after_a_foul) > len(playing(Channel.SPEECH))

    held.hush()
    held.speech = False
    held.say("Cotton reel")
    assert not playing(Channel.SPEECH)


def test_the_volume_is_obeyed(held):
    held.volume_percent = 0
    held.play(Cue.GO)
    assert not playing(Channel.START)
    held.volume_percent = 50
    held.play(Cue.GO)
    assert 0.2 < pygame.mixer.Channel(Channel.START).get_sound().get_volume() < 0.5


def use_everything(audio):
    for cue in Cue:
        audio.play(cue)
    audio.prepare(["Cork"])
    audio.say("Cork")
    audio.hush()


def test_no_card_means_silence_until_one_is_plugged_in(card, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-card")
    audio = Audio(None)
    use_everything(audio)
    assert not audio.available

    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    audio.use(None)
    wait_for_the_cues()
    audio.play(Cue.READY)
    eventually(lambda: cue_samples(Cue.READY) in card.read_bytes())
    audio.close()


@pytest.fixture
def pi(tmp_path, monkeypatch):
    need("aplay")  # For the library that it brings.
    cards = SoundCards(tmp_path)
    monkeypatch.setattr(alsa, "ROOT", tmp_path)
    for name, value in {**cards.env, "HOME": str(tmp_path)}.items():
        monkeypatch.setenv(name, value)
    return cards


@pytest.mark.parametrize(
    ("socket", "chosen", "card"),
    [
        (1, None, "vc4hdmi0"),
        (2, None, "vc4hdmi1"),
        (None, None, "Headphones"),
        (1, "bcm2835 Headphones", "Headphones"),
        (2, "An unplugged speaker", "vc4hdmi1"),
    ],
)
def test_a_pi_plays_on_the_chosen_card_or_else_on_the_tv(pi, socket, chosen, card):
    pi.plug_the_tv_into(socket)
    with closing(Audio(None, device=chosen)) as audio:
        assert audio.devices() == ["bcm2835 Headphones", "HDMI 1", "HDMI 2"]
        wait_for_the_cues()
        audio.play(Cue.GO)
        eventually(pi.heard)
    assert pi.heard() == {card} and "AUDIODEV" not in os.environ


def test_sound_moves_to_a_tv_that_is_switched_on_later_and_is_otherwise_left_alone(pi):
    with closing(Audio(None)) as audio:
        pi.plug_the_tv_into(2)
        audio.use(None)
        assert audio.device == "HDMI 2"
        audio.reopen = None
        audio.use(None)


def test_a_pi_whose_owner_has_set_alsa_up_keeps_that(pi, tmp_path):
    (tmp_path / ".asoundrc").touch()
    pi.plug_the_tv_into(1)
    with closing(Audio(None)) as audio:
        assert (audio.available, audio.device) == (True, None)


def test_quitting_pygame_stops_the_voice_before_the_mixer_goes(card):
    script = """if True:
        import pygame
        from sockgame.tv.sound import Audio
        pygame.register_quit(lambda: print("open:", audio.available))
        audio = Audio(None)
        audio.say("Cork")
        pygame.quit()
        audio.reopen()
        print("reopened:", audio.available)
    """
    output = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
    assert output.splitlines()[-2:] == ["open: False", "reopened: False"]


def test_a_mixer_shut_from_outside_means_silence(audio):
    pygame.mixer.quit()
    use_everything(audio)
    assert not audio.available


def test_once_closed_it_stays_closed(audio):
    audio.close()
    audio.reopen()
    use_everything(audio)
    assert not audio.available


def test_when_disabled_it_never_opens_the_card(card):
    audio = Audio(None, enabled=False)
    audio.reopen()
    use_everything(audio)
    assert (audio.available, audio.voice_name, card.exists()) == (False, None, False)


@pytest.mark.parametrize(
    ("cue", "goes_on"), [(Cue.TICK, True), (Cue.CALL, False), (Cue.READY, False)]
)
def test_an_announcement_gives_way_to_the_game(held, cue, goes_on):
    need("espeak-ng")
    words = "Owls, and Foxes: to table 2, please."
    held.prepare([words])
    eventually(lambda: held.has_ready(words))
    held.announce(words)
    assert held.speaking
    held.play(cue)
    assert held.speaking is goes_on
