import io

import pygame

from sockgame.art.supernatural import TINTS, picture_svg
from sockgame.words.supernatural.cards import NAMES


def test_every_card_has_a_tint_and_a_picture_of_its_own_that_fills_its_frame():
    assert set(NAMES) <= set(TINTS)
    assert len({picture_svg(name) for name in TINTS}) == len(TINTS)
    for name in TINTS:
        image = pygame.image.load_sized_svg(io.BytesIO(picture_svg(name).encode()), (100, 100))
        assert max(image.get_bounding_rect().size) > 55, name


def test_an_unknown_name_has_no_picture():
    assert picture_svg("../icons/ghost") is None
