"""The account's HTTP routes."""

from django.http import HttpRequest
from ninja import Schema

from games.engine import Refused, Text
from games.web.api_router import ApiRouter, ResponseSchema
from lobby.accounts import identity
from lobby.callers import signed_in
from lobby.models import Player

router = ApiRouter(tags=["accounts"])


class Account(ResponseSchema):
    name: str
    guest: bool
    bot: bool


class NewName(Schema):
    name: str


@router.get("account", response=Account)
def whoami(request: HttpRequest) -> Account:
    """Whom the caller's token or session signs in."""
    caller = signed_in(request)
    return Account(name=caller.display_name, guest=caller.is_guest, bot=caller.is_bot)


@router.post("account", response=Account)
def change_name(request: HttpRequest, new: NewName) -> Account:
    """Change a guest's name."""
    caller = signed_in(request)
    if not caller.is_guest:
        raise Refused("forbidden", Text("An account keeps its name."))
    if not (name := Player.objects.check_guest_name(new.name)):
        raise Refused("bad_name", Text("A name needs something that can be seen."))
    identity.change_guest_name(caller, name)
    return whoami(request)
