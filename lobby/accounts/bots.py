"""Making an account a bot's, and the tokens with which its program signs in."""

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from lobby.accounts.access import account_page
from lobby.accounts.forms import ConfirmForm, TokenForm
from lobby.accounts.identity import reconnect
from lobby.models import Player, Token

MOST_TOKENS = 10
NEW_TOKEN_COOKIE = "new_token"
"""Carries a new token across the redirect to the page that shows it, so that it is never stored."""


@account_page
def bot_page(request: HttpRequest, player: Player) -> HttpResponse:
    return _tokens(request, player) if player.is_bot else _become_bot(request, player)


def _become_bot(request: HttpRequest, player: Player) -> HttpResponse:
    form = ConfirmForm(request)
    rated = player.seats.filter(match__rated=True).exists()
    if not rated and form.is_valid():
        player.is_bot = True
        player.save(update_fields=["is_bot"])
        return redirect("bot")
    return render(request, "accounts/become_bot.html", {"form": form, "rated": rated})


def _tokens(request: HttpRequest, player: Player) -> HttpResponse:
    form = TokenForm(request.POST or None)
    if form.is_valid() and player.tokens.count() >= MOST_TOKENS:
        why = gettext("You may have %(most)s tokens. Revoke one first.")
        form.add_error(None, why % {"most": MOST_TOKENS})
    if form.is_valid():
        return _issue_token(request, player, form.cleaned_data["label"])
    secret = request.COOKIES.get(NEW_TOKEN_COOKIE)
    context = {
        "form": form,
        "secret": secret if secret and Token.holder(secret) == player else None,
        "tokens": player.tokens.order_by("created_at"),
    }
    response = render(request, "accounts/tokens.html", context)
    if secret:
        response.delete_cookie(NEW_TOKEN_COOKIE, path=request.path)
    return response


def _issue_token(request: HttpRequest, player: Player, label: str) -> HttpResponse:
    """Redirects, so that reloading the page does not send the form again."""
    response = redirect("bot")
    response.set_cookie(
        NEW_TOKEN_COOKIE,
        Token.issue(player, label),
        max_age=60,
        path=request.path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
    return response


@account_page
def revoke(request: HttpRequest, player: Player, token_id: int) -> HttpResponse:
    """A GET, which follows a sign-in that the button led to, only shows the tokens."""
    if not player.is_bot:
        raise Http404
    if request.method == "POST":
        if player.tokens.filter(pk=token_id).delete()[0]:
            reconnect(player.pk)
        messages.success(request, gettext("The token is revoked."))
    return redirect("bot")
