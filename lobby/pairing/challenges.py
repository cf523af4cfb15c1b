"""A challenge is a waiting match with a seat that is kept for one player."""

from django.db.models import Exists, OuterRef, QuerySet

from games import matches
from games.engine import Refused, Text
from games.matches import NewMatch
from games.models import Match, Seat, Status
from games.policy.seating import check_may_invite
from games.rate_limit import MINUTE, Quota
from games.site_games import offered_game
from lobby.chat.models import Block
from lobby.models import Player
from lobby.pairing.quick import has_terms, two_player_preset

CHALLENGES = Quota("challenges", most=10, seconds=MINUTE)
"""From one player to one person. A bot takes any number."""


def _waiting_with_open(seats: QuerySet[Seat]) -> QuerySet[Match]:
    """The waiting matches in which one of these seats is still open."""
    return Match.objects.filter(
        Exists(seats.filter(match=OuterRef("pk"), name="")), status=Status.WAITING
    )


def incoming(player_id: int) -> QuerySet[Match]:
    blocked = Block.objects.filter(player=player_id).values("blocked")
    kept = Seat.objects.filter(reserved_for=player_id)
    return _waiting_with_open(kept).exclude(creator__in=blocked)


def outgoing(person: Player) -> QuerySet[Match]:
    return _waiting_with_open(Seat.objects.exclude(reserved_for=None)).filter(creator=person)


@matches.seating_lock()
def send(person: Player, handle: str, new_match: NewMatch) -> Seat:
    """Repeating a challenge returns its match. New terms at that game replace the old one."""
    opponent = _opponent(person, handle.strip())
    game = offered_game(new_match.game)
    new_match = new_match.model_copy(update={"preset": new_match.preset or two_player_preset(game)})
    if new_match.bot or new_match.shared_screen:
        raise Refused("bad_request", Text("A challenge leaves a seat for its opponent."))
    if len(game.seat_names(game.configure(new_match.preset, new_match.options))) < 2:
        raise Refused("bad_request", Text("These rules are for one player."))
    check_may_invite(new_match.rated, str(opponent), opponent.is_guest)
    for match in outgoing(person).filter(game=game.name, seats__reserved_for=opponent):
        if has_terms(match, new_match):
            return match.seats.get(player=person)
        matches.leave(match.id, person)
    if opponent.is_bot:
        return matches.create(person, new_match, opponent.pk)
    pair = f"{person.pk}.{opponent.pk}"
    too_many = Text("You may challenge someone %(most)s times a minute.", most=CHALLENGES.most)
    CHALLENGES.check(pair, lambda _: too_many)
    seat = matches.create(person, new_match, opponent.pk)
    CHALLENGES.count(pair)
    return seat


def accept(person: Player, match: Match) -> Seat:
    if not match.seats.filter(reserved_for=person).exists():
        raise Refused("forbidden", Text("This challenge is not for you."))
    if match.over:
        raise Refused("full", Text("This challenge is no longer open."))
    return matches.join(match.id, person)


def decline(person: Player, match: Match) -> None:
    if not match.seats.filter(reserved_for=person).exists():
        raise Refused("forbidden", Text("This challenge is not for you."))
    matches.leave(match.id, person)


def cancel(person: Player, match: Match) -> None:
    if match.creator_id != person.pk:
        raise Refused("forbidden", Text("Only whoever sent a challenge can cancel it."))
    matches.leave(match.id, person)


def _opponent(person: Player, handle: str) -> Player:
    """An account by its name, or a guest by the handle that the lobby lists."""
    found = Player.objects.named(handle) | Player.objects.filter(username=handle)
    opponent = found.filter(is_active=True).first()
    if opponent is None:
        raise Refused("not_found", Text("No player is called %(name)s.", name=handle))
    if opponent == person:
        raise Refused("bad_request", Text("You cannot challenge yourself."))
    return opponent
