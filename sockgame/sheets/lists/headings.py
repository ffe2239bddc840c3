"""What a column's heading says that it holds, and which lines are titles."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

from sockgame.sheets.lists.model import ListKind


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ITEMS = ListKind(
    "item",
    _words(
        "item items object objects thing things objet objets article articles gegenstand "
        "gegenstande objekt objekte artikel objeto objetos articulo oggetto oggetti voorwerp "
        "voorwerpen przedmiot przedmioty foremal предмет предметы 物品 アイテム"
    ),
    has_points=True,
)
TEAMS = ListKind(
    "team",
    _words(
        "team teams equipe equipes equipo equipos mannschaft mannschaften squadra squadre ploeg "
        "druzyna lag команда команды 队伍 チーム"
    ),
    has_players=True,
)

_NAME = _words("name names nom noms nombre nome naam namn navn nazwa название имя 名称 名前")
_DESCRIPTION = _words(
    "description label title bezeichnung equipment contents stuff supplies materials resources"
)
_POINTS = _words(
    "points point pts pt score value worth punkte punkt puntos punti pontos punten punkty poang "
    "очки баллы 分数"
)
_PLAYERS = _words(
    "player players member members pupil pupils student students child children captain "
    "participant participants teammate teammates partner roster joueur joueurs spieler jugador "
    "jugadores giocatori spelers игрок игроки"
)
_OTHER = _words(
    "no nr num number id row index order rank seed seeding qty quantity count amount note notes "
    "comment comments remarks email mail phone contact date timestamp class school club age "
    "colour color size category type location where room picture image photo price cost code "
    "paid packed anzahl notiz notizen"
)
_FILLER = _words(
    "a all are de del der des du e find for full game in is l la list my of our per please race "
    "s sock socks the to what who your enter d address"
)
_TITLE = _words("list lists sock class year grade party night club export report christmas")
_TEAMS_TITLE = _words("teams tournament cup league entries")
_ITEMS_TITLE = _words("items objects things")
_HEADING_HINTS = _words(
    "list what which who bring brings hide find needed kit bag toys prizes group groups house "
    "houses squad squads entrant entrants entries"
)
_MADE_UP_HEADING = re.compile(r"(column|col|field|spalte|colonne|unnamed:) ?\d+|v1|table 1", re.I)


class Role(Enum):
    """What a heading says that its column holds."""

    SUBJECT = auto()  # "Item", "Team name"
    NAME = auto()  # "Name", which is the subject only if nothing else is.
    DESCRIPTION = auto()  # Likewise, after "Name".
    FIRST_NAME = auto()
    SURNAME = auto()
    POINTS = auto()
    PLAYERS = auto()
    OTHER = auto()


def role_of(heading: str, kind: ListKind) -> Role | None:
    """None unless every word is one that headings use: "Team 1" and "Wild Things" are names."""
    if heading.strip() in ("#", "№", "N°", "Nº"):
        return Role.OTHER
    words = _heading_words(heading)
    bare = {word for word in words if not word.isdigit()}
    if bare & _PLAYERS and bare <= _PLAYERS | _NAME | kind.headings | {"first"}:
        return Role.PLAYERS
    if words in ({"first", "name"}, {"firstname"}, {"forename"}, {"given", "name"}):
        return Role.FIRST_NAME
    if words in ({"last", "name"}, {"lastname"}, {"surname"}, {"family", "name"}):
        return Role.SURNAME
    known = kind.headings | _NAME | _DESCRIPTION | _POINTS | _PLAYERS | _OTHER
    if not words or not words <= known:
        return None
    for role, vocabulary in (
        (Role.POINTS, _POINTS), (Role.OTHER, _OTHER), (Role.DESCRIPTION, _DESCRIPTION),
        (Role.SUBJECT, kind.headings), (Role.NAME, _NAME),
    ):  # fmt: skip
        if words & vocabulary:
            return role
    return None


def is_title(text: str, kind: ListKind, *, set_apart: bool) -> bool:
    """A line that stands apart from the list needs less to show for it."""
    if text.endswith((":", "：")) or (text.endswith("?") and not kind.has_players):
        return True
    words = set(_split(text))
    its_own = _TEAMS_TITLE if kind.has_players else _ITEMS_TITLE
    if len(words) < 2:
        return False
    if set_apart:
        return bool(words & (_TITLE | its_own)) or any(re.fullmatch(r"20\d\d", w) for w in words)
    names_the_game = words - _FILLER == set() and bool(words & {"list", "game", "race"})
    return names_the_game or f"{kind.noun}s" in words


def may_be_heading(first: str, rest: Sequence[str], kind: ListKind) -> bool:
    """Too little to leave a name out for, but enough to ask the user to look."""

    def hints(name: str) -> bool:
        headings = kind.headings | _NAME | _DESCRIPTION | _HEADING_HINTS
        return not headings.isdisjoint(_split(name)) or bool(_MADE_UP_HEADING.fullmatch(name))

    signs = (hints, str.isupper, str.isdigit, lambda name: "_" in name)
    return any(sign(first) and not any(map(sign, rest)) for sign in signs)


def _heading_words(heading: str) -> set[str]:
    if len(heading) > 80:
        return set()
    heading = re.sub(r"\(.*?\)|\[.*?\]", " ", heading)
    heading = re.sub(r"(?<=[a-z])(?=[A-Z\d])|(?i:(?<=item)|(?<=team))(?i:(?=name))", " ", heading)
    words = _split(heading)
    # "Team A" and "The A Team" are names, though "a" and "the" say nothing in longer headings.
    is_name = "team" in words and set(words) <= {"team", "the", "a", "d", "e", "l", "s"}
    return set(words) if is_name else set(words) - _FILLER


def _split(text: str) -> list[str]:
    plain = "".join(
        c for c in unicodedata.normalize("NFKD", text[:200]) if not "\u0300" <= c <= "\u036f"
    )
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain).casefold())
