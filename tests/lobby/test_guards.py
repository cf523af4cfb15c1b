"""Who may not use each route of the matches and the lobby."""

import re

import pytest
from django.core.files.base import ContentFile
from django.test import Client

from games.web import match_routes as games_api
from lobby import api as lobby_api
from lobby.accounts import api as accounts_api
from lobby.chat import api as chat_api
from lobby.history import api as history_api
from lobby.pairing import api as pairing_api
from lobby.ratings import api as ratings_api
from tests.lobby.api_client import Person

pytestmark = pytest.mark.django_db

APIS = (games_api, lobby_api, accounts_api, chat_api, history_api, pairing_api, ratings_api)
GAME = {"game": "stratego"}
NOBODY = {"nobody": 401}
PRIVATE = {"nobody": 403, "stranger": 403}
ROUTES = {
    "POST guests": ({}, {}),
    "GET games": (None, {}),
    "POST games/{name}/sides": ({}, {}),
    "POST games/{name}/options": ("a file", NOBODY),
    "GET lobby/yours": (None, {}),
    "POST lobby/notices/dismiss": ({"ids": [1]}, NOBODY),
    "GET matches/{waiting}/seating": (None, NOBODY),
    "GET lobby/online": (None, {}),
    "GET matches": (None, {}),
    "POST matches": (GAME, NOBODY),
    "GET matches/{playing}": (None, {}),
    "POST matches/{waiting}/join": ({}, {**NOBODY, "stranger": 409}),
    "POST matches/{waiting}/leave": ({}, {**NOBODY, "stranger": 403}),
    "POST matches/{waiting}/seats/{number}/bot": ({}, {**NOBODY, "stranger": 403, "rival": 403}),
    "POST matches/{waiting}/seats/{number}/close": ({}, {**NOBODY, "stranger": 403, "rival": 403}),
    "POST matches/{playing}/rematch": ({}, {**NOBODY, "stranger": 403, "rival": 409}),
    "GET matches/{playing}/events": (None, PRIVATE),
    "GET matches/{playing}/frames": (None, PRIVATE),
    "GET matches/{playing}/preview": (None, PRIVATE),
    "GET matches/{playing}/record": (None, {"nobody": 409, "stranger": 409, "creator": 409}),
    "GET matches/{waiting}/invite": (None, {**NOBODY, "stranger": 403}),
    "GET matches/{playing}/chat": (None, {**NOBODY, "stranger": 403}),
    "POST matches/{playing}/chat": ({"text": "Hi"}, {**NOBODY, "stranger": 403}),
    "GET matches/{playing}/ratings": (None, {}),
    "GET account": (None, NOBODY),
    "POST account": ({"name": "Ann"}, {**NOBODY, "stranger": 403}),
    "GET players/{account}": (None, {}),
    "GET leaderboard/{name}": (None, {}),
    "GET history": (None, {}),
    "POST records": ("a file", NOBODY),
    "GET blocks": (None, NOBODY),
    "POST blocks": ({"player": "rival"}, NOBODY),
    "POST blocks/{block}/remove": ({}, {**NOBODY, "stranger": 404, "rival": 404}),
    "POST reports": ({"player": "rival", "reason": "other"}, NOBODY),
    "POST pairing": (GAME, NOBODY),
    "GET challenges": (None, NOBODY),
    "POST challenges": ({**GAME, "to": "creator"}, {**NOBODY, "stranger": 403}),
    "POST challenges/{waiting}/accept": ({}, {**NOBODY, "stranger": 403, "creator": 403}),
    "POST challenges/{waiting}/decline": ({}, {**NOBODY, "stranger": 403, "creator": 403}),
    "POST challenges/{waiting}/cancel": ({}, {**NOBODY, "stranger": 403, "rival": 403}),
}
"""Each route's body, and the status that it gives to those whom it turns away.

`waiting` is the creator's challenge to the rival, `playing` is their match with no spectators, and
the creator has blocked the stranger.
"""


def test_every_route_is_listed():
    served = {
        f"{method} {path}"
        for module in APIS
        for path, view in module.router.path_operations.items()
        for operation in view.operations
        for method in operation.methods
    }
    shapes = [{re.sub("{.*?}", "{}", route) for route in routes} for routes in (served, ROUTES)]
    assert shapes[0] == shapes[1]


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_turns_away_whoever_may_not_use_it(route):
    people = {name: Person(name, account=True) for name in ("creator", "rival", "stranger")}
    creator = people["creator"]
    method, path = route.format(
        name="stratego",
        account="rival",
        number=1,
        playing=creator.create(people["rival"], spectators="none"),
        waiting=creator.post("challenges", **GAME, to="rival")["id"],
        block=creator.post("blocks", player="stranger")["id"],
    ).split()
    body, refusals = ROUTES[route]
    callers = {
        **{name: person.http for name, person in people.items()},
        "nobody": Client(),
        "wrong token": Client(headers={"Authorization": "Bearer wrong"}),
        "banned": Person("banned", account=True, is_active=False).http,
        "no CSRF token": Client(enforce_csrf_checks=True),
    }
    callers["no CSRF token"].force_login(
        creator.player, "django.contrib.auth.backends.ModelBackend"
    )

    def status(client):
        if method == "GET":
            return client.get(f"/api/v1/{path}").status_code
        if body == "a file":
            return client.post(f"/api/v1/{path}", {"file": ContentFile(b"-", "a")}).status_code
        return client.post(f"/api/v1/{path}", body, "application/json").status_code

    expected = {**refusals, "wrong token": 401, "banned": 401}
    expected |= {"no CSRF token": 403} if method == "POST" else {}
    assert {name: status(callers[name]) for name in expected} == expected


def test_the_pages_show_a_stranger_no_link_only_match_and_take_no_posts(client):
    ann, bob = Person("Ann"), Person("Bob")
    hidden = [ann.create(listed=False), ann.create(bob, listed=False)]
    shown = ann.create(bob)
    for page in ("/", "/watch/"):
        html = client.get(page).text
        assert shown in html
        assert not any(match_id in html for match_id in hidden)
        assert client.post(page).status_code == 405
    closed = ann.create(bob, spectators="none")
    assert client.get(f"/matches/{closed}").status_code == 403
    assert client.get("/matches/nosuchmatch1").status_code == 404
