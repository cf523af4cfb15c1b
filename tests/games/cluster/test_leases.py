"""When one server may take another's matches."""

from datetime import timedelta

from django.utils import timezone

from games import matches
from games.cluster import leases
from games.cluster.lease_timeout import LeaseTimeout
from games.cluster.servers import LEASE
from games.matches import NewMatch
from games.models import Match, Server
from lobby.models import Player


def test_a_claim_takes_the_matches_of_silent_servers_and_leaves_the_others(db):
    ids = {}
    for host, silence in {"live": timedelta(minutes=-1), "silent": LEASE}.items():
        Server.objects.create(id=host, seen_at=timezone.now() - silence * 1.1)
        ids[host] = matches.create(Player.create_guest(), NewMatch(game="stratego")).match_id
        Match.objects.filter(id=ids[host]).update(host=host, epoch=4)
    assert leases.claim([ids["silent"]], "here", timedelta(hours=1))[ids["silent"]].host == "silent"
    claimed = leases.claim([*ids.values(), "deleted"], "here")
    assert {match_id: lease[:2] for match_id, lease in claimed.items()} == {
        ids["live"]: ("live", 4),
        ids["silent"]: ("here", 5),
    }


def test_a_server_whose_own_renewals_lapsed_gives_the_others_time_to_renew():
    now = 0
    timeout, given = LeaseTimeout(lambda: now), []
    for gap in (0.5, 0.5, 2, 1, 0.5, 0.5, 30, 1, 1):
        now += gap
        timeout.note_renewal()
        given.append(timeout.current().seconds)
    assert given == [2, 2, 5, 5, 5, 2, 32, 32, 2]


def test_a_claim_that_comes_before_the_first_renewal_after_an_outage_allows_for_the_outage():
    now = 0
    timeout = LeaseTimeout(lambda: now)
    now = 30
    assert timeout.current().seconds == 32
