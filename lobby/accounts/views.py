"""Registering, and looking after an account."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth.views import LoginView
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from games.addresses import client_address_hash
from games.engine import Refused, Text
from games.rate_limit import HOUR, Quota
from games.translation import localize
from games.web.api import STATUSES
from lobby.accounts import identity
from lobby.accounts.access import account_page
from lobby.accounts.forms import ConfirmForm, EmailForm, GuestNameForm, RegisterForm, SignInForm
from lobby.accounts.locale import chosen_language
from lobby.accounts.name_conflicts import clear_name_for
from lobby.auth import BACKEND
from lobby.club.models import Access
from lobby.club.site import current_site
from lobby.models import Player


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm


class Register(LoginView):
    """A guest's own row becomes the account, so their matches stay theirs."""

    template_name = "accounts/register.html"
    form_class = RegisterForm  # type: ignore[assignment]

    @method_decorator(never_cache)
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            self.check_may_register()
            return super().dispatch(request, *args, **kwargs)
        except Refused as why:
            if why.code == "rate_limited":
                raise
            context = {"why": localize(why.message)}
            return render(request, "accounts/not_invited.html", context, status=STATUSES[why.code])

    def check_may_register(self) -> None:
        """Raises `Refused`."""
        if current_site().access != Access.OPEN:
            why = Text("Joining this site needs an invitation link. Ask whoever runs it for one.")
            raise Refused("forbidden", why)

    def admit(self, player: Player) -> None:
        """Called in the transaction that makes the account. Raising `Refused` undoes it."""

    def get_form(self, form_class: object = None) -> RegisterForm:  # type: ignore[override]
        return RegisterForm(self.request.POST if self.request.method == "POST" else None)

    def form_valid(self, form: RegisterForm) -> HttpResponse:  # type: ignore[override]
        user, given = self.request.user, form.cleaned_data
        is_guest = isinstance(user, Player) and user.is_guest
        player = Player.objects.get(pk=user.pk or 0) if is_guest else Player()
        _count_new_account(self.request)
        player.username, player.email = given["username"], given["email"]
        player.is_guest, player.name, player.lost_name = False, "", ""
        player.language = chosen_language(self.request)
        player.last_language = self.request.LANGUAGE_CODE
        player.set_password(given["password"])
        try:
            with transaction.atomic():
                player.save()
                self.admit(player)
                player.tokens.all().delete()
                identity.rename(player, player.username)
                clear_name_for(player)
        except IntegrityError:
            form.add_error("username", gettext("That name is taken."))
            return self.form_invalid(form)  # type: ignore[arg-type]
        login(self.request, player, BACKEND)
        identity.reconnect(player.pk)
        messages.success(self.request, gettext("Welcome to the hall, %(name)s.") % {"name": player})
        return redirect(self.get_success_url())


def _count_new_account(request: HttpRequest) -> None:
    quota = Quota("accounts", settings.LIMITS.guests_per_address, HOUR)
    too_many = Text(
        "One address is allowed %(most)s new accounts an hour. Try later.", most=quota.most
    )
    quota.spend(client_address_hash(request), lambda _: too_many)


@never_cache
def sign_out(request: HttpRequest) -> HttpResponse:
    """A GET asks first. A guest stays signed in, since the session is all that they have."""
    if isinstance(request.user, Player) and not request.user.is_guest:
        if request.method != "POST":
            return render(request, "accounts/sign_out.html")
        logout(request)
    messages.success(request, gettext("You are signed out."))
    return redirect("lobby")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Answers a failed CSRF check. The usual cause is signing in or out in another tab."""
    if request.resolver_match and request.resolver_match.url_name in ("sign_out", "logout"):
        return redirect("sign_out")
    page = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(page, {request.get_host()}):
        page = request.get_full_path()
    context = {"form_page": page, "no_cookie": settings.CSRF_COOKIE_NAME not in request.COOKIES}
    return render(request, "403_csrf.html", context, status=403)


@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    """An account's settings, or a guest's name."""
    player = request.user
    if not isinstance(player, Player):
        return redirect("sign_in")
    if not player.is_guest:
        return render(request, "accounts/account.html")
    form = GuestNameForm(request.POST or None, initial={"name": player.name})
    if form.is_valid():
        identity.change_guest_name(player, form.cleaned_data["name"])
        messages.success(request, gettext("You are now %(name)s.") % {"name": player})
        return redirect("lobby")
    return render(request, "accounts/guest.html", {"form": form})


@account_page
def change_email(request: HttpRequest, player: Player) -> HttpResponse:
    form = EmailForm(request, initial={"email": player.email})
    if form.is_valid():
        player.email = form.cleaned_data["email"]
        player.save(update_fields=["email"])
        saved = gettext("Your email address is saved.") if player.email else gettext("Removed.")
        messages.success(request, saved)
        return redirect("account")
    return render(request, "accounts/email.html", {"form": form})


@account_page
def delete(request: HttpRequest, player: Player) -> HttpResponse:
    form = ConfirmForm(request)
    if form.is_valid():
        try:
            identity.delete(Player.objects.get(pk=player.pk))
        except Refused as why:
            form.add_error(None, localize(why.message))
        else:
            logout(request)
            messages.success(request, gettext("Your account is deleted."))
            return redirect("lobby")
    return render(request, "accounts/delete.html", {"form": form})
