"""A site whose database holds every kind of row of a game that is no longer installed."""

import json
from io import StringIO
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.contrib import admin
from django.core.management import call_command
from django.test import Client, override_settings
from django.utils.module_loading import import_string

from games.cluster import leases
from games.models import Fault, Match, Status
from lobby.accounts import identity
from lobby.chat.models import Message, Report
from lobby.club.site import refresh
from lobby.models import Player
from lobby.moderation import sanctions
from lobby.study.setups.models import Setup
from lobby.tournaments.models import Entrant, State
from tests.lobby.club.routes import addresses
from tests.lobby.members import begun, browser_of, finished
from tests.lobby.rooms.party import Party
from tests.lobby.tournaments.cups import Cup

GONE = "stratego"


def removed():
    return override_settings(GAMES={n: path for n, path in settings.GAMES.items() if n != GONE})


@pytest.fixture
def site(db):
    """Ann, an admin, has a part in everything."""
    cup = Cup(game=GONE, accounts=True, players=3, clock={"base": 600})
    cup.play_round()
    cup.read()
    ann, bob = cup.Ann, cup.Bob
    Player.objects.filter(pk=ann.player.pk).update(is_staff=True, is_superuser=True)
    over = finished(ann.player, bob.player, rated=True)
    playing = begun(ann.player, bob.player, clock={"days": 3})
    kept = finished(ann.player, bob.player, game="cathedral", rated=True)
    finished(ann.player, bob.player, rated=True, settled=False)
    bob.post(f"challenges/{ann.post('challenges', to='Bob', game=GONE)['id']}/decline")
    challenge = bob.post("challenges", to="Ann", game=GONE)["id"]
    said = Message.objects.create(match=over, room="players", author=bob.player, text="Ha")
    Report.objects.create(reporter=ann.player, player=bob.player, match=over, message=said)
    Fault.objects.create(match=over, summary="KeyError", traceback="Traceback")
    party = Party("Host")
    party.do("join", ann)
    party.play(0)
    party.do("start")
    setup = Setup.objects.create(owner=ann.player, game=GONE, name="Fort", pieces={"A1": "flag"})
    ann.post("house-presets", name="Club night", game=GONE)
    refresh()
    matches = [over.id, playing.id, challenge]
    return SimpleNamespace(cup=cup, party=party, setup=setup, matches=matches, kept=kept.id)


def every_address(site):
    ids = {"tournament_id": site.cup.id, "room_id": site.party.id, "setup_id": site.setup.id}
    names = {"username": "Ann", "game": GONE, "name": GONE}
    found = {path for id in site.matches for path in addresses(match_id=id, **ids, **names)}
    for model in admin.site._registry:
        for row in model._default_manager.all()[:3]:
            found.add(f"/admin/{model._meta.app_label}/{model._meta.model_name}/{row.pk}/change/")
    return sorted(found)


def test_no_page_or_route_fails_and_only_those_that_name_the_game_refuse_it(site):
    ann = site.cup.Ann
    browser = browser_of(ann.player)
    browser.raise_request_exception = ann.http.raise_request_exception = False
    failures = []
    with removed():
        paths = every_address(site)
        posts = [("POST", path) for path in paths if path.startswith("/api/")]
        for method, path in [*(("GET", path) for path in paths), *posts]:
            client = ann.http if path.startswith("/api/") else browser
            answer = client.generic(method, path, "{}", "application/json")
            unknown_game = b"The games are" in answer.getvalue()
            if answer.status_code >= 500 or (unknown_game and GONE not in path):
                failures.append((method, path, answer.status_code))
    assert failures == []


def test_its_rows_are_in_no_list_and_all_come_back_with_it(site):
    ann = site.cup.Ann
    lists = ("matches", "lobby/yours", "tournaments", "setups", "players/Ann", "house-presets")
    before = {path: ann.get(path) for path in lists}
    with removed():
        for job in settings.PERIODIC_JOBS:
            import_string(job)()
        assert [match["id"] for match in ann.get("matches")["matches"]] == [site.kept]
        for path in lists:
            assert GONE in json.dumps(before[path])
            assert GONE not in json.dumps(ann.get(path)), path
        assert Client().get(f"/matches/{site.matches[0]}").status_code == 404
    assert {path: ann.get(path) for path in lists} == before


def test_no_server_tries_to_host_its_matches(site):
    Match.objects.update(needs_host=True)
    assert leases.scan("here", []).needing_a_host
    with removed():
        assert leases.scan("here", []).needing_a_host == []


def test_a_backup_holds_its_rows(site):
    dump = StringIO()
    with removed():
        call_command("dumpdata", "games.Match", "tournaments.Tournament", stdout=dump)
    assert {*site.matches, site.cup.id} <= {row["pk"] for row in json.loads(dump.getvalue())}


def test_a_room_goes_on_with_another_game(site):
    with removed():
        site.party.do("game", game="cathedral")
        assert Match.objects.get(id=site.party.do("start")["match"]).game == "cathedral"


@pytest.mark.parametrize("remove", [identity.delete, sanctions.ban])
def test_a_player_can_be_removed_and_nothing_of_the_game_then_waits_for_them(site, remove):
    bob = site.cup.Bob.player
    entrant = Entrant.objects.get(player=bob)
    with removed():
        remove(bob)
    playing, challenge = (Match.objects.get(id=each) for each in site.matches[1:])
    assert (playing.verdict, challenge.status) == ("aborted", Status.ABORTED)
    assert Entrant.objects.get(id=entrant.id).state == State.WITHDRAWN
    assert site.cup.read()["standings"]
