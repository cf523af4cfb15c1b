"""The account's HTTP routes."""

from django.http import HttpRequest

from games.web.router import Answer, ApiRouter
from lobby.callers import signed_in

router = ApiRouter(tags=["accounts"])


class Account(Answer):
    name: str
    guest: bool
    bot: bool


@router.get("account", response=Account)
def whoami(request: HttpRequest) -> Account:
    """Whom the caller's token or session signs in."""
    caller = signed_in(request)
    return Account(name=caller.display_name, guest=caller.is_guest, bot=caller.is_bot)
