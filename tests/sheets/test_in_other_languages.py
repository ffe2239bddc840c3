"""Lists, pictures, sets and paper in German, Spanish and French."""

import pytest

from sockgame.art.item_gallery import find_drawings
from sockgame.art.items import drawing_for
from sockgame.errors import SockGameError
from sockgame.rules.race_list import RaceLists
from sockgame.rules.wheel import DEFAULT_ITEMS, Item
from sockgame.sheets.face_pdf import face_pdf
from sockgame.sheets.item_paper import checklist_pdf
from sockgame.sheets.list_preview import ListPreview
from sockgame.sheets.lists.model import PLAYERS, TEAMS
from sockgame.sheets.race_pdf import race_pdf
from sockgame.store.item_sets import DEFAULT_SET, ItemSets
from sockgame.web.photo_sets import PhotoSets, Remove, Rename, drawings
from sockgame.words.languages import language_named, room, said
from tests.support.lists import names, opened, read
from tests.support.pages import pdf_pages


@pytest.mark.parametrize(
    "headings",
    ["Gegenstand;Anzahl;Punkte", "Objeto;Cantidad;Puntos", "Nom de l’objet;Quantité;Valeur"],
)
def test_items_are_read_under_headings_in_any_of_the_languages(headings):
    found = read(f"{headings}\nKorken;4;2\nLöffel;4;3 Punkte")
    assert [(e.name, e.points) for e in found.entries] == [("Korken", 2), ("Löffel", 3)]
    assert not found.notices


@pytest.mark.parametrize(
    "text",
    [
        "Mannschaft;Spieler\nEulen;Ann und Bo\nFüchse;Cy, Di",
        "Mannschaftsname;Spieler 1;Spieler 2\nEulen;Ann;Bo\nFüchse;Cy;Di",
        "Spieler;Mannschaft\nAnn;Eulen\nBo;Eulen\nCy;Füchse\nDi;Füchse",
        "Nombre del equipo;Jugadores\nEulen;Ann y Bo\nFüchse;Cy, Di",
        "Jugador;Equipo\nAnn;Eulen\nBo;Eulen\nCy;Füchse\nDi;Füchse",
        "Équipe;Capitaine;Joueuse 2\nEulen;Ann;Bo\nFüchse;Cy;Di",
    ],
)
def test_so_are_teams(text):
    found = [(e.name, *e.players) for e in read(text, TEAMS).entries]
    assert found == [("Eulen", "Ann", "Bo"), ("Füchse", "Cy", "Di")]


@pytest.mark.parametrize("headings", ["Name;Vorname", "Nom;Prénom", "Apellidos;Nombre"])
def test_so_is_a_class_register(headings):
    assert names(f"{headings}\nLee;Ann\nRay;Bo", PLAYERS) == ["Ann Lee", "Bo Ray"]


def test_a_lists_notices_and_problems_are_translated_whole():
    room.choose("de")
    assert list(map(said, read("Korken\nLöffel\nKorken").notices)) == [
        "„Korken“ steht doppelt da (Zeilen 1 und 3) und zählt einmal"
    ]
    problem = ListPreview(opened("Objet;Points\nClé;beaucoup\nDé;1")).problem
    assert language_named("es").say(problem).startswith("La fila 2 da a «Clé»")


@pytest.mark.parametrize(
    ("language", "name", "drawing"),
    [
        ("de", "ein Löffel", "openmoji:1F944"),
        ("de", "Büroklammer", "drawing:paper-clip"),
        ("de", "Spoon", "openmoji:1F944"),
        ("de", "Tee", None),
        ("es", "Pie", "drawing:foot"),
        ("en", "Pie", "openmoji:1F967"),
        ("fr", "L’ours en peluche", "openmoji:1F9F8"),
    ],
)
def test_an_own_item_gets_the_drawing_of_its_name_in_the_rooms_language(language, name, drawing):
    room.choose(language)
    assert drawing_for(name) == drawing


def test_drawings_are_searched_and_browsed_in_the_language_of_whoever_asks():
    french = language_named("fr")
    assert french.say(find_drawings("la cuillere", french)[0].name) == "Cuillère"
    assert "Vache" in [
        french.say(each["name"]) for each in drawings("", "Animaux", french)["found"]
    ]


def test_a_saved_copy_of_the_default_set_is_edited_by_its_translated_names(tv, home):
    german, phone = language_named("de"), PhotoSets(tv.library)
    tv.library.sets.save("Flur", [*DEFAULT_ITEMS[:20], Item("Spoon")])
    phone.change(Remove("Flur", "Murmel"), german)
    phone.change(Rename("Flur", "Flummi", "Gummiball"), german)
    with pytest.raises(SockGameError, match="already"):
        phone.change(Rename("Flur", "Spoon", "Korken"), german)
    kept = [german.say(item.name) for item in ItemSets(home).items_of("Flur")]
    assert kept[:3] == ["Fuß", "Tischtennisball", "Gummiball"] and kept[-1] == "Spoon"


def test_paper_names_each_default_item_in_both_languages():
    room.choose("de", "es")
    lists = RaceLists("Default", DEFAULT_ITEMS, players=30, teams=2, heat_count=1, seed=1)
    for pages in (
        pdf_pages(race_pdf(lists, "a4", None).pdf)[-2:],
        pdf_pages(checklist_pdf(DEFAULT_SET, 2, "a4", None).pdf),
        pdf_pages(face_pdf(DEFAULT_SET, 180, "a4", None).pdf),
    ):
        text = "".join(pages).replace(" ", "")  # Turned words come out a letter at a time.
        assert "Murmel" in text and "Canica" in text and "Marble" not in text
