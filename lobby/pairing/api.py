"""The HTTP routes for quick pairing, challenges and invitations."""

from django.conf import settings
from django.http import HttpRequest
from pydantic import Field

from games import matches
from games.engine import Json, Refused, Text
from games.matches import NewMatch
from games.web.api_router import ApiRouter, Empty, ResponseSchema
from games.web.lookups import find_match
from games.web.match_schemas import (
    MatchFacts,
    Seated,
)
from lobby.callers import signed_in
from lobby.pairing import challenges, invites, quick

router = ApiRouter(tags=["pairing"])


class Challenge(NewMatch):
    to: str = Field(min_length=1, max_length=150)


class Challenges(ResponseSchema):
    incoming: list[MatchFacts]
    outgoing: list[MatchFacts]


class Invite(ResponseSchema):
    url: str
    qr: str
    """An SVG data URL."""
    local: bool
    """The link works only on the server's machine."""


@router.post("pairing", response=Seated)
def pair(request: HttpRequest, terms: quick.QuickMatch) -> Seated:
    """Join whoever is waiting on these terms, or open a seat for the next who asks."""
    seat = quick.pair(signed_in(request), terms)
    return Seated(id=seat.match_id, seat=seat.number)


@router.get("challenges", response=Challenges)
def list_challenges(request: HttpRequest) -> Json:
    """The open challenges and rematch offers to and from the caller, oldest first."""
    person = signed_in(request)
    found = {"incoming": challenges.incoming(person.pk), "outgoing": challenges.outgoing(person)}
    return {
        way: [
            matches.facts(match, person)
            for match in each.prefetch_related("seats").order_by("created_at")[
                : settings.LIMITS.open_matches
            ]
        ]
        for way, each in found.items()
    }


@router.post("challenges", response=Seated)
def challenge(request: HttpRequest, new_match: Challenge) -> Seated:
    """Open a match with a seat kept for a named player or bot account."""
    seat = challenges.send(signed_in(request), new_match.to, new_match)
    return Seated(id=seat.match_id, seat=seat.number)


@router.post("challenges/{match_id}/accept", response=Seated)
def accept(request: HttpRequest, match_id: str) -> Seated:
    """Take the seat that was kept for the caller."""
    seat = challenges.accept(signed_in(request), find_match(match_id))
    return Seated(id=seat.match_id, seat=seat.number)


@router.post("challenges/{match_id}/decline", response=Empty)
def decline(request: HttpRequest, match_id: str) -> Json:
    """Turn down a challenge, which calls its match off."""
    challenges.decline(signed_in(request), find_match(match_id))
    return {}


@router.post("challenges/{match_id}/cancel", response=Empty)
def cancel(request: HttpRequest, match_id: str) -> Json:
    """Withdraw one's own challenge."""
    challenges.cancel(signed_in(request), find_match(match_id))
    return {}


@router.get("matches/{match_id}/invite", response=Invite)
def get_invite(request: HttpRequest, match_id: str) -> Json:
    """The link to share, and its QR code as an SVG data URL."""
    person, match = signed_in(request), find_match(match_id)
    if not match.policy.seats_of(person.pk):
        raise Refused("forbidden", Text("Only its players invite others to a match."))
    return invites.shareable_link(request, match.get_absolute_url())
