"""Follows the three how-to pages in the real program, and saves the manual's pictures.

Run it with `make pictures`. It needs `chromium` and `pdftoppm`.
"""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from sockgame.cli.phones import connect_phones
from sockgame.cli.station import open_station
from sockgame.table.clock import RealClock
from sockgame.tv.home import HomeScene

DOCS = Path(__file__).parent
PATIENCE_S = 60
TEAMS = "Odd Socks, Heel Turners, Darn It, Toe to Toe, Sole Mates, Cold Feet, Purl Jam, Knee Highs"
CLASS = "Ada Ben Cleo Dev Eli Faye Gus Hana Idris Jo Kit Lena Max Nia Omar Pia Quinn Rosa Sam Tess"


class SkippingClock(RealClock):
    """Stands still but for its skips, until a phone needs it to run."""

    skipped_us = 1_000_000
    running_since_us: int | None = None

    def now_us(self) -> int:
        since_us = self.running_since_us
        return self.skipped_us + (0 if since_us is None else super().now_us() - since_us)

    def run(self) -> None:
        self.running_since_us = super().now_us()


class Tv:
    """A new station, worked by its keys and by the labels on its screen."""

    def __init__(self, stack: ExitStack) -> None:
        self.folder, self.clock = Path(stack.enter_context(TemporaryDirectory())), SkippingClock()
        os.environ["SOCKGAME_HOME"] = str(self.folder)
        self.loop, services = stack.enter_context(
            open_station(
                self.folder, self.clock, Random(3), size=(960, 540), windowed=True, unattended=True
            )
        )
        self.ui, self.host = self.loop.ui, services.host
        services.tournaments.start()
        stack.callback(services.tournaments.close)
        stack.enter_context(closing(connect_phones(self.ui, services)))
        stack.callback(self.ui.scenes.close_all)
        self.ui.scenes.open(HomeScene(self.ui, services))

    def wait(self, seconds: float) -> None:
        until_us = self.clock.now_us() + round(seconds * 1e6)
        while (now_us := self.clock.now_us()) < until_us:
            due_us = self.loop.step()
            self.host.journal.flush()
            if self.clock.running_since_us is None:
                self.clock.skipped_us = min(until_us, max(due_us, now_us + 1))
            else:
                self.clock.sleep_until(min(until_us, due_us))

    def text(self) -> str:
        self.loop.draw()
        return " ".join(writing.text for writing in self.loop.window.canvas.writings)

    def wait_for(self, text: str) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while text not in self.text():
            assert time.monotonic() < deadline, f"no {text!r} in: {self.text()}"
            time.sleep(0.005)  # For the other threads.
            self.wait(0.1)

    def move(self, kind: int, *keys: str) -> None:
        for code in map(pygame.key.key_code, keys):
            pygame.event.post(pygame.Event(kind, key=code, mod=0, scancode=0, unicode=""))
        self.wait(0.02)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.move(pygame.KEYDOWN, key)
            self.move(pygame.KEYUP, key)
            self.wait(0.5)

    def type(self, text: str) -> None:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.press("return")

    def drop(self, name: str, lines: list[str]) -> None:
        (self.folder / name).write_text("\n".join(lines))
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(self.folder / name)))
        self.wait_for("Check the list")

    def go_to(self, label: str) -> None:
        for _ in range(50):
            if vars(self.ui.scenes[-1])["menu"].chosen.label.startswith(label):
                return
            self.move(pygame.KEYDOWN, "r")
            self.move(pygame.KEYUP, "r")
        raise AssertionError(f"no row {label!r} in: {self.text()}")

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.go_to(label)
            self.press("space")

    def picture(self) -> Image.Image:
        self.loop.draw()
        return Image.open(BytesIO(self.loop.window.as_png()))

    def printed(self, label: str, page: int) -> Image.Image:
        self.choose(label)
        self.wait_for("Saved")
        self.choose("OK")
        pdf = max(self.folder.glob("printouts/*.pdf"), key=lambda path: path.stat().st_mtime)
        command = ["pdftoppm", "-scale-to", "680", "-f", str(page), "-l", str(page), str(pdf)]
        return Image.open(BytesIO(subprocess.check_output(command)))


@contextmanager
def phone(tv: Tv, role: str, width: int = 390, height: int = 664) -> Iterator[Page]:
    status = tv.host.phone_bridge.status
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(
            viewport={"width": width, "height": height}, is_mobile=True, has_touch=True
        )
        page.goto(status.origins[0] + getattr(status, f"{role}_path"))
        yield page


def tap(tv: Tv, page: Page, label: str) -> Image.Image:
    """What the page shows afterwards. It ignores a tap that comes hard on any change."""
    tv.wait(2)
    page.get_by_text(label, exact=True).last.tap()
    tv.wait(3)
    return Image.open(BytesIO(page.screenshot()))


def save(name: str, *pictures: Image.Image, columns: int = 3) -> None:
    gap = 12 if pictures[1:] else 0
    width, height = (max(each.size[side] for each in pictures) + gap for side in (0, 1))
    rows = -(-len(pictures) // columns)
    size = (width * min(columns, len(pictures)) + gap, height * rows + gap)
    sheet = Image.new("RGB", size, "#33202F")
    for at, each in enumerate(pictures):
        left, top = at % columns * width, at // columns * height
        sheet.paste(
            each, (left + (width + gap - each.width) // 2, top + (height + gap - each.height) // 2)
        )
    sheet.thumbnail((1280 if rows > 1 else 960, 960), Image.Resampling.LANCZOS)
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(DOCS / f"{name}.png", optimize=True)


def call_an_item(tv: Tv) -> None:
    """A blank or Wrong Handed takes another press."""
    while "Hold it down" not in tv.text():
        tv.press("space")
        tv.wait(2)


def family(tv: Tv) -> list[Image.Image]:
    tv.choose("Players", "Add names")
    tv.type("Mum, Grandad, Ann, Bo")
    tv.press("escape")
    tv.choose("Set up a match", "Pack the socks", "Washer", "Poker chip", "Guitar pick")
    save("pictures/packing", tv.picture())
    tv.choose("Done", "Pick the teams", "Deal at random", "Done", "First to")
    tv.type("3")
    tv.choose("Start the match")
    tv.press("space")
    tv.wait(0.7)
    shown = [tv.picture()]
    for number, key in enumerate("al" * 5):
        call_an_item(tv)
        if number == 0:
            save("pictures/call", tv.picture())
        tv.move(pygame.KEYDOWN, "a", "l")
        tv.wait_for("Steady" if number == 1 else "GO")
        tv.move(pygame.KEYUP, "a")
        tv.wait(0.2)
        tv.move(pygame.KEYUP, "l")
        tv.wait(2.3 + number % 3 * 0.87)
        if number == 1:
            shown.append(tv.picture())
        else:
            tv.press(key, "space")
        tv.wait(3)
        if "Rematch" in tv.text():
            break
    tv.press("r")
    tv.choose("Awards")
    tv.wait_for("Give out the awards")
    tv.choose("Give out the awards")
    tv.wait(4)
    save("pictures/award", tv.picture())
    while tv.ui.scenes[1:]:
        tv.press("escape")
    tv.choose("Phones", "Phones")
    tv.wait_for("Show the buttons’ code")
    tv.press("escape")
    tv.choose("Set up a match", "Start the match")
    call_an_item(tv)
    tv.clock.run()
    with phone(tv, "buttons", 960, 540) as page:
        save("pictures/tablet", tap(tv, page, "Both teams"))
    return shown


def lesson(tv: Tv) -> list[Image.Image]:
    tv.choose("Sock Race", "Who is racing", "Who is here")
    tv.drop("Class 4.txt", CLASS.split())
    tv.choose("Add 20 players", "Done", "Teams", "Teams", "Deal at random")
    save("pictures/class", tv.picture())
    tv.choose("Done", "Buttons", "Buttons", "Print lists")
    save("pictures/lists", *(tv.printed("Make the pages", page) for page in (1, 2)))
    tv.press("escape")
    tv.choose("Start the race")
    tv.press("space")
    tv.wait(6)
    for at, key in enumerate("2121321234143344"):
        tv.wait(1.3 + at % 3 * 0.4)
        tv.press(key)
        if at == 7:
            save("pictures/race", racing := tv.picture())
    for key in "1324":
        tv.wait(2)
        tv.press(key, "space")
    tv.wait_for("Next heat")
    tv.wait(2)
    tv.press("escape")
    save("pictures/certificate", tv.printed("Print certificates", 1))
    return [racing]


def tournament(tv: Tv) -> list[Image.Image]:
    tv.choose("Tournament", "New tournament", "Teams")
    tv.drop("teams.txt", TEAMS.split(", "))
    tv.choose("Add 8 teams", "Done", "Tables", *["Finish by"] * 6)
    save("pictures/draw", tv.picture())
    tv.choose("Make the draw")
    tv.wait_for("Play match")
    tv.press("escape")
    tv.choose("Score from table 2")
    tv.type("11-7")
    tv.wait_for("1 of 7")
    tv.wait(6)
    save("pictures/board", board := tv.picture())
    tv.press("escape")
    tv.choose("Phones", "Phones")
    tv.wait_for("Show the referee’s code")
    tv.clock.run()
    with phone(tv, "referee") as page:
        pages = [tap(tv, page, label) for label in ("Tournament", "Referee it here")]
    with phone(tv, "spectator") as page:
        save("pictures/phones", *pages, tap(tv, page, "Now"))
    return [board]


def follow(page: Callable[[Tv], list[Image.Image]]) -> list[Image.Image]:
    with ExitStack() as stack:
        return page(Tv(stack))


if __name__ == "__main__":
    os.environ.update(
        SDL_VIDEODRIVER="dummy",
        SOCKGAME_LANGUAGE="en",
        SOCKGAME_PHONES_HOST="127.0.0.1",
        SOCKGAME_PHONES_PORT="0",
    )
    save("screens", *follow(family), *follow(lesson), *follow(tournament), columns=2)
