"""Asking for reminders, and stopping them."""

from django.conf import settings
from django.contrib import messages
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from games.web.links import public_url
from lobby.accounts.access import account_page
from lobby.models import Player
from lobby.reminders.forms import SubscriptionForm
from lobby.reminders.message import signer
from lobby.reminders.models import Subscription


@account_page
def choose(request: HttpRequest, player: Player) -> HttpResponse:
    if not settings.MAIL_URL:
        raise Http404
    chosen = Subscription.objects.filter(player=player).values("turn", "deadline").first()
    form = SubscriptionForm(
        request.POST if request.method == "POST" else None, initial=dict(chosen or {})
    )
    if player.email and form.is_valid():
        site_url = public_url(request, "/").removesuffix("/")
        values = {**form.cleaned_data, "site_url": site_url}
        Subscription.objects.update_or_create(player=player, defaults=values)
        messages.success(request, gettext("Your choice of reminders is saved."))
        return redirect("account")
    return render(request, "reminders/choose.html", {"form": form})


@csrf_exempt
@never_cache
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A mail program posts here, with no cookie (RFC 8058). A GET may be a scanner's."""
    try:
        subscription = Subscription.objects.filter(pk=signer().unsign(token))
    except BadSignature:
        return render(request, "reminders/unsubscribe.html", {"broken": True}, status=404)
    if request.method == "POST":
        subscription.update(turn=False, deadline=False)
    stopped = not subscription.exclude(turn=False, deadline=False).exists()
    return render(request, "reminders/unsubscribe.html", {"stopped": stopped})
