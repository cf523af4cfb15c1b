"""The admin's review of one match. An admin who plays in it sees no secrets until it ends."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

import orjson
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.utils.translation import gettext

from games.engine import FAIR, FULL, Text
from games.matches import UNFINISHED
from games.models import Match, Move, Seat, Visit
from games.translation import localize
from lobby.moderation.flags import ADDRESSES_KEPT, raise_flags

MOVES_A_PAGE = 500
MOST_ROWS = 1000
"""Of chat, connections and spectators each: the latest."""
AUDIENCES = {FULL: Text("saw everything"), FAIR: Text("fair view")}


class LogLine(NamedTuple):
    move: Move
    step: int
    side: str
    action: str
    took: float
    clock: timedelta | None


def playing_in(player_id: int | None) -> QuerySet[Seat, Any]:
    """The ids of someone's unfinished matches, for a subquery."""
    return Seat.objects.filter(player=player_id, match__status__in=UNFINISHED).values("match")


def review(match: Match, viewer_id: int | None, page: str | None) -> dict[str, Any]:
    sides = [localize(side) for side in match.rules.seat_names(match.game_options())]
    seats = [(sides[seat.number], seat) for seat in match.seats.all()]
    if not match.over and match.policy.seats_of(viewer_id):
        return {"seats": seats, "own": True, "board": True}
    raise_flags(match.id)
    visits = match.visits.select_related("player", "flag").order_by("-opened_at")
    log = Paginator(match.log.all(), MOVES_A_PAGE).get_page(page)
    flags = match.flags.select_related("visit__player")
    chat = match.messages.select_related("author").order_by("-id")
    return {
        "seats": seats,
        "board": match.policy.open_to_spectators,
        "log": log,
        "lines": _lines(match, list(log), sides),
        "chat": list(chat[:MOST_ROWS])[::-1],
        "connections": [
            (sides[int(visit.audience)] if int(visit.audience) < len(sides) else "", visit)
            for visit in _earliest_first(visits.exclude(audience__in=AUDIENCES))
        ],
        "watchers": [
            (localize(AUDIENCES[visit.audience]), visit)
            for visit in _earliest_first(visits.filter(audience__in=AUDIENCES))
        ],
        "flags": [(flag, sides[flag.seat]) for flag in flags[:MOST_ROWS]],
        "reports": match.reports.select_related("player"),
        "faults": match.faults.all(),
        "days": ADDRESSES_KEPT.days,
    }


def _earliest_first(visits: QuerySet[Visit]) -> list[Visit]:
    return list(visits[:MOST_ROWS])[::-1]


def _lines(match: Match, moves: list[Move], sides: list[str]) -> list[LogLine]:
    """Actions hold secrets, such as a setup, so until they are revealed only times are given."""
    before = match.log.filter(number=moves[0].number - 1).first() if moves else None
    since: datetime = before.played_at if before else match.started_at or match.created_at
    revealed = match.policy.revealed
    hidden = gettext("Kept secret") if match.over else gettext("Shown once the match is over")
    lines = []
    for move in moves:
        clocks = orjson.loads(move.clocks or "null")
        left = clocks[move.seat] if clocks and move.seat is not None else None
        lines.append(
            LogLine(
                move,
                step=move.tick if match.rules.realtime else move.number,
                side=gettext("Server") if move.seat is None else sides[move.seat],
                action=_in_words(move) if revealed else hidden,
                took=(move.played_at - since).total_seconds(),
                clock=None if left is None else timedelta(seconds=left // 1000),
            )
        )
        since = move.played_at
    return lines


def _in_words(move: Move) -> str:
    action = move.entry.action
    return f"{action.pop('type', '')} {_flatten(action)}".strip()


def _flatten(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(f"{key} {_flatten(each)}" for key, each in value.items())
    return ", ".join(map(_flatten, value)) if isinstance(value, list) else str(value)
