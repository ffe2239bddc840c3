"""Messages that can be said in any language.

A `Text` is a string that holds its English, and remembers the message and values that made it. So
code, logs, stored data and `--json` never see another language. Only an edge (the screen, the
paper, the voice, a phone's connection) asks for one, through `words.languages`.

Any string operation on a `Text` gives plain English. Put texts together with placeholders,
`joined` or `listed`. A plain string, such as a player's name, is never translated.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Self


class Language:
    """English, in which the messages are written. Other languages look them up."""

    code = "en"

    def message(self, context: str | None, english: str) -> str:
        return english

    def plural(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def fill(self, message: str, values: dict[str, object]) -> str:
        return message.format_map(values)

    def say(self, text: str) -> str:
        return text.say_in(self) if isinstance(text, Text) else text


ENGLISH = Language()


class Text(str):
    """English to the program, and any language to a person."""

    say_in: Callable[[Language], str]

    def __new__(cls, say_in: Callable[[Language], str]) -> Self:
        text = super().__new__(cls, say_in(ENGLISH))
        text.say_in = say_in
        return text

    def __str__(self) -> str:
        return self  # So that an error's message stays a `Text`.

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return str, (english(self),)

    def format(self, *_: object, **values: object) -> Text:
        """Fill in a message that was kept in a table."""
        return Text(lambda language: _filled(self.say_in(language), values, language))


def tr(message: str, /, **values: object) -> Text:
    """One whole message, such as `tr("{name} found it!", name=name)`."""
    return trc(None, message, **values)


def trc(context: str | None, message: str, /, **values: object) -> Text:
    """A message whose English could mean two things. The context tells a translator which."""
    if not values:
        return Text(lambda language: language.message(context, message))
    return Text(lambda language: _filled(language.message(context, message), values, language))


def trn(one: str, many: str, count: int, /, **values: object) -> Text:
    """A message that depends on a number, which is its `{count}`."""
    values = {"count": count, **values}
    return Text(lambda language: _filled(language.plural(one, many, count), values, language))


def joined(separator: str, parts: Iterable[str]) -> Text:
    """For whole sentences, or the entries of a line. Never for the parts of a sentence."""
    kept = tuple(parts)
    return Text(lambda language: language.say(separator).join(map(language.say, kept)))


def sentences(*parts: str) -> Text:
    """Whole sentences that have no full stops yet, such as a cause and its remedy."""
    return joined("", (joined(". ", parts), "."))


def listed(parts: Iterable[str]) -> str:
    """Such as "Ann, Bo and Cy"."""
    *others, last = tuple(parts) or ("",)
    return tr("{others} and {last}", others=joined(", ", others), last=last) if others else last


def altered(text: str, alter: Callable[[str], str]) -> Text:
    """Such as a text that is shortened, in whichever language it is said."""
    return Text(lambda language: alter(language.say(text)))


def number(value: float, spec: str = ",") -> Text:
    """With the language's own decimal and thousands marks. `spec` is Python's, such as ".2f"."""
    marks = {ord("."): trc("decimal mark", "."), ord(","): trc("thousands mark", ",")}
    return Text(
        lambda language: format(value, spec).translate(
            {mark: language.say(own) for mark, own in marks.items()}
        )
    )


def english(text: Any) -> str:
    """The `enc_hook` for whatever is stored, as msgspec takes no subclass of `str`."""
    if not isinstance(text, Text):
        raise NotImplementedError
    return str.__str__(text)


def _filled(message: str, values: dict[str, object], language: Language) -> str:
    return language.fill(
        message,
        {
            name: language.say(str(value)) if isinstance(value, str | Exception) else value
            for name, value in values.items()
        },
    )
