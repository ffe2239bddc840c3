from typing import get_args

import pytest

from sockgame.tournament.facts import Fact, OutcomeKind, RefusalKind
from sockgame.words.tournament_facts import fact_text
from tests.support.tournaments import Clipboard


@pytest.mark.parametrize("kind", get_args(OutcomeKind) + get_args(RefusalKind))
def test_every_outcome_and_refusal_has_a_sentence(kind):
    match = Clipboard("knockout", 2).matches()[0]
    text = fact_text(Fact(kind, "Owls", match, "Cup", format="groups", score=(11, 7)))
    assert " " in text and "None" not in text


def test_braces_in_a_name_are_only_braces():
    assert Clipboard("knockout", ["{team}", "{"]).withdraw("{").startswith("{ withdrew.")
