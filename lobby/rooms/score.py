"""The evening's score. It is worked out from the matches, so no result is lost or counted twice."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from games.engine import Json
from games.matches import UNFINISHED
from games.models import Match, Seat
from lobby.rooms.models import Room


def scored_matches(room: Room) -> list[Match]:
    """Those that have ended since the score was last cleared, newest first."""
    ids = room.played.filter(in_score=True).values("match")
    found = Match.objects.filter(id__in=ids)
    ended = found.exclude(status__in=UNFINISHED)
    return list(ended.prefetch_related("seats").order_by("-created_at"))


def table(room: Room, played: Sequence[Match]) -> list[Json]:
    """A row for each person with a result. A win is 1, and a draw 1/2. Equals share a rank."""
    results: dict[int | None, Counter[str]] = defaultdict(Counter)
    for match in played:
        counted = match.policy.counted_seats()
        for seat in match.seats.all():
            if seat.number in counted and seat.result:
                results[seat.player_id][seat.result] += 1
    points = {
        player_id: own[Seat.Result.WIN] + own[Seat.Result.DRAW] / 2
        for player_id, own in results.items()
    }
    members = room.members.filter(player__in=list(results)).select_related("player")
    rows = [
        {
            "member": member.id,
            "name": member.player.display_name,
            "guest": member.player.is_guest,
            "rank": 1 + sum(other > points[member.player_id] for other in points.values()),
            "points": points[member.player_id],
            "played": results[member.player_id].total(),
        }
        for member in members
    ]
    return sorted(rows, key=lambda row: (row["rank"], row["played"]))
