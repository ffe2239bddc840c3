"""Reads JSON that was edited by hand or cut short, and notes each slip with its line.

The libraries that repair JSON give no lines, and pass off a value that was cut short as whole.
"""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

_TOKEN = re.compile(
    r"""(?P<newline>\n) | (?P<comment>(?://|\#).*) | (?P<mark>[][{}:,])
    | (?P<quoted>"(?:[^"\\\n]|\\.)*+" | '[^'\n]*+' | “[^“”\n]*+”)
    | (?P<bare>\S(?:(?!\s(?://|[\#"]))[^][{}:,\n])*+)""",
    re.VERBOSE,
)
_DEEPEST = 20
_WORDS = {"true": True, "false": False, "null": None, "none": None}


class Slip(NamedTuple):
    line: int
    what: str


@dataclass
class Node:
    value: "dict[str, Node] | list[Node] | object"
    line: int
    cut_short: bool = False

    def plain(self) -> object:
        if isinstance(self.value, dict):
            return {name: node.plain() for name, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


class _Token(NamedTuple):
    mark: str  # Empty for a name or a value.
    value: object
    line: int


def read_members(text: str) -> tuple[dict[str, Node], list[Slip]]:
    """Whatever can be made out of a JSON object."""
    reader = _Reader(text)
    return reader.read(), reader.slips


class _Reader:
    def __init__(self, text: str) -> None:
        self.slips: list[Slip] = []
        self._line = 1  # Of the token taken last.
        self._tokens = deque(self._scan(re.sub(r"\r\n?", "\n", text)))

    def read(self) -> dict[str, Node]:
        members: dict[str, Node] = {}
        if not self._take_mark("{"):
            self._slip("it should begin with {" if self._tokens else "it is empty")
            while self._tokens and not self._at_name():
                self._take()
        self._read_members(members)
        while self._tokens:
            self._slip("a bracket is out of place")
            self._take_mark("]")
            self._take_mark(",")
            self._read_members(members)
        return members

    def _scan(self, text: str) -> Iterator[_Token]:
        line = 1
        for found in _TOKEN.finditer(text):
            if found.lastgroup == "newline":
                line += 1
            elif found.lastgroup == "comment":
                self.slips.append(Slip(line, "it cannot hold comments"))
            elif found.lastgroup == "mark":
                yield _Token(found[0], None, line)
            elif found.lastgroup == "quoted" or found.end() < len(text):  # 28 may be half of 288.
                yield _Token("", self._scalar(found[0].strip(), line), line)
            else:
                self.slips.append(Slip(line, "it ends too soon"))

    def _scalar(self, word: str, line: int) -> object:
        try:
            return msgspec.json.decode(word)
        except msgspec.DecodeError:
            if word.lower() in _WORDS:
                self.slips.append(Slip(line, "write true, false or null in small letters"))
                return _WORDS[word.lower()]
            self.slips.append(Slip(line, 'words need "plain quotes" at both ends'))
            return word.strip("\"'“”")

    def _read_value(self, depth: int) -> Node:
        token = self._take()
        if depth > _DEEPEST:
            self._slip("it has too many brackets")
            self._tokens.clear()
        if token.mark == "{":
            members: dict[str, Node] = {}
            self._read_members(members, depth + 1)
            return Node(members, token.line, cut_short=not self._tokens)
        if token.mark == "[":
            entries = [self._read_value(depth + 1) for _ in self._each_entry("]")]
            return Node(entries, token.line, cut_short=not self._tokens)
        return Node(token.value, token.line)

    def _read_members(self, members: dict[str, Node], depth: int = 0) -> None:
        for _ in self._each_entry("}"):
            name = self._read_value(depth)
            if not self._take_mark(":"):
                self._slip("a colon is missing")
                if not self._tokens or self._tokens[0].line != name.line:
                    continue
            if not self._tokens or self._tokens[0].mark in (",", ":", "}", "]") or self._at_name():
                self._slip("a value is missing")
            elif isinstance(name.value, str):
                members[name.value] = self._read_value(depth)

    def _each_entry(self, closer: str) -> Iterator[None]:
        """Stops at the start of each entry, and deals with the commas and the closing bracket."""
        first = True
        while True:
            commas = 0
            while self._take_mark(","):
                commas += 1
            if not self._tokens:
                return self._slip("it ends too soon")
            mark = self._tokens[0].mark
            if commas > (not first and mark != closer):
                self._slip("a comma too many")
            if self._take_mark(closer):
                return None
            if mark in ("}", "]") or (closer == "]" and self._at_name()):
                return self._slip(f"a {closer} is missing")
            if not (commas or first):
                self._slip("a comma is missing")
            first = False
            yield

    def _at_name(self) -> bool:
        return len(self._tokens) > 1 and not self._tokens[0].mark and self._tokens[1].mark == ":"

    def _take(self) -> _Token:
        self._line = self._tokens[0].line
        return self._tokens.popleft()

    def _take_mark(self, mark: str) -> bool:
        return bool(self._tokens and self._tokens[0].mark == mark and self._take())

    def _slip(self, what: str) -> None:
        if not self.slips or self.slips[-1].line != self._line:  # One slip leads to another.
            self.slips.append(Slip(self._line, what))
