"""The window, or the whole screen."""

import io
import os
from pathlib import Path

import pygame

from sockgame.art.socks import sock_svg
from sockgame.errors import SockGameError
from sockgame.tv.kit import typeface
from sockgame.tv.kit.backdrop import cuff_px
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.compositor import Compositor
from sockgame.tv.kit.image_worker import ImageWorker, Need
from sockgame.tv.kit.layout import TYPE_LADDER, Size
from sockgame.tv.kit.sprites import rasterise

SMALLEST_PX = (320, 180)
_FULL_HD_PX = (1920, 1080)
_LARGEST_COMMON_SIZES: dict[typeface.Face, int] = {"display": Size.HEADLINE, "body": Size.LABEL}
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    # Pads go on working while another window, such as OBS, has the keyboard.
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    # Two Joy-Cons are two teams' buttons, not the halves of one pad.
    "SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": "0",
}


class DisplayError(SockGameError):
    """There is nowhere to show the game. `doctor` lists the cause and the remedy apart."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause}. {remedy}")
        self.cause, self.remedy = cause, remedy


def open_display(*, needs_a_screen: bool = True) -> None:
    if not getattr(pygame, "IS_CE", False):
        raise DisplayError(
            "The `pygame` that Python found is not pygame-ce",
            "Run: pip uninstall pygame && pip install --force-reinstall pygame-ce",
        )
    for hint, value in _SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    remedy = "Run it from a desktop, or on a Pi's console with the TV plugged in and switched on"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise DisplayError(f"There is no display to show the game on ({error})", remedy) from None
    driver = pygame.display.get_driver()
    # With no display, SDL picks one of these and says nothing.
    unseen = driver in ("offscreen", "dummy", "evdev") and not os.environ.get("SDL_VIDEODRIVER")
    if unseen and needs_a_screen:
        pygame.display.quit()
        raise DisplayError("There is no display to show the game on", remedy)
    if driver == "x11":
        # X can update part of a window; OpenGL would redraw all of it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    # A wait for vsync holds up the reading of keys. But without it, a console's frames are
    # flipped asynchronously, which a driver may refuse, and then they are never shown.
    os.environ.setdefault("SDL_RENDER_VSYNC", "1" if is_console() else "0")
    # Pads, pins and phones do not count as activity, so the screen would blank mid-game.
    pygame.display.set_allow_screensaver(False)
    pygame.font.init()


def is_console() -> bool:
    """The game has the screen to itself, with no desktop, as on a Pi."""
    return pygame.display.get_driver().lower() == "kmsdrm"


def _full_screen_px(display: int) -> tuple[int, int]:
    """The desktop's own size; but a Pi's console drives a 4K TV at 1080p, where it keeps up."""
    if is_console() and pygame.display.get_desktop_sizes()[display][0] > _FULL_HD_PX[0]:
        return _FULL_HD_PX if _FULL_HD_PX in pygame.display.list_modes(display=display) else (0, 0)
    return (0, 0)


class Window:
    """The TV's picture. With no `image_worker`, frames wait for their pictures, as tests need."""

    def __init__(
        self,
        size_px: tuple[int, int] | None,
        *,
        full_screen: bool,
        display: int | None = None,
        image_worker: bool = False,
        pictures_folder: Path | None = None,
    ) -> None:
        self._pictures_folder = pictures_folder
        self._wants_an_image_worker = image_worker
        self._image_worker: ImageWorker | None = None
        desktop = pygame.display.get_desktop_sizes()[0]
        width = max(SMALLEST_PX[0], min(desktop[0] * 4 // 5, desktop[1] * 64 // 45))
        self._windowed_px = size_px or (width, width * 9 // 16)
        self._display = display
        self.show(full_screen=full_screen, display=display)

    def show(self, *, full_screen: bool, display: int | None = None) -> None:
        """With no `display`, or one that is not plugged in, it stays where the system put it."""
        self.full_screen = full_screen
        self._stop_the_image_worker()
        if display != self._display:  # A window that is open keeps to its screen.
            self._display = display
            pygame.display.quit()
            open_display(needs_a_screen=False)
        found = display is not None and display < pygame.display.get_num_displays()
        where = {"display": display or 0} if found else {}
        pygame.display.set_caption("The Sock Game")
        try:
            if full_screen:
                pygame.display.set_mode(
                    _full_screen_px(where.get("display", 0)), pygame.FULLSCREEN, **where
                )
            else:
                pygame.display.set_mode(self._windowed_px, pygame.RESIZABLE, **where)
        except pygame.error as error:
            raise SockGameError(f"The window would not open ({error}); try --windowed") from None
        pygame.display.set_icon(rasterise(sock_svg(0), 64, 64))
        self._fit()

    def follow_resize(self) -> None:
        surface = pygame.display.get_surface()
        if surface is not self.surface or surface.get_size() != self._fitted_px:
            self._fit()

    def invalidate(self) -> None:
        self._compositor.invalidate()

    def present(self, share: float = 1) -> bool:
        """Show what is on the canvas, down to a share of its height. Says if anything changed."""
        if dirty := self._compositor.paint(self.canvas.marks, share):
            pygame.display.update(dirty)
        if self._wants_an_image_worker:
            # Set up only now, so that the first frame at each size of window is whole.
            (self._image_worker or self._start_the_image_worker()).start()
        return bool(dirty)

    def as_png(self) -> bytes:
        self.present()
        png = io.BytesIO()
        pygame.image.save(self.surface, png, "png")
        return png.getvalue()

    def close(self) -> None:
        self._stop_the_image_worker()
        typeface.forget_fonts()
        pygame.display.quit()

    def _start_the_image_worker(self) -> ImageWorker:
        self._image_worker = self.canvas.sprites.image_worker = ImageWorker()
        for size in TYPE_LADDER[::-1]:
            for face, largest in _LARGEST_COMMON_SIZES.items():
                chores = typeface.glyph_chores(self.canvas.type_px(size), face)
                for chore in chores if size <= largest else ():
                    self._image_worker.do(chore, Need.SOME_DAY)
        return self._image_worker

    def _stop_the_image_worker(self) -> None:
        if self._image_worker:
            self._image_worker.close()
            self._image_worker = None

    def _fit(self) -> None:
        self._stop_the_image_worker()
        surface = pygame.display.get_surface()
        assert surface is not None
        self.surface: pygame.Surface = surface
        self._fitted_px: tuple[int, int] = surface.get_size()
        size_px = (
            max(surface.get_width(), SMALLEST_PX[0]),
            max(surface.get_height(), SMALLEST_PX[1]),
        )
        self.canvas = Canvas(size_px, self._pictures_folder)
        self._compositor = Compositor(surface, self.canvas.backdrop, cuff_px(self.canvas.scale))
