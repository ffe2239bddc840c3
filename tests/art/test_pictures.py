import io
import itertools
import subprocess
from typing import get_args
from xml.etree import ElementTree

import pygame
import pytest
from fpdf import FPDF

from sockgame.art.drawing import stored_names
from sockgame.art.icons import Icon, icon_svg
from sockgame.art.items import has_picture, item_svg, special_svg
from sockgame.art.palette import TEAM_LOOKS
from sockgame.art.socks import sock_svg
from sockgame.rules.wheel import DEFAULT_ITEMS, Special
from tests.support.programs import need

ITEMS = {item.name: item_svg(item.name) for item in DEFAULT_ITEMS}
SOCKS = {f"{look.pattern} sock": sock_svg(team) for team, look in enumerate(TEAM_LOOKS)}
PICTURES = {
    **ITEMS,
    **SOCKS,
    **{name: special_svg(name) for name in get_args(Special)},
    **{name: icon_svg(name) for name in get_args(Icon)},
    **{name: item_svg(name) for name in ("Ladle", "Acorn", "Toy car", "Nib", "Hoop", "Bead")},
}
PORTABLE_ATTRIBUTES = {
    "viewBox", "d", "transform", "fill", "fill-opacity", "stroke", "stroke-width",
    "stroke-opacity", "stroke-linecap", "stroke-linejoin",
}  # fmt: skip


def draw(svg, size):
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size))


def greys(picture, size):
    paper = pygame.Surface(picture.get_size(), depth=32)
    paper.fill("white")
    paper.blit(picture)
    small = pygame.transform.grayscale(pygame.transform.smoothscale(paper, (size, size)))
    return pygame.image.tobytes(small, "RGB")[::3]


def mean_difference(one, other):
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) / len(one)


def test_the_stored_pictures_are_exactly_the_ones_on_offer():
    assert all(map(has_picture, ITEMS))
    assert len(set(ITEMS.values())) == len(stored_names("items")) == 30
    assert stored_names("icons") == sorted(get_args(Icon))
    assert stored_names("specials") == sorted(get_args(Special))


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_plain_svg_that_fills_its_square_without_being_cut_off(name):
    root = ElementTree.fromstring(PICTURES[name])
    assert root.get("viewBox") == "0 0 200 200"
    for element in root.iter():
        assert element.tag.partition("}")[2] in {"svg", "g", "path"}
        assert set(element.attrib) <= PORTABLE_ATTRIBUTES
    inked = draw(PICTURES[name], 200).get_bounding_rect()
    assert pygame.Rect(1, 1, 198, 198).contains(inked)
    assert max(inked.size) >= 150


def test_paper_shows_what_the_tv_shows(tmp_path):
    need("pdftoppm")
    pdf = FPDF(unit="pt", format=(200 * len(PICTURES), 200))
    pdf.add_page()
    for place, svg in enumerate(PICTURES.values()):
        pdf.image(io.BytesIO(svg.encode()), 200 * place, 0, 200, 200)
    pdf.output(tmp_path / "all.pdf")
    subprocess.run(
        ["pdftoppm", "-r", "72", "-singlefile", "all.pdf", "all"], cwd=tmp_path, check=True
    )
    page = pygame.image.load(tmp_path / "all.ppm")
    for place, (name, svg) in enumerate(PICTURES.items()):
        printed = greys(page.subsurface(200 * place, 0, 200, 200), 50)
        assert mean_difference(printed, greys(draw(svg, 200), 50)) < 4, name


@pytest.mark.parametrize(("pictures", "least"), [(ITEMS, 8), (SOCKS, 5)], ids=["items", "socks"])
def test_no_two_look_alike_when_small_and_grey(pictures, least):
    small = {name: greys(draw(svg, 56), 28) for name, svg in pictures.items()}
    for one, other in itertools.combinations(small, 2):
        assert mean_difference(small[one], small[other]) > least, (one, other)


@pytest.mark.parametrize(
    ("written", "item"),
    [
        ("PINGPONG BALL", "Ping-pong ball"),
        (" paperclip ", "Paper clip"),
        ("Sea‑shell", "Seashell"),
        ("Die", "Dice"),
        ("a spool", "Cotton reel"),
        ("Clothes pin", "Clothes peg"),
        ("Checkers", "Draughts piece"),
        ("shell", "Seashell"),
        ("The Foot", "Foot"),
        ("Dominoes", "Domino"),
    ],
)
def test_an_item_is_known_however_it_is_written(written, item):
    assert item_svg(written) == ITEMS[item]


@pytest.mark.parametrize(
    "name",
    ["Monkey wrench", "Green cube", "Акула", "🧦🧦", "", "\ud800", "../icons/tick", "<script>"],
)
def test_any_other_name_gets_a_patch_with_a_plain_light_middle(name):
    assert not has_picture(name)
    middle = greys(draw(item_svg(name), 200).subsurface(64, 64, 72, 72), 72)
    assert min(middle) == max(middle) > 240


def test_patches_vary_with_the_name_but_not_with_its_case():
    assert item_svg("Toy car") == item_svg("toy-CAR")
    assert len({item_svg(f"Thing {number}") for number in range(40)}) >= 25
