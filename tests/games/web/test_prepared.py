from datetime import timedelta

import pytest
from django.contrib.sessions.backends import db
from django.utils import timezone

from games.models import Match
from games.models.prepared import prepared
from lobby.sessions import SessionStore

pytestmark = pytest.mark.django_db


def test_a_prepared_query_is_written_once_and_read_anew_each_time():
    builds, now = [], timezone.now()

    @prepared
    def since(game, at):
        builds.append(game)
        return Match.objects.filter(created_at__gt=at, game=game).select_related("rematch")

    assert since("stratego", now) == []
    rematch = Match.objects.create(game="cathedral", options={"a": 1})
    made = Match.objects.create(game="stratego", options={}, rematch=rematch)
    (found,) = since("stratego", now)
    assert (found, found.created_at, found.rematch.options) == (made, made.created_at, {"a": 1})
    assert since("cathedral", now) == [rematch]
    assert since("stratego", made.created_at) == since(None, now) == []
    assert len(builds) == 1


def test_a_prepared_query_follows_the_settings(settings):
    installed = prepared(lambda: Match.objects.values_list("game", flat=True))
    Match.objects.create(game="stratego", options={})
    assert installed() == ["stratego"]
    settings.GAMES = {"cathedral": settings.GAMES["cathedral"]}
    assert installed() == []


def test_a_session_that_django_stored_opens_until_it_expires():
    stored = db.SessionStore()
    stored["name"] = "Ann"
    stored.save()
    assert SessionStore(stored.session_key)["name"] == "Ann"
    stored.set_expiry(timezone.now() - timedelta(seconds=1))
    stored.save()
    expired = SessionStore(stored.session_key)
    assert (expired.get("name"), expired.session_key) == (None, None)
