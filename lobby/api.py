"""The lobby's HTTP routes."""

from django.db import transaction
from django.http import HttpRequest
from ninja import Router, Schema

from lobby.models import Player, Token

router = Router(tags=["players"])


class NewGuest(Schema):
    name: str | None = None


class Credentials(Schema):
    token: str


@router.post("guests", response=Credentials)
def create_guest(request: HttpRequest, guest: NewGuest = NewGuest()) -> Credentials:  # noqa: B008
    """Make a guest, and the bearer token that signs them in."""
    with transaction.atomic():
        return Credentials(token=Token.issue(Player.create_guest(guest.name or "")))
