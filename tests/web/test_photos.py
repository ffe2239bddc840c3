"""Items photographed on a phone: the requests, and the page in Chromium."""

import io
import json
import socket
from contextlib import closing
from http.client import HTTPConnection
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from sockgame.rules.wheel import Item
from sockgame.sheets.pictures import MAX_PICTURE_BYTES
from sockgame.store.item_sets import ItemSets, picture_path
from sockgame.web import limits, photo_routes
from tests.support.phones import PATIENCE_S, awkward, eventually
from tests.support.photos import CAMERA_HEIC, STREET, camera_jpeg

SMALL_PHONE = {"width": 320, "height": 568}
MARKUP = "<img src=x onerror=alert(1)>"


def token(station, role="referee"):
    return station.link(role).partition("#")[2]


def ask(station, path, body=None, *, code=None, **headers):
    headers["authorization"] = f"Bearer {token(station) if code is None else code}"
    with closing(HTTPConnection("127.0.0.1", station.port, timeout=PATIENCE_S)) as connection:
        connection.request("GET" if body is None else "POST", f"/photos/{path}", body, headers)
        response = connection.getresponse()
        return {"status": response.status, **json.loads(response.read())}


def change(station, say, **fields):
    return ask(station, "change", json.dumps({"say": say, "set": "Shed", **fields}))


def add(station, name, photo, **fields):
    picture = ask(station, "photo", photo)["value"]["picture"]
    return change(station, "put", name=name, picture=picture, **fields)


def saved(station, name="Shed"):
    return ItemSets(station.folder).items_of(name)


def picture_files(station):
    return list(station.folder.glob("pictures/*"))


def test_a_set_is_made_photo_by_photo_and_even_its_first_is_saved(station):
    assert not add(station, "Teddy", camera_jpeg())["value"]["playable"]
    assert [item.name for item in saved(station)] == ["Teddy"]
    assert change(station, "use")["error"] == "Add another item first"
    assert add(station, " foot ", CAMERA_HEIC)["value"]["playable"]
    assert [(item.name, item.points) for item in saved(station)] == [("Teddy", 1), ("foot", 2)]
    assert change(station, "use")["value"]["in_use"]
    assert not any(STREET in file.read_bytes() for file in picture_files(station))


def test_a_photo_far_over_a_sockets_allowance_gets_through(station):
    noise = Image.frombytes("RGB", (900, 900), Random(1).randbytes(900 * 900 * 3))
    noise.save(file := io.BytesIO(), "BMP")
    assert file.tell() > 4 * limits.BYTE_BURST
    assert add(station, "Static", file.getvalue())["status"] == 200


def test_only_the_referees_present_code_will_do(station):
    old = token(station)
    station.phones.revoke()
    eventually(lambda: token(station) != old)
    others = [token(station, role) for role in ("spectator", "overlay", "buttons")]
    for code in ("", old, station.status.typed_code, *others):
        assert ask(station, "set", code=code)["status"] == 401
        assert ask(station, "photo", b"", code=code)["status"] == 401
    assert ask(station, "change", '{"say":"put","set":"Shed","name":"Nut"}', code=old)["error"]
    assert saved(station) == ()


def test_what_is_too_big_or_no_picture_is_refused_with_its_reason(station, monkeypatch):
    assert "not a picture" in ask(station, "photo", b"%PDF-1.4")["error"]
    refusal = ask(station, "photo", b"", **{"content-length": str(MAX_PICTURE_BYTES + 1)})
    assert refusal["status"] == 413 and "over 40 MiB" in refusal["error"]
    monkeypatch.setattr(photo_routes, "MAX_PICTURE_BYTES", 100)
    of_no_stated_length = b"65\r\n" + b"x" * 101 + b"\r\n0\r\n\r\n"
    chunked = {"transfer-encoding": "chunked"}
    assert ask(station, "photo", of_no_stated_length, **chunked)["status"] == 413


@pytest.mark.parametrize("ending", ["dropped", "stalled"])
def test_uploads_that_never_finish_leave_nothing_and_block_nobody(station, monkeypatch, ending):
    monkeypatch.setattr(limits, "STALL_S", 0.5)
    head = f"POST /photos/photo HTTP/1.1\r\nhost: a\r\nauthorization: Bearer {token(station)}\r\n"
    phones = [socket.create_connection(("127.0.0.1", station.port), PATIENCE_S) for _ in "123"]
    for phone in phones:
        phone.sendall(f"{head}content-length: 9000\r\n\r\n".encode() + camera_jpeg()[:300])
    for phone in phones:
        with phone:
            assert ending == "dropped" or b"408" in phone.recv(100)
    assert ask(station, "photo", camera_jpeg())["status"] == 200
    assert picture_files(station) == []  # Not even the whole one, until it has a name.


def test_a_request_that_is_sent_twice_counts_once_but_a_name_is_not_taken_by_accident(station):
    for _ in range(2):
        assert add(station, "Teddy", camera_jpeg())["status"] == 200
    before = saved(station)
    assert "already in this set" in add(station, "TEDDY", camera_jpeg(top="green"))["error"]
    assert saved(station) == before and len(before) == 1
    add(station, "TEDDY", camera_jpeg(top="green"), replacing=True)
    assert saved(station)[0].name == "Teddy" and saved(station) != before


@pytest.mark.parametrize(
    ("say", "fields", "why"),
    [
        ("put", {"name": " "}, "needs a name"),
        ("put", {"name": "x" * 61}, "1 to 60"),
        ("put", {"name": "Nut", "picture": "../settings.json"}, "no longer has that photo"),
        ("put", {"name": "Nut", "picture": "openmoji:../LICENSE"}, "no longer has that photo"),
        ("put", {"name": "Nut", "set": "default"}, "cannot be changed"),
        ("put", {"name": 7}, "did not understand"),
        ("rename", {"name": "Cork", "to": "key"}, "already in this set"),
        ("rename", {"name": "Gone", "to": "Here"}, "no longer in this set"),
        ("remove", {"name": "Cork"}, "2 to 200"),
    ],
)
def test_a_bad_change_says_why_and_changes_nothing(station, say, fields, why):
    before = station.library.sets.save("Shed", [Item("Cork"), Item("Key")]).items
    assert why in change(station, say, **fields)["error"]
    assert saved(station) == before


def test_a_phone_starts_on_the_set_that_the_tv_has_open(station):
    assert ask(station, "set")["value"]["name"] == "Our items"
    station.library.open_on_tv = "Attic"
    assert ask(station, "set")["value"]["name"] == "Attic"
    assert ask(station, "set?name=Shed")["value"]["name"] == "Shed"


def shoot(page, open_camera, photo):
    with page.expect_file_chooser() as camera:
        open_camera()
    camera.value.set_files({"name": "image.jpg", "mimeType": "image/jpeg", "buffer": photo})


def tap(page, label):
    return lambda: page.get_by_role("button", name=label, exact=True).tap()


def test_take_a_photo_name_it_next(station, handset):
    station.library.open_on_tv = "Shed"
    page = handset(f"{station.origin}/photos#{token(station)}", viewport=SMALL_PHONE)
    page.on("filechooser", lambda _: None)  # Listening only at the last moment can miss it.
    name, refusal = page.get_by_label("What is it?"), page.locator(".problem")
    shoot(page, tap(page, "Take a photo"), CAMERA_HEIC)
    expect(name).to_be_focused()
    assert awkward(page) == [] and "#" not in page.url
    page.keyboard.type(MARKUP)
    shoot(page, lambda: page.keyboard.press("Enter"), b"no picture")
    expect(refusal).to_contain_text("not a picture")
    expect(name).to_have_value("")
    name.fill("Teddy")
    shoot(page, tap(page, "Take another"), camera_jpeg())
    expect(page.locator("form .photo:not(.sending)")).to_be_visible()

    # The station restarts, and so forgets the photo, between the photo and its name.
    port = station.port
    station.phones.close()
    tap(page, "Done")()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    with closing(type(station)(station.folder, port=port)):
        expect(page.get_by_text("Saved: 2", exact=True)).to_be_visible()
        assert [item.name for item in saved(station)] == [MARKUP, "Teddy"]
        assert all(picture_path(station.folder, item.picture) for item in saved(station))

        shoot(page, tap(page, "Take a photo"), camera_jpeg(top="green"))
        name.fill("teddy")
        tap(page, "Done")()
        expect(refusal).to_contain_text("already in this set")
        tap(page, "Replace its picture")()
        expect(page.get_by_text("Saved: 2", exact=True)).to_be_visible()
        teddy = Image.open(picture_path(station.folder, saved(station)[1].picture))
        assert teddy.getpixel((9, 9))[:3] == pytest.approx((0, 128, 0), abs=9)


def test_a_typed_set_gets_photos_and_drawings_from_the_referees_page(station, handset):
    station.library.sets.save("Shed", [Item("Nut"), Item("Toy car")])
    page = handset(station.link("referee"), viewport=SMALL_PHONE)
    page.on("filechooser", lambda _: None)
    for label in ("Share", "Photograph items", "Sets", "Shed"):
        tap(page, label)()
    expect(page.locator("h1")).to_have_text("Shed")
    shoot(page, tap(page, "Take a photo"), camera_jpeg())
    with page.expect_file_chooser():
        page.locator(".names").get_by_text("Nut").tap()
    for label in ("Toy car", "Pick a drawing"):
        tap(page, label)()
    expect(page.get_by_role("button", name="Racing car")).to_be_visible()
    assert awkward(page) == []
    tap(page, "Automobile")()
    eventually(lambda: saved(station)[1].picture == "openmoji:1F697", lambda: page.title())
    assert picture_path(station.folder, saved(station)[0].picture)
