"""Every refusal is marked for translation, and reaches its reader in their language."""

import ast
import json

import pytest
from django.test import Client
from django.utils import translation
from pydantic import ValidationError

from games.engine.registry import get_game
from games.web.request_checks import refuse_body
from tests.lobby.api_client import Person
from tests.support import ROOT

COMMAND_LINE_ONLY = {"management", "ucc"}


def is_bare_string(node):
    if isinstance(node, ast.IfExp):
        return is_bare_string(node.body) or is_bare_string(node.orelse)
    if isinstance(node, ast.BinOp):
        return True
    return isinstance(node, ast.JoinedStr | ast.Constant)


def unmarked_lines(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ("Refused", "RecordError"):
            named = [each.value for each in call.keywords if each.arg == "message"]
            if any(map(is_bare_string, [*call.args[1:2], *named])):
                yield call.lineno


@pytest.mark.parametrize("message", ['"No."', 'f"No {x}."', 'message="No."', 'x if x else "No."'])
def test_a_bare_message_is_noticed(message):
    assert list(unmarked_lines(f'Refused("code", {message})')) == [1]


def test_no_refusal_is_given_a_bare_string():
    unmarked = [
        f"{path.relative_to(ROOT)}:{line}"
        for package in ("games", "lobby")
        for path in (ROOT / package).rglob("*.py")
        if COMMAND_LINE_ONLY.isdisjoint(path.relative_to(ROOT).parts)
        for line in unmarked_lines(path.read_text())
    ]
    assert unmarked == []


@pytest.fixture
def dutch(translated_project, settings, db):
    """A browser that asks for the made-up Dutch."""
    settings.LOCALE_PATHS = [translated_project / "locale"]
    yield Client(headers={"Accept-Language": "nl"})
    translation.deactivate()


def test_an_api_refusal_comes_in_the_caller_s_language_with_the_same_code(dutch, client):
    for caller, message in (
        (dutch, "«There is no such match.»"),
        (client, "There is no such match."),
    ):
        assert caller.get("/api/v1/matches/nowhere").json() == {
            "code": "not_found",
            "message": message,
        }


def test_a_validator_s_refusal_is_translated(dutch):
    answer = dutch.post("/api/v1/matches", {"game": "stratego", "clock": {}}, "application/json")
    assert answer.json()["message"] == "«clock: «give either base or days»»"


def test_a_request_refused_before_it_reaches_django_is_answered_in_its_language(dutch):
    refusal = refuse_body(None, True, [(b"accept-language", b"nl")])
    assert json.loads(refusal.body)["message"] == "«A request's body needs a Content-Length.»"


def test_a_form_shows_a_refusal_in_the_reader_s_language(dutch):
    assert "«That name is reserved.»" in dutch.post("/account/register", {"username": "admin"}).text


def test_each_caller_gets_the_catalogue_in_their_own_language(dutch, client):
    for caller, title in ((dutch, "«Rampart»"), (client, "Rampart"), (dutch, "«Rampart»")):
        assert title in [game["title"] for game in caller.get("/api/v1/games").json()["games"]]
        assert f">{title}</h2>" in caller.get("/leaderboard/").text


def test_a_match_s_sides_are_named_in_the_caller_s_language(dutch):
    match_id = Person("Ann").create()
    assert dutch.get(f"/api/v1/matches/{match_id}").json()["seats"][0]["side"] == "«Red»"


@pytest.mark.parametrize(
    "options",
    [
        {"shuttle_limit": 21},
        {"shuttle_limit": -1},
        {"shuttle_limit": 1.5},
        {"shuttle_limit": "many"},
        {"lakes": []},
        {"army": "navy"},
        {"colour": 1},
    ],
)
def test_pydantic_s_reason_is_translated_and_its_english_is_unchanged(dutch, client, options):
    with pytest.raises(ValidationError) as raised:
        get_game("stratego").options_model.model_validate(options)
    (field,), reason = options, raised.value.errors()[0]["msg"]
    english, translated = (
        caller.post("/api/v1/games/stratego/sides", {"options": options}, "application/json").json()
        for caller in (client, dutch)
    )
    assert english["message"] == f"{field}: {reason}"
    assert translated["message"] == f"«{field}: «{reason}»»"


def test_every_word_that_the_catalogue_has_for_a_form_is_translated(dutch):
    words = []
    for game in dutch.get("/api/v1/games").json()["games"]:
        words += [preset[part] for preset in game["presets"] for part in ("title", "description")]
        for option in game["options_schema"]["properties"].values():
            if not option.get("hidden"):
                words += [option[key] for key in ("title", "description", "group") if key in option]
                choices = [each for each in option.get("enum", ()) if isinstance(each, str)]
                words += [option["labels"][each] for each in choices]
    assert words
    assert [word for word in words if not word.startswith("«")] == []
