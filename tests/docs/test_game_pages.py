"""Each game's page tells a bot's author all that the game can say or be told."""

import ast
import re

import pytest

from games.engine import FULL
from games.engine.registry import get_game
from tests.support import ROOT

GAMES = ("stratego", "cathedral", "xbattle", "rampart")
CLIENTS = {"bots", "ucc"}
"""Folders of programs that play a game, and are not its rules."""


def documented(game):
    """The words that the page sets as code."""
    text = re.sub(r"```.*?```", "", (ROOT / "docs" / f"{game}.md").read_text(), flags=re.DOTALL)
    return {word for span in re.findall(r"`([^`]+)`", text) for word in re.findall(r"\w+", span)}


def nodes_of(game, kind):
    for path in (ROOT / "games" / game).rglob("*.py"):
        if CLIENTS.isdisjoint(path.relative_to(ROOT).parts):
            yield from (n for n in ast.walk(ast.parse(path.read_text())) if isinstance(n, kind))


def refusal_codes(game):
    """A code must be written out where it is raised, or be passed on from another refusal."""
    kinds = {"Refused", "Refused.invalid", "RecordError"}
    for node in nodes_of(game, ast.ClassDef):
        if kinds & {ast.unparse(base) for base in node.bases}:
            kinds.add(node.name)
    calls = [call for call in nodes_of(game, ast.Call) if ast.unparse(call.func) in kinds]
    codes = [call.args[0] for call in calls]
    return {ast.literal_eval(code) for code in codes if not ast.unparse(code).endswith(".code")}


@pytest.mark.parametrize("game", GAMES)
def test_every_refusal_code_that_a_game_raises_is_on_its_page(game):
    codes = refusal_codes(game)
    assert len(codes) >= 10
    assert codes - documented(game) == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_action_and_its_fields_are_on_the_games_page(game):
    schema = get_game(game).actions.json_schema()
    fields = {name for shape in schema["$defs"].values() for name in shape.get("properties", ())}
    assert {*schema["discriminator"]["mapping"], *fields} - documented(game) == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_event_that_a_games_source_names_is_on_its_page(game):
    types = {
        value.value
        for node in nodes_of(game, ast.Dict)
        for key, value in zip(node.keys, node.values, strict=True)
        if getattr(key, "value", None) == "type" and isinstance(value, ast.Constant)
    }
    assert types
    assert types - documented(game) == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_each_presets_opening_view_is_on_the_games_page(game):
    rules = get_game(game)
    states = [rules.start(rules.configure(preset), 1) for preset in rules.presets]
    fields = {key for state in states for who in (0, FULL) for key in rules.view(state, who)}
    assert fields - documented(game) == set()
