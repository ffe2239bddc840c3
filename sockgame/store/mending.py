"""Rescues what it can from a damaged saved file.

Each field, and each entry of a field that is a list or a table, is kept or dropped whole: half of
a calibration, a deck or an item set would be worse than none.
"""

import re
from difflib import get_close_matches
from typing import Any, Generic, TypeVar

import msgspec

from sockgame.store.loose_json import Node, Slip, read_members

ValueT = TypeVar("ValueT", bound=msgspec.Struct)

_PLAIN_WORDS = (
    (r", got .*", ""),
    (r"^Invalid enum value", "cannot be"),
    (r"^Object missing required field", "is missing a"),
    (r"^Object contains unknown field", "cannot have"),
    (r"^Expected `str` matching.*", "is not in the right form"),
    (r"^Expected", "must be"),
    (r"`int( \| null)?`", "a whole number"),
    (r"`float( \| null)?`", "a number"),
    (r"`bool`", "true or false"),
    (r"`str( \| null)?`", "text"),
    (r"`array`", "a [list]"),
    (r"`object( \| null)?`", "in {braces}"),
    (r"<=", "up to"),
    (r">=", "from"),
    (r"`", ""),
)


class Mended(Generic[ValueT]):
    """`slips` has the ones that lost something first. With none, the text was sound."""

    def __init__(self, text: str, default: ValueT) -> None:
        self._kind = type(default)
        self._losses: list[Slip] = []
        members, slips = read_members(text)
        self.version = members["version"].value if "version" in members else 1
        if type(self.version) is not int:
            slips.append(Slip(members["version"].line, "version must be a whole number"))
        fields = msgspec.json.decode(msgspec.json.encode(default))
        absent = [name for name in fields if name not in members]
        for name, node in members.items():
            # Any other unknown name may be a later release's.
            if name not in fields and (meant := get_close_matches(name.lower(), absent, 1)):
                slips.append(Slip(node.line, f"{name} was taken for {meant[0]}"))
                name = meant[0]
            if name in fields:
                fields[name] = self._kept(name, node, fields[name])
        self.value = self._converted(fields)
        try:
            msgspec.convert({name: node.plain() for name, node in members.items()}, self._kind)
        except msgspec.ValidationError as error:
            if not self._losses:  # Such as a number in quotes, which is understood all the same.
                name = str(error).rpartition("`$.")[2].rstrip("`")
                line = members[re.split(r"\W", name)[0]].line
                slips.append(Slip(line, _in_plain_words(name, error)))
        self.slips = [*self._losses, *sorted(slips, key=lambda slip: slip.line)]

    def _kept(self, name: str, node: Node, usual: Any) -> object:
        if isinstance(usual, dict) and isinstance(node.value, dict):
            members = node.value.items()
            return {k: n.plain() for k, n in members if self._fits(name, n, {k: n.plain()})}
        if isinstance(usual, list) and isinstance(node.value, list):
            if not usual:
                return [n.plain() for n in node.value if self._fits(name, n, [n.plain()])]
            # A list with entries by default, such as the teams, has a place for each.
            for place, entry in enumerate(node.value[: len(usual) + 1]):
                tried = [*usual[:place], entry.plain(), *usual[place + 1 :]]
                usual = tried if self._fits(name, entry, tried) else usual
            return usual
        return node.plain() if self._fits(name, node, node.plain()) else usual

    def _fits(self, name: str, node: Node, value: object) -> bool:
        if node.cut_short:
            return False
        try:
            self._converted({name: value})
        except msgspec.ValidationError as error:
            self._losses.append(Slip(node.line, _in_plain_words(name, error)))
            return False
        return True

    def _converted(self, fields: dict[str, object]) -> ValueT:
        return msgspec.convert(fields, self._kind, strict=False)


def _in_plain_words(name: str, error: msgspec.ValidationError) -> str:
    words, _, place = str(error).partition(" - at `$.")
    for pattern, plain in _PLAIN_WORDS:
        words = re.sub(pattern, plain, words)
    # The line says which entry it is, so the path's last name is enough.
    *_, last = re.findall(r"[a-z_]+", f"{name} {place}")
    return f"{last} {words[:1].lower()}{words[1:60]}"
