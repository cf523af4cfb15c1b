"""The lobby's lists. Each takes a fixed number of queries, however many matches there are."""

from collections import defaultdict
from collections.abc import Callable, Collection
from math import ceil
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import QuerySet, Value

from games.engine import Json
from games.matches import UNFINISHED, no_shows_of
from games.models import Match, Seat, Spectators, Status
from games.models.prepared import prepared
from games.policy.seating import describe_no_shows, shows_secrets
from lobby.chat.blocks import has_blocks, kept_apart
from lobby.club.models import Access
from lobby.club.site import current_site
from lobby.history.wording import terms_title
from lobby.models import Player
from lobby.pairing import challenges, notices, presence

LIST_LENGTH = 40


class Listed(NamedTuple):
    """What the database is asked about each listed match, at every reading."""

    id: str
    revision: int
    status: str
    moves: int
    ticks: int
    present: bool

    @property
    def version(self) -> tuple[str, int, str]:
        """The match's row in the lists changes only with this."""
        return self.id, self.revision, self.status


class Described(NamedTuple):
    row: Json
    has_bot: bool


_described: dict[tuple[str, int, str], Described] = {}
"""The matches of the last reading, by their version."""


@prepared
def _joinable() -> QuerySet[Match, Any]:
    waiting = Match.objects.filter(listed=True, status=Status.WAITING)
    waiting = waiting.exclude(seats__reserved_for__isnull=False).annotate(present=Value(False))
    return waiting.order_by("-created_at").values_list(*Listed._fields)[:LIST_LENGTH]


@prepared
def _watchable() -> QuerySet[Match, Any]:
    playing = Match.objects.filter(listed=True, status=Status.PLAYING)
    live: QuerySet[Any] = presence.with_present(playing.exclude(spectators=Spectators.NONE))
    return live.order_by("-present", "-created_at").values_list(*Listed._fields)[:LIST_LENGTH]


def public_lists() -> Json:
    """The listed matches that anyone may join (`open`) or watch (`live`), and the `featured` id.

    Each is newest first, but live matches that have a player at the board come before the rest.
    The rows are shared between callers, who must not change them.
    """
    listed = _describe([Listed(*values) for values in (*_joinable(), *_watchable())])
    live = [each for each in listed if each[0].status == Status.PLAYING]
    return {
        "open": [about.row for match, about in listed if match.status == Status.WAITING],
        "live": [about.row for _, about in live],
        "featured": max(reversed(live), key=_featured_rank)[0].id if live else None,
    }


def _describe(listed: list[Listed]) -> list[tuple[Listed, Described]]:
    """Reads only the matches that have changed. One that has been deleted meanwhile is left out."""
    global _described
    known = _described
    found = {each.version: known[each.version] for each in listed if each.version in known}
    if missing := {each.id: each.version for each in listed if each.version not in found}:
        for match in Match.objects.filter(id__in=missing).prefetch_related("seats"):
            has_bot = any(seat.bot for seat in match.seats.all())
            found[missing[match.id]] = Described(_row(match), has_bot)
    _described = found
    return [(each, found[each.version]) for each in listed if each.version in found]


def _featured_rank(live: tuple[Listed, Described]) -> tuple[bool, ...]:
    """A match that is being played now, has left its setup, and is between people."""
    match, about = live
    return match.present, bool(match.moves or match.ticks), not about.has_bot, about.row["rated"]


def _first(players: QuerySet[Player]) -> QuerySet[Player, Any]:
    ordered = players.order_by("-is_bot", "is_guest", "username")
    return ordered.values_list("username", "name", "is_bot", "is_guest")[:LIST_LENGTH]


_everyone_online = prepared(lambda: _first(presence.online()))
_accounts_online = prepared(lambda: _first(presence.online().filter(is_guest=False)))


def people_online() -> list[Json]:
    """Bots first, then accounts, then any guests who may play. A challenge goes to a `handle`."""
    here = _everyone_online() if current_site().access == Access.OPEN else _accounts_online()
    return [
        {"handle": handle, "name": (guest and name) or handle, "bot": bot, "guest": guest}
        for handle, name, bot, guest in here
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
    if player_id is None or not has_blocks(player_id):
        return Hidden()
    return hidden_from([player_id]).get(player_id, Hidden())


def pairing_wait(player: Player) -> Json | None:
    """The wait to play strangers that is running, or a warning of one."""
    record = no_shows_of(player.pk)
    message = describe_no_shows(record)
    return {"seconds": ceil(record.wait.total_seconds()), "message": message} if message else None


class OwnMatches:
    """Reads some of a player's matches, with their seats, in two queries."""

    def __init__(self, find: Callable[[int], QuerySet[Match]]) -> None:
        self._matches = prepared(find)
        self._seats = prepared(
            lambda player_id: Seat.objects.filter(
                match__in=find(player_id).values("pk")
            ).select_related("reserved_for")
        )

    def of(self, player: Player) -> list[Match]:
        """One that has dropped out between the queries is left out."""
        matches, seats = self._matches(player.pk), defaultdict(list)
        for seat in self._seats(player.pk) if matches else ():
            seats[seat.match_id].append(seat)
        for match in matches:
            match.keep_seats(seats[match.id])
        return [match for match in matches if seats[match.id]]


@OwnMatches
def _unfinished(player_id: int) -> QuerySet[Match]:
    held = Seat.objects.filter(player=player_id).values("match")
    seated = Match.objects.filter(id__in=held, status__in=UNFINISHED)
    newest = presence.with_present(seated, player_id).order_by("-created_at")
    return newest[: settings.LIMITS.open_matches]


@OwnMatches
def _challenges(player_id: int) -> QuerySet[Match]:
    return challenges.incoming(player_id).order_by("-created_at")[:LIST_LENGTH]


def unfinished_matches(player: Player) -> list[Json]:
    """Those that wait for the player come first, the most urgent at the top."""
    found = _unfinished.of(player)
    rows = [_own_row(match, player) for match in found]
    return sorted(rows, key=lambda row: (0, row["due_at"] or "") if row["your_turn"] else (1, ""))


def own_lists(player: Player) -> Json:
    """A player's unfinished `matches`, the `challenges` to them, their `notices` and any `wait`."""
    challenged = _challenges.of(player)
    return {
        "matches": unfinished_matches(player),
        "challenges": [_own_row(match, player) for match in challenged],
        "notices": notices.unseen(player),
        "wait": pairing_wait(player),
    }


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
