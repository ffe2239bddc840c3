"""The home screen, the menus and the rig, in German and in a language that is a third longer."""

import errno
import os
import re
from contextlib import closing
from random import Random
from unittest.mock import Mock

import pytest

from sockgame.devices.controls import Action
from sockgame.devices.rig_file import RigError, SpinnerSection, read_rig_file
from sockgame.devices.simulated.wheel import Build
from sockgame.devices.simulated.workbench import Workbench
from sockgame.rules.default_names import ITEM_NAMES, TEAM_NAMES
from sockgame.rules.game import Summary
from sockgame.rules.names import quoted, shortened
from sockgame.store.calibration import open_calibrations
from sockgame.store.home import reason
from sockgame.store.recording import TOURNAMENT_TAG_PREFIX, SavedGame
from sockgame.table.phone_bridge import Status
from sockgame.tv.home import HomeScene
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.menus.controls import ControlsScene
from sockgame.tv.menus.history import HistoryScene
from sockgame.tv.menus.how_to_play import HowToPlayScene
from sockgame.tv.phones.scene import PhonesScene
from sockgame.tv.rig.calibration import CalibrationScene
from sockgame.tv.rig.wiring import WiringScene
from sockgame.tv.saved_games import score_of, when
from sockgame.words.emoji import initial_of
from sockgame.words.languages import room, said
from tests.support.panel import RED, Panel
from tests.support.pseudo_language import PseudoLanguage
from tests.support.saved_games import SavedMatch, SavedRace


def look(tv):
    untidy = tv.untidy()
    assert untidy + [w.text for w in tv.window.canvas.writings if w.text.endswith("…")] == []


def look_at_every_row(tv):
    while True:
        look(tv)
        if tv.act(Action.NO, hands=None).scene.menu.index == 0:
            return


@pytest.fixture(params=["de", "longer"])
def abroad(request, tv):
    room.choose("de")
    if request.param == "longer":
        room.language = PseudoLanguage()
    return tv


def test_the_home_screen_and_its_menus_hold_their_words(abroad):
    tv, hardware = abroad, abroad.host.hardware
    look_at_every_row(tv.open(HomeScene(tv.ui, tv.services)))
    look(tv.press("escape"))
    tv.ui.settings.change(pad_buttons={"button-1": "pad 1 button 12"})
    look_at_every_row(tv.open(ControlsScene(tv.ui, hardware)))
    tv.ui.hands = "keyboard"
    tv.open(HowToPlayScene(tv.ui, hardware))
    for _ in range(4):
        look(tv)
        tv.press("space")


def test_history_tells_of_a_race_and_a_match_with_nothing_left_in_english(abroad):
    tv, journal = abroad, abroad.host.journal
    SavedMatch(journal).find_in(2, 0).find_in(3, 0)
    race = SavedRace(journal).set_off().wait(900).foul(1)
    while race.match.run.lanes[0].found < race.match.run.lanes[0].length - 1:
        race.wait(1_500).pass_on(0)
    race.finish(0).wait(2_000)
    history = HistoryScene(tv.ui, tv.host, tv.tournaments)
    look_at_every_row(tv.open(history))
    for game in history.rows():
        game.on_select()
        look_at_every_row(tv)
        shown = " ".join(said(row.label) + said(row.note) for row in tv.scene.rows())
        assert not re.search(r"\b(Red|Blue|found|Frozen)\b", shown)
        tv.press("escape")


def test_the_phones_screen_holds_its_words(abroad):
    tv, origins = abroad, ("http://192.168.100.200:7625", "http://sockgame.local:7625")
    status = Status("on", origins, typed_address="192.168.100.200:7625", typed_code="12345678")
    tv.host.phone_bridge.switch = Mock(status=status)
    look_at_every_row(tv.open(PhonesScene(tv.ui, tv.host.phone_bridge)))
    for label in ("Show the referee", "Show the buttons", "Revoke", "Show the overlay"):
        look(tv.choose(label))
        tv.press("escape")


def test_the_wiring_test_holds_its_advice(abroad, home):
    tv = abroad
    with closing(Panel(home, tv=tv, rig_file='[spinner]\nkind = "motor"')) as panel:
        tv.open(WiringScene(tv.ui, tv.host.hardware, tv.library))
        panel.wait(1)
        look_at_every_row(tv)
        panel.chatter(RED, ms=1_500)
        look(tv)


def test_calibrating_holds_its_words(abroad, tmp_path):
    tv, calibrations = abroad, open_calibrations(tmp_path)
    bench = Workbench(SpinnerSection(kind="hand"), Build(), tv.clock, Random(2), calibrations)
    tv.open(Dialog(tv.ui, "")).open(CalibrationScene(tv.ui, tv.library, bench.fitted))
    for turns in (4.1, -1.1):
        look(tv)
        for _ in range(20):
            bench.wheel.turn_by(turns / 20)
            tv.wait(ms=40)
    look(tv)
    assert tv.scene.menu.chosen.label == "It is on the line"


@pytest.mark.parametrize(("typed", "kept"), [("", "Rot"), ("Red", "Red")])
def test_a_default_name_is_offered_translated_and_stays_the_default_if_left(tv, typed, kept):
    room.choose("de")
    answers = []
    tv.open(Dialog(tv.ui, "")).open(TextEntry(tv.ui, "", answers.append, TEAM_NAMES[0]))
    assert tv.sees("Rot")
    tv.type(typed)
    assert answers == ["Red"] and said(answers[0]) == kept


def test_a_default_name_is_still_translated_once_shortened_or_quoted():
    room.choose("de")
    key = next(name for name in ITEM_NAMES if name == "Key")
    forms = quoted(key), shortened(key, 5), initial_of(key), quoted("Key")
    assert [said(form) for form in forms] == ["„Schlüssel“", "Schl…", "S", "„Key“"]


def test_history_translates_dates_and_default_teams_but_not_a_tournaments():
    room.choose("de")
    summary = Summary(("Red", "Blue"), (3, 1), None, False)
    game = SavedGame("1", "match", "2026-03-04T19:05:00", summary)
    drawn = SavedGame("2", "match", "", summary, f"{TOURNAMENT_TAG_PREFIX}cup")
    assert (when(game), said(when(game))) == ("4 Mar 2026, 19:05", "4. März 2026, 19:05")
    assert [said(score_of(each)) for each in (game, drawn)] == ["Rot 3 – 1 Blau", "Red 3 – 1 Blue"]


def test_a_full_disk_and_a_mistake_in_the_rig_file_are_explained_in_german(tmp_path):
    room.choose("de")
    full = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    assert said(reason(full)) == "kein Speicherplatz mehr frei"
    (path := tmp_path / "rig.toml").write_text("[gpio]\nenabled = 3")
    with pytest.raises(RigError) as refusal:
        read_rig_file(path)
    told = "rig.toml: gpio.enabled darf nicht 3 sein. Gib true oder false an."
    assert said(str(refusal.value)) == told
