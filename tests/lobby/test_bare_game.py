"""A game that has its rules and nothing else: no scripts, art or help, and no working bot."""

import re

import pytest
from django.contrib.staticfiles import finders

from games.analysis.hints import hint
from games.engine import Refused
from tests.lobby.members import account, begun, browser_of, finished
from tests.support.toy_games import TOY_GAMES, Nim


@pytest.fixture
def ann(db, settings):
    settings.GAMES = {**settings.GAMES, **TOY_GAMES}
    return account("Ann")


def test_its_pages_open_and_name_no_file_that_is_missing(ann, settings):
    match = finished(ann, account("Bob"), game="nim", rated=True)
    for path in ("/", match.get_absolute_url(), "/matches/", "/leaderboard/", "/players/Ann"):
        page = browser_of(ann).get(path)
        assert page.status_code == 200 and "Nim" in page.text, path
        files = re.findall(rf'(?:src|href)="{settings.STATIC_URL}([^"]+)"', page.text)
        assert files and all(map(finders.find, files)), path


class InProcess:
    async def decide(self, game, level, situation):
        return game.bots()[level].decide(situation), {}


@pytest.mark.parametrize(("levels", "code"), [((), "no_bot"), (("hard",), "unavailable")])
def test_a_hint_that_cannot_be_given_is_refused(ann, monkeypatch, levels, code):
    match = begun(ann, game="nim", bot="easy")
    bots = Nim().bots()
    monkeypatch.setattr(Nim, "bots", lambda self: {level: bots[level] for level in levels})
    with pytest.raises(Refused) as refusal:
        hint(match, ann.pk, InProcess())
    assert refusal.value.code == code
