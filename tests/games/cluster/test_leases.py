"""When one server may take another's matches."""

from datetime import timedelta

from django.utils import timezone

from games import matches
from games.cluster import leases
from games.cluster.heartbeat import Patience
from games.cluster.servers import DEAD_AFTER, LEASE
from games.matches import NewMatch
from games.models import Match, Server
from lobby.models import Player


def test_a_claim_takes_the_matches_of_silent_servers_and_leaves_the_others(db):
    ids = {}
    for host, silence in {"live": timedelta(minutes=-1), "silent": LEASE}.items():
        Server.objects.create(id=host, seen_at=timezone.now() - silence * 1.1)
        ids[host] = matches.create(Player.create_guest(), NewMatch(game="stratego")).match_id
        Match.objects.filter(id=ids[host]).update(host=host, epoch=4)
    claimed = leases.claim([*ids.values(), "deleted"], "here")
    assert {match_id: lease[:2] for match_id, lease in claimed.items()} == {
        ids["live"]: ("live", 4),
        ids["silent"]: ("here", 5),
    }


def test_a_server_whose_own_renewals_lapsed_gives_the_others_time_to_renew():
    now = 0
    patience, given = Patience(lambda: now), []
    for gap in (0.5, 0.5, 3, 1, 0.5, 0.5, 0.5):
        now += gap
        given.append(patience.after_renewal())
    assert given == [LEASE, LEASE, DEAD_AFTER, DEAD_AFTER, DEAD_AFTER, LEASE, LEASE]
