"""The lobby's lists of matches. Each takes two queries, however many matches there are."""

from django.db.models import QuerySet

from games.engine import Json
from games.engine.registry import GAMES
from games.limits import LIMITS
from games.models import Match, Spectators, Status
from lobby.models import Player

LIST_LENGTH = 40


def public_lists() -> Json:
    """The newest listed matches that anyone may join (`open`) or watch (`live`)."""
    listed = Match.objects.filter(listed=True)
    waiting = listed.filter(status=Status.WAITING).exclude(seats__reserved_for__isnull=False)
    playing = listed.filter(status=Status.PLAYING).exclude(spectators=Spectators.NONE)
    return {"open": _rows(waiting, LIST_LENGTH), "live": _rows(playing, LIST_LENGTH)}


def unfinished_matches(player: Player) -> list[Json]:
    seated = Match.objects.filter(id__in=player.seats.values("match_id"))
    return _rows(seated.filter(status__in=(Status.WAITING, Status.PLAYING)), LIMITS.open_matches)


def _rows(matches: QuerySet[Match], count: int) -> list[Json]:
    newest = matches.filter(game__in=list(GAMES)).order_by("-created_at")
    return [_row(match) for match in newest.prefetch_related("seats")[:count]]


def _row(match: Match) -> Json:
    game, options = match.rules, match.game_options()
    preset = game.presets.get(match.preset)
    rules = preset.title if preset else "Custom"
    if preset and options != game.configure(match.preset):
        rules += ", changed"
    sides = game.seat_names(options)
    return {
        "id": match.id,
        "game": match.game,
        "rules": rules,
        "status": match.status,
        "clock": match.clock,
        "listed": match.listed,
        "seats": [{"side": sides[seat.number], "name": seat.name} for seat in match.seats.all()],
    }
