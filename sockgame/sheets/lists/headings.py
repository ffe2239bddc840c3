"""The words that say what a column or a line is. All of the reader's vocabulary is here."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from sockgame.sheets.lists.cells import NUMBER_WORDS
from sockgame.sheets.lists.model import ITEMS, PLAYERS, TEAMS, ListKind
from sockgame.words.alphabet import unaccented


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SUBJECT = {
    ITEMS: _words(
        "item items object objects thing things objet objets article articles gegenstand "
        "gegenstande objekt objekte artikel objeto objetos articulo oggetto oggetti voorwerp "
        "articulos cosa cosas ding dinge sachen "
        "voorwerpen przedmiot przedmioty foremal предмет предметы 物品 アイテム"
    ),
    TEAMS: _words(
        "team teams equipe equipes equipo equipos mannschaft mannschaften squadra squadre ploeg "
        "druzyna lag команда команды 队伍 チーム"
    ),
    PLAYERS: _words(
        "learner learners schuler schulerin schulerinnen eleve eleves alumno alumnos alumna "
        "alumnas leerling"
    ),
}
_LIKE_THE_SUBJECT = {
    ITEMS: _words("bring brings bringing brought toy toys"),
    TEAMS: _words("house group squad side table colour color"),
    PLAYERS: _words(""),
}
_NAME = _words(
    "name names namen nom noms nombre nombres nome naam namn navn nazwa название имя 名称 名前"
)
_DESCRIPTION = _words(
    "description label title bezeichnung equipment contents stuff supplies materials resources"
)
_POINTS = _words(
    "points point pts pt score value worth punkte punkt puntos punti pontos punten punkty poang "
    "punto wert valor valeur очки баллы 分数"
)
_CAPTAIN = _words("captain captains leader skipper kapitan kapitanin capitan capitana capitaine")
_ONE_PLAYER = _words(
    "player member pupil student child participant teammate partner person joueur jugador игрок "
    "joueuse jugadora spielerin mitglied miembro membre"
)
_PLAYERS = _words(
    "players members pupils students children participants teammates roster lineup people kids "
    "others joueurs spieler jugadores giocatori spelers игроки spielerinnen mitglieder "
    "teilnehmer jugadoras miembros integrantes participantes joueuses membres"
)
_OTHER = _words(
    "no nr num number id row index order rank seed seeding qty quantity count amount note notes "
    "comment comments remarks email mail phone mobile contact date timestamp class school club "
    "age colour color size category type location where room picture image photo price cost code "
    "paid packed many anzahl notiz notizen menge nummer bemerkung cantidad numero notas "
    "quantite remarques"
)
_GROUP = _words(
    "class classe klasse klas clase form group reg homeroom family team gruppe grupo "
    "groupe mannschaft equipo equipe"
)
_NOT_THE_PLAYER = _words("parent parents guardian carer teacher mother father gender sex dob birth")
_FILLER = _words(
    "a all are de del der des du e find for full game in is l la list my of our per please race "
    "s sock socks the to what who your enter d address"
)
_TITLE = _words(
    "list lists sock class year grade party night club export report christmas liste lista"
)
_TITLE_OF = {
    ITEMS: _words("items objects things gegenstande objetos objets"),
    TEAMS: _words(
        "teams tournament cup league entries entrants signups mannschaften turnier "
        "equipos torneo equipes tournoi"
    ),
    PLAYERS: _words("register roll roster pupils students players spieler jugadores joueurs"),
}
_SECTION = re.compile(
    r"(group|pool|division|league|year|class|grade|round|heat|tier) \w{1,3}\b.*|.*\b(teams|list)"
    r"|confirmed|maybes?|waiting|reserves?|(un)?paid|north|south|east|west|juniors?|seniors?"
    r"|adults|kids|morning|afternoon|evening|\w{3,6}day",
    re.I,
)
_COLOURS = _words("red blue green yellow orange purple pink black white gold silver")
_CHAT = re.compile(
    r"[\W_]*((ok(ay)?|yes|yep|no|thanks|thank you|thx|ta|cheers|lol|(ha)+|great|nice|cool|done"
    r"|hi|hello|me too|sounds good|see you|good luck|all|everyone)\b[\W_]*)*",
    re.I,
)
_PRONOUNS = _words("i we us me my our you im ill")
_FIRST_NAME_BESIDE_NAME = _words("vorname prenom")
_FIRST_NAMES = ("first name", "firstname", "forename", "given name", *_FIRST_NAME_BESIDE_NAME)
_SURNAMES = (
    "last name", "lastname", "surname", "family name", "nachname", "familienname", "apellido",
    "apellidos", "nom famille",
)  # fmt: skip
_PLAIN = {  # Less any final s.
    ITEMS: _words("item gegenstand gegenstande objeto objet"),
    TEAMS: _words("team mannschaft mannschaften equipo equipe"),
    PLAYERS: _words("player spieler jugador jugadore joueur"),
}
_MADE_UP_HEADING = re.compile(r"(col(umn|onne)?|field|spalte|unnamed:) ?\d+|v1|0", re.I)


class Role(Enum):
    """What a heading says that its column holds. The first five may be the names, in that order."""

    SUBJECT = auto()  # "Item", "Team name"
    LIKE_THE_SUBJECT = auto()  # "House", "Team colour"
    NAME = auto()
    DESCRIPTION = auto()
    FIRST_NAME = auto()
    SURNAME = auto()
    CAPTAIN = auto()
    ONE_PLAYER = auto()
    PLAYERS = auto()
    POINTS = auto()
    GROUP = auto()
    OTHER = auto()


PEOPLE = (Role.CAPTAIN, Role.ONE_PLAYER, Role.PLAYERS)


def known_role(heading: str, kind: ListKind) -> Role | None:
    """None unless every word is one that headings use: "Team 1" and "Wild Things" are names."""
    words, people = _heading_words(heading), _CAPTAIN | _ONE_PLAYER | _PLAYERS
    if words & people:
        words = {w for w in words if not w.isdigit()} - {"first", "other", *NUMBER_WORDS}
    known = _SUBJECT[kind] | _NAME | _DESCRIPTION | _POINTS | _OTHER | people | {"called"}
    known |= _GROUP | _NOT_THE_PLAYER if kind is PLAYERS else frozenset()
    role = role_of(heading, kind)
    return role if words <= known or role in (Role.FIRST_NAME, Role.SURNAME) else None


def role_of(heading: str, kind: ListKind) -> Role | None:
    """For a cell that is known to be a heading, however wordy: "What is your team called?"."""
    if heading.strip() in ("#", "№", "N°", "Nº"):
        return Role.OTHER
    words = _heading_words(heading)
    person = words - _ONE_PLAYER - {"legal", "preferred"}
    if frozenset(person) in map(_words, _FIRST_NAMES):
        return Role.FIRST_NAME
    if frozenset(person) in map(_words, _SURNAMES):
        return Role.SURNAME
    if kind is PLAYERS and words & (_GROUP | _NOT_THE_PLAYER):
        return Role.OTHER if words - _GROUP - _NAME else Role.GROUP
    alike = _LIKE_THE_SUBJECT[kind]
    for role, vocabulary in (
        (Role.POINTS, _POINTS), (Role.OTHER, _OTHER - alike), (Role.CAPTAIN, _CAPTAIN),
        (Role.PLAYERS, _PLAYERS), (Role.ONE_PLAYER, _ONE_PLAYER), (Role.DESCRIPTION, _DESCRIPTION),
        (Role.LIKE_THE_SUBJECT, alike if kind is TEAMS else frozenset()),
        (Role.SUBJECT, _SUBJECT[kind] | alike), (Role.NAME, _NAME),
    ):  # fmt: skip
        if words & vocabulary:
            if kind is PLAYERS and role in (Role.PLAYERS, Role.ONE_PLAYER):
                return Role.SUBJECT
            asks_who = kind is TEAMS and role is Role.SUBJECT and _split(heading)[0] == "who"
            return Role.PLAYERS if asks_who else role
    return Role.PLAYERS if kind is TEAMS and _split(heading)[:1] == ["who"] else None


def makes_name_a_surname(heading: str) -> bool:
    """Beside "Vorname" or "Prénom", a column headed "Name" or "Nom" has the surnames."""
    return not _FIRST_NAME_BESIDE_NAME.isdisjoint(_split(heading))


def is_plain_heading(cell: str, kind: ListKind) -> bool:
    """Unlike "Label" or "Thing", which could be in a sock."""
    plain = unaccented(cell[:200]).rstrip("s:")
    return plain in _PLAIN[kind] or plain in ("name", "nom", "nombre", f"{kind.subject} name")


def is_title(text: str, kind: ListKind, *, set_apart: bool) -> bool:
    """A line that stands apart from the list needs less to show for it."""
    words = _split(text)
    if len(set(words)) < 2:
        return False
    if kind is ITEMS and (text.endswith("?") or words[0] == "what"):
        return True
    if set_apart:
        return any(w in _TITLE | _TITLE_OF[kind] or re.fullmatch(r"20\d\d", w) for w in words)
    names_the_game = set(words) <= _FILLER and bool({"list", "game", "race"} & set(words))
    return names_the_game or not {f"{kind.subject}s", "objects", "entries"}.isdisjoint(words)


def is_section(text: str) -> bool:
    """Such as "Group A", which has teams below it, not players."""
    return bool(_SECTION.fullmatch(text.rstrip(":：")))


def is_made_up_heading(text: str) -> bool:
    return bool(_MADE_UP_HEADING.fullmatch(text))


def is_remark(text: str) -> bool:
    """Unlike "Who Socked It?", whose capitals make it a name."""
    words = text.split()
    in_a_sentence = sum(word[0].islower() for word in words) * 2 >= len(words)
    wordy = text.endswith(("?", "!")) or len(words) > 5
    return bool(_CHAT.fullmatch(text[:100])) or (wordy and in_a_sentence)


def is_speech(text: str) -> bool:
    return not _PRONOUNS.isdisjoint(_split(text))


def sound_like_teams(names: Sequence[str]) -> bool:
    """Rather than people. This only ever decides whether to ask."""

    def sounds_so(words: list[str]) -> bool:
        telling = not (_COLOURS | {"the", "team", "fc", "united", "sock"}).isdisjoint(words)
        return telling or any(
            re.fullmatch(r"(?!james|charles)\w{2,}[^aiosu]s", w) for w in words[-1:]
        )

    return sum(sounds_so(_split(name)) for name in names[:50]) * 3 > len(names[:50]) * 2


def _heading_words(heading: str) -> set[str]:
    if len(heading) > 120:
        return set()
    heading = re.sub(r"\(.*?\)|\[.*?\]", " ", heading)
    heading = re.sub(r"(?<=[a-z])(?=[A-Z\d])|(?i:(?<=item)|(?<=team))(?i:(?=name))", " ", heading)
    words = _split(re.sub(r"(?i)(mannschaft|spieler|gegenstand)s?(?=name)", r"\1 ", heading))
    # "Team A" and "Team Socks" are names, though "a" and "socks" say nothing in longer headings.
    is_name = (
        "team" in words and set(words) - _FILLER == {"team"} and not {"your", "what"} & set(words)
    )
    return set(words) if is_name else set(words) - _FILLER


def _split(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unaccented(text[:200]))
