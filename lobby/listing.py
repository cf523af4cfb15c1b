"""The lobby's lists. Each takes a fixed number of queries, however many matches there are."""

from collections.abc import Collection
from math import ceil
from typing import NamedTuple

from django.conf import settings
from django.db.models import Prefetch, QuerySet

from games.engine import Json
from games.matches import UNFINISHED, no_shows_of
from games.models import Match, Seat, Spectators, Status
from games.policy.seating import describe_no_shows, shows_secrets
from lobby.chat.blocks import kept_apart
from lobby.history.wording import terms_title
from lobby.models import Player
from lobby.pairing import challenges, notices, presence

LIST_LENGTH = 40


def public_lists() -> Json:
    """The listed matches that anyone may join (`open`) or watch (`live`), and the `featured` id.

    Each is newest first, but live matches that have a player at the board come before the rest.
    """
    listed = Match.objects.filter(listed=True)
    waiting = listed.filter(status=Status.WAITING).exclude(seats__reserved_for__isnull=False)
    playing = listed.filter(status=Status.PLAYING).exclude(spectators=Spectators.NONE)
    live = _fetch(presence.with_present(playing), LIST_LENGTH, "-present", "-created_at")
    return {
        "open": [_row(match) for match in _fetch(waiting, LIST_LENGTH, "-created_at")],
        "live": [_row(match) for match in live],
        "featured": max(reversed(live), key=_featured_rank).id if live else None,
    }


def people_online() -> list[Json]:
    """Bots first, then accounts. A `handle` is what a challenge is sent to."""
    here = presence.online().order_by("-is_bot", "is_guest", "username")[:LIST_LENGTH]
    return [
        {"handle": p.username, "name": p.display_name, "bot": p.is_bot, "guest": p.is_guest}
        for p in here
    ]


class Hidden(NamedTuple):
    """What blocks keep out of one player's lists: people by handle, and open matches by id."""

    handles: frozenset[str] = frozenset()
    match_ids: frozenset[str] = frozenset()

    def remove_from(self, lists: Json) -> Json:
        return {
            **lists,
            "open": [row for row in lists["open"] if row["id"] not in self.match_ids],
            "online": [each for each in lists["online"] if each["handle"] not in self.handles],
        }


def hidden_from(player_ids: Collection[int]) -> dict[int | None, Hidden]:
    """Has an entry only for those who block someone or are blocked."""
    apart = kept_apart(player_ids)
    if not apart:
        return {}
    waiting = Seat.objects.filter(match__status=Status.WAITING, match__listed=True)
    seated = list(waiting.exclude(player=None).values_list("player", "match_id"))
    return {
        player_id: Hidden(
            frozenset(others.values()),
            frozenset(match_id for holder, match_id in seated if holder in others),
        )
        for player_id, others in apart.items()
    }


def hidden_from_one(player_id: int | None) -> Hidden:
    return hidden_from([player_id] if player_id else []).get(player_id, Hidden())


def pairing_wait(player: Player) -> Json | None:
    """The wait to play strangers that is running, or a warning of one."""
    record = no_shows_of(player.pk)
    message = describe_no_shows(record)
    return {"seconds": ceil(record.wait.total_seconds()), "message": message} if message else None


def unfinished_matches(player: Player) -> list[Json]:
    """Those that wait for the player come first, the most urgent at the top."""
    seated = Match.objects.filter(id__in=player.seats.values("match_id"), status__in=UNFINISHED)
    found = _fetch(
        presence.with_present(seated, player), settings.LIMITS.open_matches, "-created_at"
    )
    rows = [_own_row(match, player) for match in found]
    return sorted(rows, key=lambda row: (0, row["due_at"] or "") if row["your_turn"] else (1, ""))


def own_lists(player: Player) -> Json:
    """A player's unfinished `matches`, the `challenges` to them, their `notices` and any `wait`."""
    challenged = _fetch(challenges.incoming(player), LIST_LENGTH, "-created_at")
    return {
        "matches": unfinished_matches(player),
        "challenges": [_own_row(match, player) for match in challenged],
        "notices": notices.unseen(player),
        "wait": pairing_wait(player),
    }


def _fetch(matches: QuerySet[Match], count: int, *order: str) -> list[Match]:
    seats = Prefetch("seats", Seat.objects.select_related("reserved_for"))
    return list(matches.order_by(*order).prefetch_related(seats)[:count])


def _featured_rank(match: Match) -> tuple[bool, ...]:
    """A match that is being played now, has left its setup, and is between people."""
    return (
        getattr(match, "present", False),
        bool(match.moves or match.ticks),
        not any(seat.bot for seat in match.seats.all()),
        match.rated,
    )


def _row(match: Match) -> Json:
    game, policy = match.rules, match.policy
    options = policy.terms.parsed_options
    rules = terms_title(game, match.preset, options)
    sides = game.seat_names(options)
    return {
        "id": match.id,
        "game": match.game,
        "rules": rules,
        "status": match.status,
        "clock": match.clock,
        "listed": match.listed,
        "rated": match.rated,
        "spectators": policy.spectators(),
        "shows_secrets": shows_secrets(policy),
        "seats": [
            {"side": sides[seat.number], "name": seat.shown_name, "guest": seat.guest}
            for seat in match.seats.all()
        ],
    }


def _own_row(match: Match, player: Player) -> Json:
    seats = match.policy.seats_of(player.pk)
    awaited = match.status == Status.PLAYING and any(match.to_act >> seat & 1 for seat in seats)
    open_seats = [seat for seat in match.seats.all() if not seat.taken]
    return {
        **_row(match),
        "your_seats": list(seats),
        "your_turn": awaited,
        "present": getattr(match, "present", False),
        "due_at": match.due_at.isoformat() if match.due_at else None,
        "kept_for_you": next((s.number for s in open_seats if s.reserved_for == player), None),
        "invited": [seat.reserved_for.display_name for seat in open_seats if seat.reserved_for],
    }
