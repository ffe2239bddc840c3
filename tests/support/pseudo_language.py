"""A language that is a third longer than English, and that notes any text which was not marked."""

import re

from sockgame.text import Language, Text

_ACCENTED = str.maketrans("aeiouAEIOU", "àéîöüÀÉÎÖÜ")
_KEPT_AS_IT_IS = ("date", "decimal mark", "thousands mark")


def _lengthened(english):
    def longer(found):
        word = found[0]
        return word if word[0] == "{" else word.translate(_ACCENTED) + "ñ" * (len(word) // 3)

    return re.sub(r"\{[^}]*\}|[A-Za-z]+", longer, english)


class PseudoLanguage(Language):
    def __init__(self):
        self.unmarked = set()

    def message(self, context, english):
        return english if context in _KEPT_AS_IT_IS else _lengthened(english)

    def plural(self, one, many, count):
        return _lengthened(super().plural(one, many, count))

    def say(self, text):
        # What has been said once, as a line that was wrapped, may come by again.
        if not isinstance(text, Text) and not re.search("[àéîöüÀÉÎÖÜñ]", text):
            self.unmarked.update([text] if re.search("[A-Za-z]{2}", text) else [])
        return super().say(text)
