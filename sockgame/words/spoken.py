"""What a match and a race both say aloud, and how a sentence is made ready for a voice."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sockgame.rules.default_names import ItemName
from sockgame.rules.game import Contest
from sockgame.rules.match.state import Phase
from sockgame.rules.match.transitions import Match
from sockgame.rules.names import name_key
from sockgame.rules.race.report import position_of
from sockgame.rules.race.state import RacePhase
from sockgame.rules.race.transitions import Race
from sockgame.rules.race_list import ListEntry
from sockgame.rules.wheel import Item
from sockgame.text import Language, Text, joined, tr, trc, trn
from sockgame.words.contest import searchers_text
from sockgame.words.languages import room

SaidAs = Mapping[str, str]  # From the `name_key` of a name, to a spelling that sounds right.

SPIN_AGAIN = tr("Spin again.")
START_AGAIN = tr("Start again.")
WRONG_HANDED = tr("Wrong handed! Spin again.")
# "Find the Grandma’s ring" would be wrong.
_HAS_ITS_ARTICLE = re.compile(r"(an?|the|my|your|our|\S+['’]s) ", re.IGNORECASE)


class Phrase(NamedTuple):
    """Words for one voice."""

    words: str
    language: str


class _Call(Text):
    """The sentence that names an item, which is said in the second language too."""

    item_name: str


def spoken_wait(game: Contest, teams: Sequence[int]) -> str:
    return tr("{who}, wait for the bell.", who=searchers_text(game, teams))


def spoken_free_choice(who: str) -> str:
    return tr("Free choice! {who} picks.", who=who)


def spoken_call(item: Item, *, wrong_handed: bool, points: int = 1) -> str:
    """In a sentence, since a word alone is over before the ear has found the voice."""
    if _HAS_ITS_ARTICLE.match(item.name):
        sentence = tr("Find {item}!", item=item.name)
    else:
        sentence = tr("Find the {item}!", item=item.name)
    return _calling(sentence, item, wrong_handed, points)


def spoken_entry(entry: ListEntry) -> str:
    """As a race's list is spun, when nobody is to look for it yet."""
    return _calling(trc("spoken", "{name}!", name=entry.item.name), entry.item, entry.wrong_handed)


def spoken_lane_call(race: Race, team: int, entry: ListEntry) -> str:
    call = spoken_call(entry.item, wrong_handed=entry.wrong_handed)
    name = trc("spoken", "{name}!", name=race.names[team])
    return joined(" ", (name, call)) if len(race.names) > 1 else call


def present_call(game: Contest) -> str:
    """What is wanted now, to be said again. Nothing during a countdown or a claim."""
    if isinstance(game, Match):
        item, wanted = game.play.item, game.phase in (Phase.CALLED, Phase.SEARCH)
        if item and wanted and not game.claims_up:
            return spoken_call(item, wrong_handed=game.play.wrong_handed, points=item.points)
    elif isinstance(game, Race) and game.phase in (RacePhase.CALLED, RacePhase.RACING):
        lanes = (lane for lane in game.run.lanes if lane.searching)
        entries = {lane.team: game.run.entries[position_of(lane)] for lane in lanes}
        if len(wanted_by_all := set(entries.values())) == 1:
            entry = wanted_by_all.pop()
            return spoken_call(entry.item, wrong_handed=entry.wrong_handed)
        return joined(" ", (spoken_lane_call(game, *each) for each in entries.items()))
    return ""


def respelt(text: str, said_as: SaidAs) -> Text:
    """With each name spelt as it is to be said."""
    return Text(lambda language: _Aloud(language, said_as).say(text))


def calls_in(text: str, language: Language, said_as: SaidAs) -> list[Phrase]:
    """The items that `text` calls, for a room with two languages to hear in this one."""
    heard = _Aloud(language, said_as)
    heard.say(text)
    calls = [call for call in heard.calls if room.also_named(call.item_name)]
    return [Phrase(heard.say(call), language.code) for call in calls]


def phrases_of(text: str, said_as: SaidAs) -> list[Phrase]:
    """All that the room is to hear of `text`."""
    first = Phrase(_Aloud(room.language, said_as).say(text), room.language.code)
    return [first, *(calls_in(text, room.second, said_as) if room.second else ())]


def _calling(sentence: Text, item: Item, wrong_handed: bool, points: int = 1) -> Text:
    call = _Call(sentence.say_in)
    call.item_name = item.name
    parts: list[str] = [call]
    if wrong_handed:
        parts.append(tr("Wrong handed!"))
    if points > 1:
        parts.append(trn("For {count} point!", "For {count} points!", points))
    return joined(" ", parts)


class _Aloud(Language):
    """Only names are respelt, so a player called Will changes no message that has "will" in it."""

    def __init__(self, language: Language, said_as: SaidAs) -> None:
        self.code = language.code
        self.calls: list[_Call] = []
        self._language = language
        self._said_as = said_as

    def message(self, context: str | None, english: str) -> str:
        return self._language.message(context, english)

    def plural(self, one: str, many: str, count: int) -> str:
        return self._language.plural(one, many, count)

    def say(self, text: str) -> str:
        if isinstance(text, _Call):
            self.calls.append(text)
        if isinstance(text, Text) and not isinstance(text, ItemName):
            return text.say_in(self)
        name = self._language.say(text)
        if whole := self._said_as.get(name_key(name)):
            return whole
        if isinstance(text, ItemName):
            return name
        # Such as a team that is named after its players.
        return re.sub(r"\w+", lambda word: self._said_as.get(name_key(word[0]), word[0]), name)
