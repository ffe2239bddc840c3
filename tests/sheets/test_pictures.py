import io
from random import Random

import pytest
from PIL import Image, ImageOps

from sockgame.errors import SockGameError
from sockgame.rules.wheel import Item
from sockgame.sheets.item_paper import checklist_pdf
from sockgame.sheets.pictures import kept_png, picture_png
from sockgame.store.item_sets import ItemSet
from tests.support.pages import pdf_pages
from tests.support.photos import CAMERA_HEIC, STREET, camera_jpeg


def kept(path):
    return Image.open(io.BytesIO(picture_png(path)))


@pytest.mark.parametrize("photo", [camera_jpeg(), CAMERA_HEIC], ids=["jpeg", "heic"])
def test_a_phones_photo_is_upright_and_without_its_place(photo):
    png = kept_png(photo)
    assert STREET in photo and STREET not in png
    image = Image.open(io.BytesIO(png))
    assert image.size == (64, 128) and image.info == {}
    assert image.getpixel((32, 9)) == pytest.approx((255, 0, 0, 255), abs=9)


@pytest.mark.parametrize("orientation", range(10))
def test_a_photo_is_shrunk_and_turned_whichever_way_it_says(orientation):
    photo = camera_jpeg((2000, 1000), orientation=orientation)
    ours = Image.open(io.BytesIO(kept_png(photo))).convert("RGB")
    pillows = ImageOps.exif_transpose(Image.open(io.BytesIO(photo)))
    assert max(ours.size) == 768 and (ours.width > ours.height) == (pillows.width > pillows.height)
    assert ours.getpixel((9, 9)) == pytest.approx(pillows.getpixel((9, 9)), abs=9)


def test_where_heic_cannot_be_read_the_refusal_says_so(monkeypatch):
    monkeypatch.setattr("sockgame.sheets.pictures._heif_is_readable", lambda: False)
    with pytest.raises(SockGameError, match="cannot read HEIC"):
        kept_png(CAMERA_HEIC)


@pytest.mark.parametrize(
    ("mode", "colour", "name"),
    [
        ("L", 128, "a.png"), ("I;16", 32768, "a.png"), ("CMYK", (0, 0, 0, 127), "a.jpg"),
        ("RGB", "grey", "a.webp"), ("RGB", "grey", "a.gif"), ("RGB", "grey", "a.bmp"),
        ("RGB", "grey", "a.tiff"),
    ],
)  # fmt: skip
def test_grey_is_grey_in_every_format(tmp_path, mode, colour, name):
    Image.new(mode, (9, 9), colour).save(tmp_path / name)
    assert kept(tmp_path / name).getpixel((4, 4)) == pytest.approx((128, 128, 128, 255), abs=3)


def test_what_is_not_a_usable_picture_is_refused_with_a_remedy(tmp_path):
    Image.new("1", (9000, 9000)).save(tmp_path / "vast.png")
    (tmp_path / "photo.heic").write_bytes(b"\0\0\0\x18ftypheic")
    for name, why in (
        ("vast.png", "smaller"),
        ("photo.heic", "JPEG"),
        ("gone.png", "cannot be read"),
    ):
        with pytest.raises(SockGameError, match=f"{name}.*{why}"):
            picture_png(tmp_path / name)


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "webp", "bmp", "tiff", "avif", "heic"])
def test_a_damaged_picture_is_read_or_refused(tmp_path, suffix):
    random, path = Random(suffix), tmp_path / f"a.{suffix}"
    if suffix == "heic":
        path.write_bytes(CAMERA_HEIC)
    else:
        Image.radial_gradient("L").resize((24, 24)).convert("RGB").save(path)
    whole = path.read_bytes()
    for _ in range(25):
        data = bytearray(whole)
        data[random.randrange(min(200, len(data)))] = random.randrange(256)
        path.write_bytes(data[: random.choice([len(data), random.randrange(len(data))])])
        try:
            assert kept(path).mode == "RGBA"
        except SockGameError as refusal:
            assert path.name in str(refusal)


@pytest.mark.parametrize(
    ("item", "images", "credited"),
    [
        (Item("Ladle"), 0, False),
        (Item("Cork"), 1, False),
        (Item("Spoon"), 1, True),
        (Item("Ladle", picture="openmoji:1F944"), 1, True),
    ],
)
def test_paper_shows_an_items_drawing_and_credits_openmoji_where_it_is_used(item, images, credited):
    pdf = checklist_pdf(ItemSet("Shed", (item, Item("Whatsit"))), 2, "a4", None).pdf
    assert pdf.count(b"/SMask ") == images
    assert ("OpenMoji" in pdf_pages(pdf)[0]) == credited
