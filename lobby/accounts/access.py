"""Who may open an account's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib.auth.decorators import user_passes_test
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from lobby.models import Player

accounts_only = user_passes_test(lambda user: isinstance(user, Player) and not user.is_guest)


def account_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Redirects anyone without an account to sign in. Calls `view(request, account, ...)`."""

    @never_cache
    @accounts_only
    @wraps(view)
    def page(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return view(request, cast(Player, request.user), **kwargs)

    return page
