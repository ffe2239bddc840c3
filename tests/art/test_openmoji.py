import io

import pygame
import pytest

from sockgame.art.item_gallery import find_drawings, shelves
from sockgame.art.items import drawing_for, is_drawing, item_svg
from sockgame.art.openmoji import every_openmoji


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Spoon", "1F944"), ("a TEDDY-bear", "1F9F8"), ("Scissors", "2702"),
        ("tooth brush", "1FAA5"),
        ("🧦", "1F9E6"), ("✂", "2702"), ("🇫🇷", "1F1EB-1F1F7"), ("🥄 Spoon", "1F944"),
        ("Polar bear", "1F43B-200D-2744-FE0F"),
    ],
)  # fmt: skip
def test_an_exact_name_gets_its_openmoji(name, code):
    assert drawing_for(name) == f"openmoji:{code}"


@pytest.mark.parametrize(
    "name", ["Spoons", "Spon", "Wooden spoon", "Teddy", "Car", "Glass", "China", "Jersey", "🧦🥄"]
)
def test_a_near_name_gets_none(name):
    assert drawing_for(name) is None


def test_a_choice_comes_before_our_drawing_and_ours_before_openmojis():
    assert drawing_for("Key") == "drawing:key"
    assert drawing_for("Key", "openmoji:1F511") == "openmoji:1F511"
    assert drawing_for("Key", "drawing:../icons/tick") == "drawing:key"


def test_every_drawing_is_on_one_shelf():
    pictures = [drawing.picture for shelf in shelves().values() for drawing in shelf]
    assert len(pictures) == len(set(pictures)) == len(every_openmoji()) + 30
    assert all(map(is_drawing, pictures)) and all(shelves().values())


def test_the_things_around_a_house_can_all_be_drawn():
    for name, picture in ((each.name, each.picture) for each in shelves()["At home"]):
        svg = item_svg(name, picture, on_paper=True)
        inked = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (32, 32)).get_bounding_rect()
        assert max(inked.size) > 12, name


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Granny’s spoons", "Spoon"),
        ("teddy", "Teddy bear"),
        ("Toy car", "Automobile"),
        ("Ben’s 🚗", "Automobile"),
    ],
)
def test_a_search_puts_the_likeliest_first(text, first):
    assert find_drawings(text)[0].name == first
