"""Thirty objects, photographed and named on `/photos`.

The real TV loop shows the set's editor at 1920 x 1080 on SDL's dummy driver, with the real server
on loopback. In a second process Chromium, as a phone whose uploads are held to 20 Mbit/s, hands
the page a different 12-megapixel JPEG each time that it opens the camera, types a name and taps on.
The time runs from the first tap until all are on disk.

It takes no time to aim, shoot or type, so this is the least that the job can take, and not what a
person would. The camera's own two taps, the shutter and Use photo, are not counted. The baseline is
the time that those bytes need on that link.
"""

import os
import shutil
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING
from unittest.mock import patch

from PIL import ExifTags, Image

from benchmarks.figure import Figure
from sockgame.table.clock import RealClock

if TYPE_CHECKING:
    from playwright.sync_api import Page

OBJECTS = 30
UPLOAD_BYTES_PER_S = 20e6 / 8
TARGET_S = 300
_LOOPBACK = {"SOCKGAME_PHONES_HOST": "127.0.0.1", "SOCKGAME_PHONES_PORT": "0"}
_COUNT_TAPS = "window.taps = 0; addEventListener('touchend', () => taps++)"


def measure() -> list[Figure]:
    from sockgame.cli.phones import connect_phones
    from sockgame.cli.station import open_station
    from sockgame.tv.items.editor import SetEditor

    if not shutil.which("chromium"):
        return [Figure("Photographing items", "not measured: it needs chromium", "")]
    clock = RealClock()
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, SDL_VIDEODRIVER="dummy", **_LOOPBACK))
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        photos = _photos(folder)
        loop, services = stack.enter_context(
            open_station(
                folder, clock, Random(1), size=(1920, 1080), windowed=True, unattended=True
            )
        )
        stack.callback(services.tournaments.close)
        phones = stack.enter_context(closing(connect_phones(loop.ui, services)))
        stack.callback(loop.ui.scenes.close_all)
        loop.ui.scenes.open(SetEditor(loop.ui, services.library, "Shed"))
        phones.turn(True)
        while phones.status.state == "starting":
            time.sleep(0.01)
        link = phones.status.origins[0] + phones.status.referee_path.replace("referee", "photos")
        pool = stack.enter_context(ProcessPoolExecutor(1, get_context("spawn")))
        phone = pool.submit(_photograph, link, photos)
        while not phone.done():
            loop.wait_until(loop.step())
        took_s, taps = phone.result()
        kept = len({item.picture for item in services.library.sets.items_of("Shed")})
        sent_bytes = sum(photo.stat().st_size for photo in photos)
    return [
        Figure(
            f"{OBJECTS} photos of {sent_bytes / OBJECTS / 1e6:.1f} MB sent and named, "
            "with no time for aiming or typing",
            f"{took_s:.0f} s, and {taps} taps on the page",
            f"{sent_bytes / UPLOAD_BYTES_PER_S:.0f} s for the bytes alone",
            f"{TARGET_S} s, with a person",
            None if took_s < TARGET_S and kept == OBJECTS else False,
        )
    ]


def _photos(folder: Path) -> list[Path]:
    """Grainy, so that they are as heavy as a camera's."""
    grain = Image.frombytes("RGB", (672, 504), Random(1).randbytes(672 * 504 * 3))
    photo, exif = grain.resize((4032, 3024)), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    paths = [folder / f"{number}.jpg" for number in range(OBJECTS)]
    for number, path in enumerate(paths):
        photo.paste((8 * number, 0, 0), (0, 0, 400, 400))
        photo.save(path, quality=75, exif=exif)
    return paths


def _photograph(link: str, photos: list[Path]) -> tuple[float, int]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = [
            "--disable-background-networking",
            "--disable-component-update",
            "--no-proxy-server",
        ]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(viewport={"width": 390, "height": 664}, has_touch=True)
        page.add_init_script(_COUNT_TAPS)
        page.goto(link)
        _slow_uploads(page)
        waiting = iter(photos)
        page.on("filechooser", lambda camera: camera.set_files(next(waiting)))
        began_s = time.monotonic()
        page.get_by_role("button", name="Take a photo").tap()
        for number in range(1, OBJECTS + 1):
            page.locator("input[name=name]:focus").press_sequentially(f"Thing {number}")
            page.get_by_role("button", name="Next photo" if number < OBJECTS else "Done").tap()
        for number in range(1, OBJECTS + 1):
            page.get_by_role(
                "button", name=f"Thing {number}", exact=True, disabled=False
            ).wait_for()
        return time.monotonic() - began_s, page.evaluate("taps")


def _slow_uploads(page: "Page") -> None:
    link = {"offline": False, "latency": 10, "downloadThroughput": -1}
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send(
        "Network.emulateNetworkConditions", {**link, "uploadThroughput": UPLOAD_BYTES_PER_S}
    )
