"""From the source to each language's `.po`, and from that to what the game loads."""

import json
from collections.abc import Iterator
from gettext import c2py
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from sockgame.text import ENGLISH
from sockgame.words.languages import LOCALES, NAMES

CODES = tuple(code for code in NAMES if code != ENGLISH.code)
_SOURCE = LOCALES.parents[1]
_METHODS = [("**.py", "python"), ("**.js", "javascript")]
_KEYWORDS = {"tr": (1,), "trc": ((1, "c"), 2), "trn": (1, 2)}
_HEADING = "# Model-translated, and not checked by a native speaker. See docs/languages.md."


def in_the_source() -> Catalog:
    found = Catalog()
    extracted = extract_from_dir(
        _SOURCE, _METHODS, keywords=_KEYWORDS, comment_tags=["Translators:"]
    )
    for file, line, message, comments, context in extracted:
        found.add(message, None, [(file, line)], auto_comments=comments, context=context)
    return found


def saved(code: str) -> Catalog:
    if not (path := LOCALES / f"{code}.po").exists():
        return Catalog(code, project="sockgame", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def brought_up_to_date(catalogue: Catalog, source: Catalog) -> Catalog:
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.header_comment = _HEADING
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}  # `faults` checks placeholders.
    return catalogue


def files(catalogue: Catalog) -> dict[Path, bytes]:
    """The catalogue itself, its compiled form, and the part that the phones' pages need."""
    po, mo = BytesIO(), BytesIO()
    write_po(
        po, catalogue, width=100, sort_by_file=True, include_lineno=False, ignore_obsolete=True
    )
    write_mo(mo, catalogue)
    on_pages = {
        "\x04".join(filter(None, (message.context, _forms(message.id)[0]))): _forms(message.string)
        for message in _messages(catalogue)
        if any(file.endswith(".js") for file, _ in message.locations)
        and all(_forms(message.string))
    }
    # Any language's plural of a number depends on no more than its last two digits.
    forms = list(map(c2py(catalogue.plural_expr), range(200)))
    pages = json.dumps({"forms": forms, "messages": on_pages}, ensure_ascii=False, sort_keys=True)
    made = {"po": po.getvalue(), "mo": mo.getvalue(), "json": pages.encode() + b"\n"}
    return {LOCALES / f"{catalogue.locale}.{suffix}": data for suffix, data in made.items()}


def faults(catalogue: Catalog) -> Iterator[str]:
    """Of a catalogue that has just been brought up to date."""
    yield from (f"Stale: {message.id!r}" for message in catalogue.obsolete.values())
    for message in _messages(catalogue):
        wanted = _placeholders(_forms(message.id)[-1])
        # "One point" need not show its number.
        optional = {("count", "")} if message.pluralizable else set()
        if message.fuzzy or not all(_forms(message.string)):
            yield f"Missing: {message.id!r}"
        elif any((_placeholders(form) ^ wanted) - optional for form in _forms(message.string)):
            yield f"Wrong placeholders: {message.id!r}"


def _messages(catalogue: Catalog) -> Iterator[Message]:
    return (message for message in catalogue if message.id)


def _forms(text: object) -> list[str]:
    return list(text) if isinstance(text, list | tuple) else [str(text or "")]


def _placeholders(form: str) -> set[tuple[str, str | None]]:
    try:
        return {(name, spec) for _, name, spec, _ in Formatter().parse(form) if name is not None}
    except ValueError as error:
        return {(str(error), None)}
