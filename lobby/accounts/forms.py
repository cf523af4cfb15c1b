"""The forms of the account pages."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.engine import Refused
from games.translation import localize
from lobby import names
from lobby.models import Player

NAME_INPUT = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
EMAIL_HELP = _(
    "For resetting a forgotten password, and for any reminders that you ask for. "
    "No other player sees it."
)


class RegisterForm(forms.Form):
    username = forms.CharField(
        label=_("Name"),
        help_text=_("2 to 20 letters, digits, hyphens or underscores, beginning with a letter."),
        widget=forms.TextInput({**NAME_INPUT, "autofocus": True}),
    )
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        help_text=_("At least 8 characters, and not a common one."),
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    email = forms.EmailField(
        label=_("Email (optional)"), required=False, max_length=254, help_text=EMAIL_HELP
    )

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        try:
            Player.objects.check_account_name(username)
        except Refused as why:
            raise forms.ValidationError(localize(why.message)) from None
        return username

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        holder = Player(username=self.cleaned_data.get("username", ""))
        password_validation.validate_password(password, holder)
        return password


class SignInForm(AuthenticationForm):
    error_messages = {"invalid_login": _("That name and password do not match.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Name")

    def get_invalid_login_error(self) -> forms.ValidationError:
        banned = Player.objects.named(self.cleaned_data["username"]).filter(is_active=False).first()
        if banned and banned.check_password(self.cleaned_data["password"]):
            return forms.ValidationError(_("An admin has banned this account."))
        return super().get_invalid_login_error()


class GuestNameForm(forms.Form):
    name = forms.CharField(label=_("Your name"), max_length=names.MAX_LENGTH)

    def clean_name(self) -> str:
        try:
            return Player.objects.check_guest_name(self.cleaned_data["name"])
        except Refused as why:
            raise forms.ValidationError(localize(why.message)) from None


class ConfirmForm(forms.Form):
    """Asks for the password again, and counts a wrong one like a failed sign-in."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(request.POST if request.method == "POST" else None, **kwargs)
        self.request = request

    def clean_password(self) -> None:
        username, password = self.request.user.get_username(), self.cleaned_data["password"]
        if authenticate(self.request, username=username, password=password) is None:
            raise forms.ValidationError(_("That is not your password."))


class EmailForm(ConfirmForm):
    email = forms.EmailField(label=_("Email"), required=False, max_length=254, help_text=EMAIL_HELP)
    field_order = ["email"]


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What is it for?"), max_length=40)
