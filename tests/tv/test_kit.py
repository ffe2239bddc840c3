from random import Random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sockgame.art import palette
from sockgame.tv.home import HomeScene
from sockgame.tv.kit import typeface
from sockgame.tv.kit.compositor import Compositor, Veil
from sockgame.tv.kit.layout import Box
from sockgame.tv.kit.text_entry import TextEntry
from tests.support.programs import need

MARKS = st.tuples(
    st.tuples(*[st.integers(0, 400)] * 2, *[st.sampled_from([7, 90, 260, 410])] * 2),
    st.sampled_from(["red", "teal", "white", Veil(70)]),
)


def pixels(tv):
    return pygame.image.tobytes(tv.window.surface, "RGB")


def test_repainting_only_what_changed_gives_the_same_picture_as_repainting_it_all(tv):
    random = Random(2)
    tv.open(HomeScene(tv.ui, tv.services)).press("space", "space")
    for _ in range(25):
        tv.press(random.choice(["space", "space", "1", "2", "u", "a"])).wait(random.random())
        tv.loop.draw()
        tv.window.present()  # To the end of any wipe.
        patched = pixels(tv)
        tv.window.canvas.clear()  # Nothing is remembered from an empty frame.
        tv.window.invalidate()
        tv.loop.draw()
        # A smooth line that is clipped can differ in its last pixel.
        assert sum(a != b for a, b in zip(patched, pixels(tv), strict=True)) < 30


@given(st.lists(st.lists(MARKS, max_size=8), min_size=1, max_size=4))
def test_skipping_what_is_hidden_or_unchanged_paints_what_the_plain_way_would(frames):
    window, backdrop = pygame.Surface((800, 600)), pygame.Surface((800, 600))
    backdrop.fill("gold")
    compositor, kept = Compositor(window, backdrop, 0), []
    for new in frames:
        kept = [*kept[1:], *(mark for mark in dict.fromkeys(new) if mark not in kept)]
        compositor.paint(kept)
        plain = backdrop.copy()
        for area, what in kept:
            if isinstance(what, Veil):
                plain.fill((what.brightness,) * 3, area, pygame.BLEND_RGB_MULT)
            else:
                plain.fill(what, area)
        assert window.get_buffer().raw == plain.get_buffer().raw


def test_a_still_screen_repaints_nothing(tv):
    tv.open(HomeScene(tv.ui, tv.services)).wait(1)
    assert not tv.window.present()


@pytest.mark.parametrize("text", ["", "\u200b", "\0", "\u0301", "\ud800", " "])
def test_text_with_nothing_to_see_is_no_error(tv, text):
    assert tv.window.canvas.text(text, 100, 100, width=200).width < 40


@pytest.mark.parametrize("pair", ["ŁŻ", "ДЖ", "Ωψ", "山田", "한글", "שר", "مح", "पर"])
def test_letters_of_other_scripts_are_not_boxes(tv, pair):
    need("fc-list")
    one, other = (typeface.render(letter, 40, palette.INK, "display")[0] for letter in pair)
    assert pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(other, "RGBA")


def ink_of(text):
    image = typeface.render(text, 40, palette.INK, "display")[0]
    return image.subsurface(image.get_bounding_rect())


@pytest.mark.parametrize(
    ("line", "leftmost"),
    [("בן-דוד", "דוד"), ("אריות 3 – 2 נמרים", "אריות"), ("محمد علي found it!", "علي")],
)
def test_a_right_to_left_name_is_drawn_in_its_place(tv, line, leftmost):
    need("fc-list")
    wanted, whole = ink_of(leftmost), ink_of(line)
    start = whole.subsurface(0, 0, wanted.width, whole.height)
    start = start.subsurface(start.get_bounding_rect())
    assert pygame.image.tobytes(start, "RGBA")[3::4] == pygame.image.tobytes(wanted, "RGBA")[3::4]


def test_arabic_joins_up(tv):
    need("fc-list")
    assert len(pygame.mask.from_surface(ink_of("محمد")).connected_components()) == 1


def test_an_emoji_is_one_picture_with_no_system_fonts(tv, monkeypatch):
    monkeypatch.setattr(typeface, "_system_fonts", tuple)
    images = [ink_of(emoji) for emoji in ("🦊", "🩷", "🇬🇧", "👨‍👩‍👧")]
    assert all(20 < image.width < 56 for image in images)
    assert len({pygame.image.tobytes(image, "RGBA") for image in images}) == 4


def test_long_text_shrinks_and_is_then_cut_to_its_room(tv):
    canvas = tv.window.canvas
    assert canvas.text("Ping-pong ball", 0, 0, 104, width=500).width <= 501
    assert canvas.text("W" * 60, 0, 0, 104, width=500).width <= 501
    used = canvas.paragraph("word " * 200, Box(0, 0, 400, 100))
    assert [w.text[-1] for w in canvas.writings] == ["l", "…", "d", "…"]
    assert used.height <= 108


@pytest.mark.parametrize("text", ["Wavy jig!", "fjord…", "Łucja 山田 and مح", "🦊", "Ǎnh 🦊"])
def test_text_is_rendered_at_the_size_that_it_was_measured(tv, text):
    image = typeface.image_of(typeface.Lettering(text, 44, palette.INK, "display"))
    assert image.get_size() == typeface.extent_px(text, 44, "display")[:2]


def test_a_long_notice_takes_two_lines_and_keeps_its_ending(tv):
    tv.open(HomeScene(tv.ui, tv.services)).ui.banner.notify(
        "Something went wrong. " * 8 + "Do this."
    )
    assert tv.sees("Do this.")


def test_what_fits_at_1080p_is_not_cut_in_a_small_window(tv):
    pygame.display.set_mode((800, 600))
    tv.ui.settings.change(spinner="cardboard")
    tv.open(HomeScene(tv.ui, tv.services)).press("space", "space")
    assert tv.sees("Draughts piece") and "…" not in tv.text


def test_a_resized_window_is_laid_out_afresh(tv):
    tv.open(HomeScene(tv.ui, tv.services))
    pygame.display.set_mode((1024, 768))
    assert tv.post(pygame.WINDOWSIZECHANGED).wait(0.1).window.canvas.size_px == (1024, 768)


def test_the_caret_moves_and_text_that_does_not_fit_is_refused_and_not_cut(tv, monkeypatch):
    typed = []
    tv.open(HomeScene(tv.ui, tv.services)).open(TextEntry(tv.ui, "Name", typed.append, "Ows!"))
    tv.press("left", "delete", "left").post(pygame.TEXTINPUT, text="l").press("home")
    monkeypatch.setattr("pygame.scrap.get_text", lambda: "x" * 57)
    tv.post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL).wait(ms=20)
    assert tv.sees("room for 60 characters")
    tv.type("The ")
    assert typed == ["The Owls"]
