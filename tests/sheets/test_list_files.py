"""Lists in any usual encoding, and files that are not lists."""

import pytest

from sockgame.sheets.lists.model import ITEMS, ListError
from tests.support.lists import read
from tests.support.programs import run, run_json

WESTERN = ["Crème egg", "Café spoon", "Würfel", "Piñata"]


@pytest.mark.parametrize(
    ("encoding", "listed"),
    [
        *((e, WESTERN) for e in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        *((e, WESTERN) for e in ("cp1252", "mac_roman", "cp850")),
        *((e, ["Cork", "Crème egg"]) for e in ("cp1252", "mac_roman")),
        ("cp1252", ["Crème egg", "Käse", "Piñata", "Smørrebrød"]),
        ("cp1251", ["пробка", "ключ", "монета"]),
        ("cp1252", ["Grandma’s thimble", "£1 coin", "“Lucky” penny – old", "Œuf", "½p"]),
        ("cp1252", ["Maçã", "Coração", "Größe", "Smörgås", "Ægg", "Dé à coudre"]),
        ("mac_roman", ["Cork", "Grandma’s thimble", "Café"]),
        ("cp1250", ["Łyżka", "Guzik", "Piłka", "Książka"]),
        ("cp1250", ["Klíč", "Lžička", "Řetěz", "Míček"]),
        ("cp1254", ["Kaşık", "Düğme", "Anahtar", "Yüzük"]),
        ("cp1251", ["Пробка", "Ключ", "Монета", "Напёрсток"]),
        ("koi8_r", ["Пробка", "Ключ", "Монета", "Напёрсток"]),
        ("cp866", ["Пробка", "Ключ", "Монета", "Напёрсток"]),
        ("cp1253", ["Φελλός", "Κλειδί", "Νόμισμα", "Ζάρι"]),
        ("cp1255", ["פקק", "מפתח", "מטבע", "קובייה"]),
        ("cp1256", ["مفتاح", "عملة", "كرة", "خاتم"]),
        ("cp932", ["コルク", "かぎ", "消しゴム", "ビー玉"]),
        ("gb18030", ["钥匙", "硬币", "橡皮", "骰子"]),
        ("cp950", ["鑰匙", "硬幣", "橡皮", "骰子"]),
        ("cp949", ["열쇠", "동전", "지우개", "주사위"]),
        ("utf-16-le", ["一本", "Ключ", "Cork"]),
    ],
)
def test_any_usual_encoding(tmp_path, encoding, listed):
    path = tmp_path / "list.txt"
    path.write_bytes("\r\n".join(listed).encode(encoding))
    found = read(path, ITEMS)
    assert [entry.name for entry in found.entries] == listed
    assert bool(found.notices) != encoding.startswith(("utf", "cp1252"))


@pytest.mark.parametrize(
    "data",
    [
        "Crème egg\nCafé".encode().decode("cp1252").encode(),
        "Crème egg\n".encode("utf-8-sig") + "Café\n\x1a".encode("utf-8-sig"),
        "Crème egg\nCafé\n\0\0\0\0".encode(),
    ],
)
def test_a_file_that_has_been_through_two_programs(tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    entries = read(tmp_path / "list", ITEMS).entries
    assert [entry.name for entry in entries] == ["Crème egg", "Café"]


@pytest.mark.parametrize(
    ("data", "remedy"),
    [
        (b"", "no items"),
        (b" \n,,\n", "no items"),
        (b"Item,Points\n", "no items"),
        (b"Item,Points\n,1\n,2\n", "no items"),
        (b"Our list\n\nNo.,Item,Points\n", "no items"),
        (b"Points\n1\n2\n", "no items"),
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1\\ansi Cork}", "plain text"),
        (b"<html><table><tr><td>Cork", "web page"),
        (b'{"sockgame": 1}', "JSON is not a list"),
        (bytes(range(256)), "not text"),
        ("Cork\nKey".encode("utf-16")[:-1], "cut short"),
        (b"Cork\n" + b"x" * 201, "row 2 has a name of over 200"),
        (b"Cork\n" * 5001, "over 5,000 rows"),
        (b"x," * 200_000, "100,000 cells"),
        ((b"x" * 300 + b"\n") * 4000, "over 1 MiB of text"),
        (b"x" * (10 * 2**20 + 1), "over 10 MiB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_a_list_is_refused_by_name(tmp_path, data, remedy):
    (tmp_path / "things.csv").write_bytes(data)
    with pytest.raises(ListError, match=f"things.csv: .*{remedy}"):
        read(tmp_path / "things.csv", ITEMS)


def test_an_encoding_that_is_guessed_wrongly_can_be_named(tmp_path):
    (path := tmp_path / "bag.txt").write_bytes("Cork\n£1 coin".encode("cp1252"))
    assert "--encoding" in run("items", "show", path).stderr
    assert run_json("items", "show", path, "--encoding", "cp1252")["items"][1]["item"] == "£1 coin"
    for wrong in ("utf-8", "klingon", "hex"):
        refused = run("items", "show", path, "--encoding", wrong)
        assert refused.exit_code == 2 and wrong in refused.stderr
