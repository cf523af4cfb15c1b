"""The account's HTTP routes."""

from django.http import HttpRequest
from ninja import Router, Schema

from lobby.callers import signed_in

router = Router(tags=["accounts"])


class Account(Schema):
    name: str
    guest: bool
    bot: bool


@router.get("account", response=Account)
def whoami(request: HttpRequest) -> Account:
    """Whom the caller's token or session signs in."""
    caller = signed_in(request)
    return Account(name=caller.display_name, guest=caller.is_guest, bot=caller.is_bot)
