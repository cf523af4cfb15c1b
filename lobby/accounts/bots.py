"""Making an account a bot's, and the tokens with which its program signs in."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from lobby.accounts.access import account_page
from lobby.accounts.forms import ConfirmForm, TokenForm
from lobby.accounts.identity import reconnect
from lobby.models import Player, Token

MOST_TOKENS = 10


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
    form, secret = TokenForm(request.POST or None), None
    if form.is_valid() and player.tokens.count() >= MOST_TOKENS:
        form.add_error(None, f"You may have {MOST_TOKENS} tokens. Revoke one first.")
    if form.is_valid():
        form, secret = TokenForm(), Token.issue(player, form.cleaned_data["label"])
    context = {"form": form, "secret": secret, "tokens": player.tokens.order_by("created_at")}
    return render(request, "accounts/tokens.html", context)


@require_POST
@account_page
def revoke(request: HttpRequest, player: Player, token_id: int) -> HttpResponse:
    get_object_or_404(player.tokens, pk=token_id).delete()
    reconnect(player.pk)
    messages.success(request, "The token is revoked.")
    return redirect("bot")
