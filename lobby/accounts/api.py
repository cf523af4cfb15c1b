"""The account's HTTP routes."""

from django.http import HttpRequest

from games.web.api_router import ApiRouter, ResponseSchema
from lobby.callers import signed_in

router = ApiRouter(tags=["accounts"])


class Account(ResponseSchema):
    name: str
    guest: bool
    bot: bool


@router.get("account", response=Account)
def whoami(request: HttpRequest) -> Account:
    """Whom the caller's token or session signs in."""
    caller = signed_in(request)
    return Account(name=caller.display_name, guest=caller.is_guest, bot=caller.is_bot)
