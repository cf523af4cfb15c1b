"""Checks the site's settings, for the admin and for `siegehall site` alike."""

import re
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext, gettext_lazy

from games.site_games import site_games
from games.translation import localize
from lobby.club.logo import read_logo
from lobby.club.models import DEFAULT_NAME, SiteSettings
from lobby.models import Player
from lobby.typed_text import one_line

COLUMNS = ("name", "accent", "welcome", "notice", "games", "access", "organisers", "chat")
"""The fields that are stored as they are cleaned."""


def _game_choices() -> list[tuple[str, str]]:
    return [(game.name, localize(game.title)) for game in site_games()]


class SiteForm(forms.ModelForm):  # type: ignore[type-arg]
    new_logo = forms.FileField(
        label=gettext_lazy("Logo"),
        help_text=gettext_lazy("PNG, JPEG, WebP or GIF. It is shown small, on a dark ground."),
        required=False,
    )
    remove_logo = forms.BooleanField(label=gettext_lazy("Remove the logo"), required=False)
    games = forms.MultipleChoiceField(
        label=gettext_lazy("Games offered"),
        help_text=gettext_lazy("Waiting matches of the others are called off. The rest stay."),
        choices=_game_choices,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": gettext_lazy("Offer at least one game.")},
    )
    organiser_names = forms.CharField(
        label=gettext_lazy("Chosen organisers"),
        help_text=gettext_lazy(
            "Names of accounts, with commas between. Like staff, they may save house presets."
        ),
        required=False,
        max_length=2000,
        widget=forms.TextInput({"class": "vLargeTextField"}),
    )

    class Meta:
        model = SiteSettings
        fields = COLUMNS
        widgets = {
            "welcome": forms.Textarea({"rows": 3}),
            "notice": forms.TextInput({"class": "vLargeTextField"}),
            "accent": forms.TextInput({"placeholder": "#1e6091"}),
        }
        help_texts = {
            "accent": gettext_lazy(
                "For buttons and links. It is darkened or lightened as far as reading needs."
            ),
            "welcome": gettext_lazy("Plain text, at the top of the lobby."),
            "notice": gettext_lazy("One line under the header, on every page but a match's."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        chosen = self.instance.chosen_organisers.order_by("username")
        self.initial["organiser_names"] = ", ".join(each.username for each in chosen)
        self.initial["games"] = self.instance.games or list(settings.GAMES)
        self.fields["name"].required = False
        for name, field in self.fields.items():
            # A form that was opened earlier must not undo what someone else has changed since.
            field.show_hidden_initial = name != "new_logo"

    def clean_name(self) -> str:
        return one_line(self.cleaned_data["name"]) or DEFAULT_NAME

    def clean_notice(self) -> str:
        return one_line(self.cleaned_data["notice"])

    def clean_welcome(self) -> str:
        return "\n".join(map(one_line, self.cleaned_data["welcome"].splitlines()))

    def clean_accent(self) -> str:
        digits: str = self.cleaned_data["accent"].lower().removeprefix("#")
        if not re.fullmatch(r"([0-9a-f]{3}){0,2}", digits):
            raise forms.ValidationError(gettext("Give a colour in hexadecimal, like #1e6091."))
        return digits and "#" + (digits if len(digits) > 3 else re.sub(".", r"\g<0>\g<0>", digits))

    def clean_games(self) -> list[str]:
        chosen = [name for name in settings.GAMES if name in self.cleaned_data["games"]]
        return chosen if len(chosen) < len(settings.GAMES) else []

    def clean_new_logo(self) -> bytes:
        upload = self.cleaned_data["new_logo"]
        return read_logo(upload) if upload else b""

    def clean_organiser_names(self) -> list[Player]:
        names = filter(None, map(one_line, self.cleaned_data["organiser_names"].split(",")))
        return [_account(name) for name in names]

    def stored_values(self, fields: list[str]) -> dict[str, Any]:
        """What `change_site` takes, for these of a valid form's fields."""
        given = self.cleaned_data
        values = {name: given[name] for name in fields if name in COLUMNS}
        if "organiser_names" in fields:
            values["chosen_organisers"] = given["organiser_names"]
        if given["new_logo"] or given["remove_logo"]:
            values["logo"] = given["new_logo"]
        return values


def _account(name: str) -> Player:
    if account := Player.objects.named(name).first():
        return account
    raise forms.ValidationError(gettext("No account is called %(name)s.") % {"name": name})
