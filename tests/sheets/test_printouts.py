"""What comes out of the printer, measured on poppler's rendering of it."""

import io
import math
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageOps

from sockgame.art.box import Box
from sockgame.errors import SockGameError
from sockgame.rules.race_list import RaceLists
from sockgame.rules.wheel import Item, lay_wheel
from sockgame.sheets.face_pdf import face_pdf
from sockgame.sheets.item_paper import checklist_pdf
from sockgame.sheets.paper import Paper
from sockgame.sheets.race_pdf import race_pdf
from sockgame.store.item_sets import DEFAULT_SET, ItemSet, ItemSets
from tests.support.pages import page_image, pdf_pages, pdf_words
from tests.support.programs import need

LONG = "The little brass key that opens the cupboard under the stairs " * 3
HARD = ItemSet(
    "Hard", tuple(map(Item, ("Crème egg", "Напёрсток", LONG.strip(), "W" * 200, "{nb}")))
)


def numbered(count):
    return ItemSet("Many", tuple(Item(f"Thing{n:03}") for n in range(count)))


def grey_picture(home, grey):
    png = io.BytesIO()
    Image.new("L", (50, 50), grey).save(png, "PNG")
    return ItemSets(home).keep_picture(png.getvalue())


def boxed(text, box, size_pt=30):
    paper = Paper("Test")
    paper.new_page()
    paper.text(box, text, size_pt, style="title")
    return paper


@pytest.mark.parametrize(
    "name",
    ["Crème", "Łyżka", "Напёрсток", "靴下ゲーム", "양말", "Ǎnh Ọlá Nguyễn Ştefan", "{nb} **a**"],
)
def test_any_script_prints_as_itself(name):
    need("fc-match")
    paper = boxed(name, Box(10, 10, 180, 20))
    assert (pdf_pages(paper.printout().pdf), paper.unprintable) == ([name], set())


def test_hebrew_runs_from_the_right():
    need("fc-match")
    (words,) = pdf_words(boxed("א ב", Box(10, 10, 180, 20)).printout().pdf)
    lefts = {word: left for word, left, *_ in words}
    assert lefts["א"] > lefts["ב"]


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("א ב found it!", "ב א found it!"),
        ("א 3 - 2 ב", "א 3 - 2 ב"),
        ("م ن 12 wins", "12 ن م wins"),
    ],
)
def test_a_right_to_left_name_does_not_turn_its_sentence_round(line, from_the_left):
    need("fc-match")
    (words,) = pdf_words(boxed(line, Box(10, 10, 180, 20)).printout().pdf)
    assert [word[0] for word in sorted(words, key=lambda word: word[1])] == from_the_left.split()


def ink_width(text):
    paper = boxed(text, Box(10, 10, 180, 20))
    assert not paper.unprintable
    left, _, right, _ = ImageOps.invert(page_image(paper.printout().pdf)).getbbox()
    return right - left


def test_arabic_joins_up_even_with_its_vowels():
    need("fc-match")
    assert ink_width("مُحَمَّد") == pytest.approx(ink_width("محمد"), abs=2)
    assert ink_width("سسس") < 0.9 * ink_width("س\u200cس\u200cس")


@pytest.mark.parametrize("emoji", ["🦊", "❤️", "👨‍👩‍👧"])
def test_an_emoji_prints_as_one_picture_with_no_system_fonts(emoji, monkeypatch):
    monkeypatch.setattr("sockgame.sheets.paper.system_fonts_for", lambda *_, **__: ())
    assert 25 < ink_width(emoji) < 55


def test_more_emoji_print_than_one_font_of_a_pdf_holds():
    many = "".join(chr(0x1F400 + n) for n in (*range(254), 256, 257))
    (page,) = pdf_pages(boxed(many, Box(10, 10, 180, 250), 12).printout().pdf)
    assert page.replace(" ", "") == many


def test_characters_with_nothing_to_see_are_left_out():
    paper = boxed("\u200d Ann\u200e \ufe0f\u200c", Box(10, 10, 180, 20))
    assert ([page.strip() for page in pdf_pages(paper.printout().pdf)], paper.unprintable) == (
        ["Ann"],
        set(),
    )


def test_with_no_shaper_hebrew_is_told_of_and_not_printed_backwards(monkeypatch):
    monkeypatch.setattr("sockgame.sheets.paper._CAN_SHAPE", False)
    assert boxed("Key אב", Box(10, 10, 180, 20)).unprintable == {"א", "ב"}


def test_a_letter_that_no_font_has_is_told_of():
    items = ItemSet("Odd", (Item("Cork"), Item("Key \U0010fffd")))
    printout = checklist_pdf(items, 2, "a4", None)
    assert "Key ?" in pdf_pages(printout.pdf)[0]
    assert "No font on this computer" in printout.notices[0]


@pytest.mark.parametrize("text", [LONG, "W" * 200, "靴" * 200], ids=["words", "word", "letters"])
@pytest.mark.parametrize("box", [Box(50, 50, 60, 20), Box(50, 50, 15, 5)])
def test_long_text_stays_in_its_box(text, box):
    left, top, right, bottom = ImageOps.invert(
        page_image(boxed(text, box).printout().pdf)
    ).getbbox()
    assert box.x - 0.5 <= left / 4 and right / 4 <= box.right + 0.5
    assert box.y - 0.5 <= top / 4 and bottom / 4 <= box.bottom + 0.5


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_four_teams_of_six_are_five_pages_in_large_type(size):
    lists = RaceLists("Default", DEFAULT_SET.items, players=6, teams=4, heat_count=1, seed=9)
    referee, *teams = pdf_words(race_pdf(lists, size, None).pdf)
    assert len(teams) == 4
    assert [word for word, *_ in referee].count("•") == 6 + 1  # And one in the key to them.
    assert next(bottom - top for word, _, top, _, bottom in teams[0] if word == "Domino") > 12


@pytest.mark.parametrize(
    ("item_set", "players"), [(HARD, 5), (numbered(45), 45)], ids=["hard", "45"]
)
def test_no_words_overlap_or_leave_the_page(item_set, players):
    lists = RaceLists(item_set.name, item_set.items, players, teams=2, heat_count=1, seed=3)
    for words in pdf_words(race_pdf(lists, "letter", None).pdf):
        assert all(
            left > 10 and right < 206 and bottom < 270 for _, left, _, right, bottom in words
        )
        for (one, *a), (other, *b) in combinations(words, 2):
            across, down = (min(a[n + 2], b[n + 2]) - max(a[n], b[n]) for n in (0, 1))
            assert across < 0.3 or down < 0.8, (one, other)


def test_a_long_list_runs_over_pages_with_nothing_lost():
    lists = RaceLists("Many", numbered(45).items, players=45, teams=2, heat_count=1, seed=3)
    pages = " ".join(p for p in pdf_pages(race_pdf(lists, "a4", None).pdf) if "Team 2 The" in p)
    assert [word for word in pages.split() if word.startswith("Thing")] == [
        entry.item.name for entry in lists.draw()[0]
    ]


def test_a_pdf_of_thousands_of_lines_is_refused():
    with pytest.raises(SockGameError, match="fewer heats"):
        race_pdf(RaceLists("Default", DEFAULT_SET.items, 30, 4, 100, 1), "a4", None)


def test_a_users_picture_is_printed_and_a_damaged_one_is_passed_over(home):
    damaged = ItemSets(home).keep_picture(b"?")
    items = Item("Cork", picture=grey_picture(home, 77)), Item("Key", picture=damaged)
    page = page_image(checklist_pdf(ItemSet("Ours", items), 2, "a4", home).pdf)
    assert page.histogram()[77] > (12 * 4) ** 2


@pytest.mark.parametrize("count", [2, 30, 47])
def test_the_face_has_each_item_where_a_spinner_expects_it(home, count):
    """Each item's picture is a grey of its own, looked for in the middle of its space."""
    items = tuple(
        Item(str(grey), picture=grey_picture(home, grey)) for grey in range(50, 50 + 3 * count, 3)
    )
    page = page_image(face_pdf(ItemSet("Greys", items), 180, "a4", home).pdf)
    wheel, centre_mm, radius_mm = lay_wheel(items), 10 + 1 + 90, 80
    for index, space in enumerate(wheel):
        angle = (index + 0.5) / len(wheel) * math.tau
        x, y = centre_mm + radius_mm * math.sin(angle), centre_mm - radius_mm * math.cos(angle)
        if space.special != "wrong-handed":
            assert page.getpixel((x * 4, y * 4)) == pytest.approx(int(space.item or 255), abs=1)


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_the_pieces_join_into_a_face_of_the_size_asked_for(size):
    pdf, tile_px, edge_px, lap_px = face_pdf(DEFAULT_SET, 280, size, None).pdf, 141 * 4, 40, 28
    pages = [page_image(pdf, number) for number in (1, 2, 3, 4)]
    whole = Image.new("L", (2 * tile_px, 2 * tile_px))
    for index, page in enumerate(pages):
        piece = page.crop((edge_px, edge_px, edge_px + tile_px, edge_px + tile_px))
        whole.paste(piece, (index % 2 * tile_px, index // 2 * tile_px))
    for degrees in range(10, 180, 20):  # Clear of the marks along the joins.
        if degrees != 90:
            turned = whole.rotate(degrees, fillcolor=255).crop(
                (0, tile_px, 2 * tile_px, tile_px + 1)
            )
            left, _, right, _ = turned.point(lambda grey: 255 * (grey < 128)).getbbox()
            assert (right - left) / 4 == pytest.approx(280, abs=0.75)

    def strip(page, top_px):
        return page.crop((edge_px, top_px + 4, edge_px + tile_px - 4, top_px + lap_px))

    # What is glued over is what it is glued over with.
    difference = ImageChops.difference(strip(pages[0], edge_px + tile_px), strip(pages[2], edge_px))
    assert sum(difference.histogram()[128:]) < difference.width * difference.height / 200


def test_a_crowded_face_suggests_a_larger_one():
    assert "400 mm" in face_pdf(numbered(200), 180, "a4", None).notices[0]
    assert face_pdf(DEFAULT_SET, 180, "a4", None).notices == ()
