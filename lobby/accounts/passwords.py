"""Changing and resetting a password. Either one signs the account out everywhere else."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpResponse
from django.urls import reverse, reverse_lazy
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext

from games.addresses import client_address_hash
from games.engine import Text
from games.rate_limit import HOUR, Quota
from games.web.links import public_url
from lobby.accounts import mail
from lobby.accounts.identity import reconnect
from lobby.auth import BACKEND
from lobby.models import Player

RESETS = Quota("password-resets", most=20, seconds=HOUR)


def reset_path(player: Player) -> str:
    """A link that sets a new password, once."""
    who = urlsafe_base64_encode(str(player.pk).encode())
    return reverse("password_reset_confirm", args=[who, default_token_generator.make_token(player)])


class SetsPassword(views.PasswordContextMixin):
    request: Any

    def form_valid(self, form: Any) -> HttpResponse:
        response: HttpResponse = super().form_valid(form)  # type: ignore[misc]
        reconnect(form.user.pk)
        messages.success(self.request, gettext("Your password is changed."))
        return response


class Change(SetsPassword, views.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("account")


class Reset(SetsPassword, views.PasswordResetConfirmView):
    template_name = "accounts/reset.html"
    success_url = reverse_lazy("lobby")
    post_reset_login = True
    post_reset_login_backend = BACKEND


class AskForReset(views.PasswordResetView):
    """Answers alike whether or not an account has the address."""

    form_class = mail.ResetForm
    template_name = "accounts/forgot.html"
    email_template_name = "accounts/reset_mail.txt"
    subject_template_name = "accounts/reset_subject.txt"
    success_url = reverse_lazy("sign_in")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs, sends_mail=bool(settings.MAIL_URL))

    def form_valid(self, form: Any) -> HttpResponse:
        if not settings.MAIL_URL:
            return self.form_invalid(form)
        too_many = Text(
            "One address is allowed %(most)s password resets an hour. Try later.", most=RESETS.most
        )
        RESETS.spend(client_address_hash(self.request), lambda _: too_many)
        if not mail.can_send():
            why = gettext(
                "The site cannot send mail just now, so no link was sent. "
                "Try again later, or ask an admin to make you one."
            )
            form.add_error(None, why)
            return self.form_invalid(form)
        self.extra_email_context = {"site_url": public_url(self.request, "/").removesuffix("/")}
        sent = gettext(
            "If an account has that address, a link is on its way. If none arrives, ask an admin."
        )
        messages.success(self.request, sent)
        return super().form_valid(form)
