"""Budgets the server's time that real-time matches take, for a player, an address and the site."""

from django.conf import settings
from django.db.models import QuerySet, Sum

from games.cluster.servers import live_servers
from games.engine import Refused, Text
from games.matches.admission import Person
from games.models import Match, MatchLoad, Seat, Status


def add_load(match: Match, starter: Person | None) -> None:
    """Count a real-time match that is starting. Raises `Refused` if there is no room for it.

    A tournament's has no `starter`, and is never refused: its room was checked as players entered.
    """
    if starter:
        check_room(match, starter)
    load = match.rules.load_of(match.game_options())
    address = starter.address_hash if starter else ""
    MatchLoad.objects.create(match=match, load=load, address_hash=address)


def check_room(match: Match, person: Person) -> None:
    """Raises `Refused` unless `person` could start this real-time match now."""
    load = match.rules.load_of(match.game_options())
    for player_id, name in set(match.seats.exclude(player=None).values_list("player", "name")):
        _check_player(player_id, None if player_id == person.pk else name, load)
    _check_address(person.address_hash, load)
    _check_site(load)


def _in_play() -> QuerySet[MatchLoad]:
    return MatchLoad.objects.filter(match__status=Status.PLAYING)


def _total(loads: QuerySet[MatchLoad]) -> int:
    return loads.aggregate(total=Sum("load"))["total"] or 0


def _check_player(player_id: int, other_name: str | None, load: int) -> None:
    most = settings.LIMITS.real_time_per_player
    seats = Seat.objects.filter(player=player_id, match__in=_in_play().values("match"))
    own = [seat.match_id for seat in seats.select_related("match") if not seat.is_out()]
    if (used := _total(MatchLoad.objects.filter(match__in=own))) + load <= most:
        return
    if other_name:
        why = Text("%(name)s is in too many real-time matches to start this one.", name=other_name)
    else:
        why = Text(
            "Your real-time matches may add up to %(most)s ordinary ones. They are at %(used)s, and"
            " this one counts as %(load)s. Finish one, or choose a smaller board or a lower speed.",
            most=most,
            used=used,
            load=load,
        )
    raise Refused("too_many_matches", why)


def _check_address(address: str, load: int) -> None:
    most = settings.LIMITS.real_time_per_address
    if address and (used := _total(_in_play().filter(address_hash=address))) + load > most:
        why = Text(
            "The real-time matches from your network may add up to %(most)s ordinary ones. They are"
            " at %(used)s, and this one counts as %(load)s. Wait for one to end.",
            most=most,
            used=used,
            load=load,
        )
        raise Refused("too_many_matches", why)


def site_budget() -> int:
    """The load that the site's processes can carry together."""
    return settings.LIMITS.real_time_per_process * max(1, live_servers().count())


def _check_site(load: int) -> None:
    if _total(_in_play()) + load > site_budget():
        why = Text(
            "The site is running as many real-time matches as it can. Try again in a few minutes,"
            " or play a game in turns."
        )
        raise Refused("site_full", why)


def forget_ended_loads() -> None:
    MatchLoad.objects.exclude(match__status=Status.PLAYING).delete()
