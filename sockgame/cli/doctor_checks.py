"""What `doctor` checks. A check that fails gives its remedy."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from sockgame.devices import remedies
from sockgame.devices.contacts import Movement
from sockgame.devices.gpio.factory import FACTORY_VARIABLE, pins_expected
from sockgame.devices.hardware import Hardware, Part
from sockgame.devices.rig_file import RIG_FILE_NAME
from sockgame.store import journal
from sockgame.store.database import LaterReleaseError, StorageError
from sockgame.store.home import reason

LEAST_FREE_BYTES = 20 * 2**20
LISTEN_US = 300_000
TV_WAKES_S = 0.5  # A TV swallows the start of a new stream of sound.


@dataclass(frozen=True)
class Check:
    """One line of `doctor`'s report."""

    name: str
    ok: bool
    detail: str
    remedy: str | None = None
    wanted: bool = True  # False for a part that this rig does without.


def check_display() -> Check:
    import pygame

    from sockgame.tv.kit.window import DisplayError, open_display

    try:
        open_display()
    except DisplayError as error:
        return Check("display", False, error.cause, error.remedy)
    sizes = " and ".join(
        f"{width}x{height}" for width, height in pygame.display.get_desktop_sizes()
    )
    detail = f"{sizes} through {pygame.display.get_driver()}"
    pygame.display.quit()
    return Check("display", True, f"{detail}, pygame-ce {pygame.version.ver}")


def check_audio(chosen: str | None) -> Check:
    import pygame

    from sockgame.tv.sound.cues import Cue, cue_samples
    from sockgame.tv.sound.mixer import Channel, Mixer
    from sockgame.tv.sound.synth import SAMPLE_RATE_HZ, silence
    from sockgame.tv.sound.voices import find_voice

    with closing(Mixer()) as mixer:
        mixer.open(chosen)
        if not mixer.is_open:
            remedy = "Switch the TV or speakers on, and stop the game if it is running"
            return Check("audio", False, "No sound device opens, so the game is silent", remedy)
        devices = mixer.devices()
        default = (
            devices[0] if len(devices) == 1 else f"the system’s choice of {', '.join(devices)}"
        )
        device = mixer.device or (default if devices else "the system’s default device")
        tone = silence(TV_WAKES_S) + cue_samples(Cue.GO) + silence(0.1)
        mixer.play(Channel.START, tone, 0.5)
        time.sleep(len(tone) / 2 / SAMPLE_RATE_HZ)
        voice = find_voice()
        speech = f"speech by {voice.name}" if voice else "no speech (install espeak-ng for it)"
        detail = f"A tone was played on {device}, through {pygame.mixer.get_driver()}; {speech}"
        if chosen and chosen != mixer.device:
            remedy = "Plug it in, or choose another under Settings, Sound from"
            return Check("audio", False, f"{chosen} does not open. {detail}", remedy)
        return Check("audio", True, detail)


def check_storage(home: Path) -> Check:
    """Leaves the folder as it was, or unmade."""
    try:
        nearest = next((folder for folder in (home, *home.parents) if folder.exists()), home)
        free_bytes = shutil.disk_usage(nearest).free
        if free_bytes < LEAST_FREE_BYTES:
            remedy = "Make room on it, or name another folder in SOCKGAME_HOME"
            return Check("storage", False, f"The disk that holds {home} is full", remedy)
        with tempfile.TemporaryFile(dir=nearest) as file:
            file.write(b"sock")
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        detail = f"Nothing can be saved in {home} ({reason(error)})"
        remedy = "Let this user write there, or name another folder in SOCKGAME_HOME"
        return Check("storage", False, detail, remedy)
    return _check_saved_games(home / journal.FILE_NAME) or Check(
        "storage", True, f"{home}, with {free_bytes / 2**30:.1f} GB free"
    )


def _check_saved_games(path: Path) -> Check | None:
    mend = "The game will set that file aside and rescue what it can. Copy it first to be safe"
    try:
        if not journal.journal_database(path.parent).is_sound():
            return Check("storage", False, f"{path} is damaged", mend)
    except LaterReleaseError:
        return Check("storage", False, f"{path} is from a later release", "Update sockgame")
    except StorageError as error:
        return Check("storage", False, str(error), "Let this user read and write it")
    if path.exists() and not os.access(path, os.W_OK):
        return Check("storage", False, f"{path} is read-only", "Let this user write to it")
    return None


def rig_checks(hardware: Hardware, home: Path) -> Iterator[Check]:
    path = home / RIG_FILE_NAME
    if bad_file := _failed("rig", hardware):
        yield Check("rig", False, bad_file.detail, f"{bad_file.remedy}. The file is {path}")
    elif hardware.has_rig_file:
        yield Check("rig", True, str(path))
    else:
        yield Check("rig", True, f"The defaults. To change them, --new-rig writes {path}")
    yield _check_gpio(hardware)
    yield _check_controller(hardware)
    if bad_file:
        return
    if hardware.pin_factory or hardware.controller_is_connected:
        yield _failed("buttons", hardware) or _check_buttons(hardware)
        yield _failed("lamps", hardware) or Check(
            "lamps", True, f"{len(hardware.lamps)} outputs are ready. The wiring test lights each"
        )
    yield _failed("spinner", hardware) or _check_spinner(hardware)


def _failed(part: Part, hardware: Hardware) -> Check | None:
    problems = [problem for problem in hardware.problems if problem.part == part]
    if not problems:
        return None
    return Check(part, False, "; ".join(each.cause for each in problems), problems[0].remedy)


def _check_gpio(hardware: Hardware) -> Check:
    if hardware.pin_factory:
        return Check("gpio", True, hardware.pin_factory)
    if failed := _failed("gpio", hardware):
        return failed
    if pins_expected():
        detail, remedy = "Switched off", "To use the pins, write enabled = true in rig.toml"
    else:
        detail = "This is not a Raspberry Pi"
        remedy = f"Keys and gamepads need no pins. To try mock pins, set {FACTORY_VARIABLE}=mock"
    return Check("gpio", False, detail, remedy, wanted=False)


def _check_controller(hardware: Hardware) -> Check:
    if hardware.controller is None:
        remedy = 'To use one, give --controller auto, or write port = "auto" in rig.toml'
        return Check("controller", False, "None is asked for", remedy, wanted=False)
    status = hardware.controller.wait_for_status()
    if status.connected:
        return Check("controller", True, status.detail)
    remedy = status.remedy or "Check its USB cable, and run: sockgame firmware flash"
    return Check("controller", False, status.detail, remedy)


def _check_buttons(hardware: Hardware) -> Check:
    """With nobody touching them, they should all be up and still."""
    moved: list[Movement] = []
    hardware.contacts.listeners.append(moved.append)
    clock = hardware.clock
    until_us = clock.now_us() + LISTEN_US
    while clock.now_us() < until_us:
        clock.sleep_until(clock.now_us() + 5_000)
        hardware.rig.poll()
        hardware.poll()
    noisy = {movement.button for movement in moved if movement.kind in ("fault", "blip")}
    down = {button for button, contact in hardware.contacts.all.items() if contact.closed}
    for buttons, fault, remedy in (
        (noisy, "{} ({}) is chattering", remedies.CHATTERING_BUTTON),
        (
            down,
            "{} ({}) is down",
            f"If nobody is pressing it, it is stuck. {remedies.STUCK_BUTTON}",
        ),
    ):
        wired = hardware.buttons.items()
        if named := [fault.format(b.label, where) for b, where in wired if b in buttons]:
            return Check("buttons", False, "; ".join(named), remedy)
    # By device, since a controller in use takes the team buttons from the Pi's header.
    on_source: dict[str, list[str]] = {}
    for button in hardware.buttons:
        on_source.setdefault(button.source, []).append(button.label)
    labels = "; ".join(f"{', '.join(its)} on the {source}" for source, its in on_source.items())
    detail = f"{labels}: up and still. Try each with --watch" if labels else "None are listed"
    return Check("buttons", True, detail)


def _check_spinner(hardware: Hardware) -> Check:
    fitted, kind = hardware.spinner, hardware.spinner_kind
    if fitted is None:
        return Check("spinner", True, "On the screen")
    if hardware.spinner_is_unplugged:
        detail = f"{kind}: the controller is not connected"
        return Check("spinner", False, detail, "Put the controller right first")
    if fitted.encoder and (failure := fitted.encoder.read(hardware.clock.now_us()).failure):
        return Check("spinner", False, f"{kind}: {failure}", remedies.NO_COUNTS)
    if fitted.needs_calibrating:
        why = (fitted.calibrations and fitted.calibrations.problem) or "not calibrated yet"
        return Check("spinner", False, f"{kind}: {why}", remedies.UNCALIBRATED)
    return Check("spinner", True, f"{kind}: ready. The wiring test tries it")
