"""Each phone in its own language, and pages that hold longer words."""

import json
import re

import pytest
from babel.messages.extract import extract_from_dir
from playwright.sync_api import expect

from sockgame.rules.default_names import ITEM_NAMES
from sockgame.rules.inputs import NOW, Spin
from sockgame.rules.options import Team
from sockgame.rules.wheel import Space, lay_wheel
from sockgame.store.settings import DEFAULT_TEAMS
from sockgame.tournament.plan import Plan
from sockgame.web import site
from sockgame.words.languages import language_named, room
from tests.support.phones import awkward, broken_words, eventually, tap
from tests.support.programs import ROOT
from tests.support.pseudo_language import PseudoLanguage

SMALL_PHONE = {"width": 320, "height": 568}
FOOT = ITEM_NAMES[0]


@pytest.fixture
def made_up(monkeypatch, tmp_path):
    """The room's language, which a Japanese phone therefore gets."""
    language = PseudoLanguage()
    language.code = "eo"
    keywords = {"tr": (1,), "trc": ((1, "c"), 2), "trn": (1, 2)}
    found = extract_from_dir(ROOT / "sockgame/web/static", [("**.js", "javascript")], {}, keywords)
    messages = {}
    for _, _, english, _, context in found:
        forms = [english] if isinstance(english, str) else english
        key = "\x04".join(filter(None, (context, forms[0])))
        messages[key] = [language.message(context, form) for form in forms]
    catalogue = {"messages": messages, "forms": [int(count != 1) for count in range(200)]}
    (tmp_path / "eo.json").write_text(json.dumps(catalogue))
    monkeypatch.setattr(site, "LOCALES", tmp_path)
    monkeypatch.setattr(room, "language", language)
    return language


def test_phones_watch_one_match_each_in_its_own_language_or_else_the_rooms(
    station, handset, monkeypatch
):
    monkeypatch.setattr(room, "language", language_named("es"))
    station.wheel = (Space(FOOT),) * 3
    table = station.put_on(station.setup((DEFAULT_TEAMS[0], Team("Key"))))
    wanted = {
        "de-AT": ("Rot", "Fuß", "Auf großem Bildschirm zeigen"),
        "fr-FR": ("Rouge", "Pied", "Afficher sur grand écran"),
        "en-GB": ("Red", "Foot", "Show on a big screen"),
        "ja-JP": ("Rojo", "Pie", "Ver en una pantalla grande"),
    }
    pages = {locale: handset(station.link("spectator"), locale=locale) for locale in wanted}
    for locale, (team, _, link) in wanted.items():
        expect(pages[locale].locator(".who b")).to_have_text([team, "Key"])
        expect(pages[locale].get_by_role("link")).to_have_text(link)
    table.submit(Spin(NOW, 0), None)
    for locale, (_, item, _) in wanted.items():
        expect(pages[locale].locator(".stage h1")).to_have_text(item)
    expect(handset(station.link("overlay"), locale="de-DE").locator(".ticker b")).to_have_text(
        "Pie"
    )


def test_a_chosen_language_outlasts_a_reload_and_a_default_team_is_stored_in_english(
    station, handset
):
    page = handset(station.link("referee").replace("#", "?language=de#"))
    tap(page, "Tische")
    page.reload()
    tap(page, "Neue Partie auf diesem Handy")
    expect(page.get_by_label("Team 1")).to_have_value("Rot")
    page.get_by_label("Team 2").fill("Grün")
    tap(page, "Partie starten")
    expect(page.locator(".who b")).to_have_text(["Rot", "Grün"])
    french = handset(station.link("spectator"), locale="fr-FR")
    expect(french.locator(".who b")).to_have_text(["Rouge", "Grün"])
    tap(page, "Drehen")
    page.locator(".spinning").wait_for()
    station.clock.skip(3)
    (saved,) = eventually(station.journal.games)
    assert saved.summary.teams == ("Red", "Grün")


def test_the_pages_hold_a_long_language_on_the_smallest_phone(station, handset, made_up):
    found = set()

    def open_page(role):
        return handset(station.link(role), viewport=SMALL_PHONE, locale="ja-JP")

    def look(page, shown):
        page.locator(shown).first.wait_for()
        found.update(awkward(page) + broken_words(page))
        # Every made-up word has an accent, and these are the users' own.
        plain = re.findall(r"\b[A-Za-z]*[aeiou][A-Za-z]*\b", page.inner_text("#page"))
        found.update(set(plain) - {"Cup", "Owls", "Foxes", "Hares", "Elks"})

    def after(page, english, shown, context=None):
        tap(page, made_up.message(context, english))
        look(page, shown)

    station.wheel = lay_wheel()
    table = station.put_on(station.setup(DEFAULT_TEAMS, buttons="slap"))
    table.submit(Spin(NOW, 3), None)
    referee, spectator, buttons = map(open_page, ("referee", "spectator", "buttons"))
    look(buttons, "button.team")
    after(buttons, "Both teams", ".blocks")
    look(referee, ".controls")
    after(referee, "Pick the item", ".items")
    tap(referee, made_up.say(ITEM_NAMES[1]))
    look(referee, ".stage.call")
    look(spectator, ".stage.call")
    after(referee, "More", ".sheet")
    referee.go_back()
    after(referee, "Share", ".qr", "tab")
    after(referee, "Tables", "button.big", "tab")

    teams = tuple(map(Team, ("Owls", "Foxes", "Hares", "Elks")))
    station.tournaments.create(Plan("Cup", teams, "swiss")).result()
    after(referee, "Tournament", ".pairing", "tab")
    after(referee, "Enter the result", ".score")
    referee.go_back()
    after(referee, "More", ".sheet")
    referee.go_back()
    after(referee, "Standings", ".ranking")
    spectator.get_by_role("combobox").select_option("Owls")
    after(spectator, "Matches", ".folding")
    assert not found, sorted(found)
