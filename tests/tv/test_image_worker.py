import threading

import pygame
import pytest

from sockgame.tv.home import HomeScene
from sockgame.tv.kit.image_worker import ImageWorker, Need
from sockgame.tv.kit.layout import Box
from sockgame.tv.kit.scene import Scene
from tests.support.tv_driver import TvDriver

FRAME = Box(100, 100, 200, 200)


def catch_up(image_worker, need=Need.SOON):
    done = threading.Event()
    image_worker.do(done.set, need)
    image_worker.start()
    assert done.wait(60)


class Gallery(Scene):
    """Shows one colour's picture, which takes until `dry` is set to paint."""

    def __init__(self, ui):
        super().__init__(ui)
        self.colour, self.dry = "red", threading.Event()
        self.dry.set()

    def draw(self, canvas):
        colour = self.colour

        def paint(width, height):
            assert self.dry.wait(60)
            image = pygame.Surface((width, height))
            image.fill(colour)
            return image

        canvas.image(colour, FRAME, paint)


@pytest.fixture
def tv(home):
    tv = TvDriver(home, image_worker=True)
    yield tv
    tv.close()
    tv.window.close()


def in_the_frame(tv):
    return tv.window.surface.get_at((100, 100))


def test_the_first_frame_is_whole(tv):
    assert in_the_frame(tv.open(Gallery(tv.ui))) == pygame.Color("red")


def test_the_old_picture_stays_and_keys_work_until_a_slow_one_is_ready(tv):
    tv.open(gallery := Gallery(tv.ui))
    gallery.dry.clear()
    gallery.colour = "blue"
    assert in_the_frame(tv.press("a").wait(3)) == pygame.Color("red")
    gallery.dry.set()
    catch_up(tv.window.canvas.sprites.image_worker)
    assert in_the_frame(tv.wait(ms=35)) == pygame.Color("blue")


def test_a_match_ends_up_looking_as_it_does_without_an_image_worker(tv):
    tv.open(HomeScene(tv.ui, tv.services)).press("space", "space").wait(1)
    catch_up(tv.window.canvas.sprites.image_worker)
    tv.window.invalidate()  # A smooth line that a wipe clipped can differ by a pixel.
    patient = pygame.image.tobytes(tv.wait(0.1).window.surface, "RGB")
    tv.window.show(full_screen=False)
    tv.loop.draw()
    assert patient == pygame.image.tobytes(tv.window.surface, "RGB")


def test_a_picture_needed_now_is_drawn_first_and_only_once():
    image_worker, drawn, gate = ImageWorker(), [], threading.Event()
    image_worker.do(lambda: gate.wait(60), Need.NOW)
    for name, need in (("a", Need.SOON), ("b", Need.SOON), ("c", Need.SOON), ("c", Need.NOW)):
        image_worker.order(name, lambda name=name: drawn.append(name), need)
    image_worker.start()
    gate.set()
    catch_up(image_worker)
    image_worker.close()
    assert drawn == ["c", "a", "b"]


def test_an_error_on_the_image_worker_is_not_swallowed():
    image_worker = ImageWorker()
    image_worker.order("broken", lambda: 1 / 0, Need.NOW)
    catch_up(image_worker)
    image_worker.close()
    with pytest.raises(ZeroDivisionError):
        list(image_worker.collect())
