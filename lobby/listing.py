"""The lobby's lists. Each takes a fixed number of queries, however many matches there are."""

from django.conf import settings
from django.db.models import Prefetch, QuerySet

from games.engine import Json, Text
from games.matches import UNFINISHED
from games.models import Match, Seat, Spectators, Status
from lobby.models import Player
from lobby.pairing import challenges, presence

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


def unfinished_matches(player: Player) -> list[Json]:
    """Those that wait for the player come first, the most urgent at the top."""
    seated = Match.objects.filter(id__in=player.seats.values("match_id"), status__in=UNFINISHED)
    found = _fetch(
        presence.with_present(seated, player), settings.LIMITS.open_matches, "-created_at"
    )
    rows = [_own_row(match, player) for match in found]
    return sorted(rows, key=lambda row: (0, row["due_at"] or "") if row["your_turn"] else (1, ""))


def own_lists(player: Player) -> Json:
    """A player's unfinished `matches`, and the `challenges` that await their answer."""
    challenged = _fetch(challenges.incoming(player), LIST_LENGTH, "-created_at")
    return {
        "matches": unfinished_matches(player),
        "challenges": [_own_row(match, player) for match in challenged],
    }


def _fetch(matches: QuerySet[Match], count: int, *order: str) -> list[Match]:
    seats = Prefetch("seats", Seat.objects.select_related("reserved_for"))
    known = matches.filter(game__in=list(settings.GAMES))
    return list(known.order_by(*order).prefetch_related(seats)[:count])


def _featured_rank(match: Match) -> tuple[bool, ...]:
    """A match that is being played now, has left its setup, and is between people."""
    return (
        getattr(match, "present", False),
        bool(match.moves or match.ticks),
        not any(seat.bot for seat in match.seats.all()),
        match.rated,
    )


def _row(match: Match) -> Json:
    game, options = match.rules, match.game_options()
    preset = game.presets.get(match.preset)
    rules = preset.title if preset else Text("Custom")
    if preset and options != game.configure(match.preset):
        rules = Text("%(rules)s, changed", rules=rules)
    sides = game.seat_names(options)
    return {
        "id": match.id,
        "game": match.game,
        "rules": rules,
        "status": match.status,
        "clock": match.clock,
        "listed": match.listed,
        "rated": match.rated,
        "seats": [
            {"side": sides[seat.number], "name": seat.name, "guest": seat.guest}
            for seat in match.seats.all()
        ],
    }


def _own_row(match: Match, player: Player) -> Json:
    seats = match.policy.seats_of(player.pk)
    awaited = match.status == Status.PLAYING and any(match.to_act >> seat & 1 for seat in seats)
    kept_for = [seat.reserved_for for seat in match.seats.all() if not seat.taken]
    return {
        **_row(match),
        "your_seats": list(seats),
        "your_turn": awaited,
        "present": getattr(match, "present", False),
        "due_at": match.due_at.isoformat() if match.due_at else None,
        "invited": [other.display_name for other in kept_for if other],
    }
