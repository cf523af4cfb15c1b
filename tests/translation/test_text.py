"""A `Text` is English until it is worded for a reader, however it has travelled."""

import copy
import json
import pickle

import pytest
from django.utils import translation

from games.engine import ContextText, PluralText, Text
from games.engine.text import text_from_json, text_to_json
from games.translation import localize

COMPUTER = Text("the computer")
TAKEN = "Seat %(seat)s is taken by %(who)s."
STEPS = ("%(count)s step by %(who)s", "%(count)s steps by %(who)s")
WORDINGS = [
    (ContextText("building", "Square"), "Square", "«Square»"),
    (Text(TAKEN, seat=1.5, who="A"), "Seat 1.5 is taken by A.", "«Seat 1,5 is taken by A.»"),
    (COMPUTER, "the computer", "«the computer»"),
    (
        Text(TAKEN, seat=1, who=COMPUTER),
        "Seat 1 is taken by the computer.",
        "«Seat 1 is taken by «the computer».»",
    ),
    (
        Text(TAKEN, seat=1, who="100%(s"),
        "Seat 1 is taken by 100%(s.",
        "«Seat 1 is taken by 100%(s.»",
    ),
    (PluralText(*STEPS, 1, who="100%"), "1 step by 100%", "«1 step by 100%»"),
    (PluralText(*STEPS, 0, who=COMPUTER), "0 steps by the computer", "«0 steps by «the computer»»"),
    (
        Text(TAKEN, seat=1, who=PluralText(*STEPS, 2, who=COMPUTER)),
        "Seat 1 is taken by 2 steps by the computer.",
        "«Seat 1 is taken by «2 steps by «the computer»».»",
    ),
]
JOURNEYS = {
    "none": lambda text: text,
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda text: pickle.loads(pickle.dumps(text)),
    "json": lambda text: text_from_json(json.loads(json.dumps(text_to_json(text)))),
}


@pytest.fixture(autouse=True)
def _made_up_dutch(translated_project, settings):
    settings.LOCALE_PATHS = [translated_project / "locale"]


@pytest.mark.parametrize("journey", JOURNEYS)
@pytest.mark.parametrize(("text", "english", "dutch"), WORDINGS)
def test_a_text_and_its_values_are_worded_in_the_active_language(journey, text, english, dutch):
    arrived = JOURNEYS[journey](text)
    assert arrived == localize(arrived) == english
    with translation.override("nl"):
        assert localize(arrived) == dutch


def test_a_plain_string_is_left_as_it_is():
    with translation.override("nl"):
        assert localize("the computer") == "the computer"
        assert localize(Text(TAKEN, seat=1, who="the computer")).endswith(" by the computer.»")
