"""The history's filters, and the form that takes a record."""

from django import forms
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from games.site_games import site_games
from games.translation import localize
from lobby.history.search import Search
from lobby.models import Player


def _games() -> list[tuple[str, str]]:
    return [
        ("", gettext("Any game")),
        *((game.name, localize(game.title)) for game in site_games()),
    ]


class FilterForm(forms.Form):
    """The filters of any list of past games."""

    player = forms.CharField(
        label=gettext_lazy("Player"),
        max_length=150,
        required=False,
        widget=forms.TextInput({"placeholder": gettext_lazy("A name, or part of one")}),
    )
    game = forms.ChoiceField(label=gettext_lazy("Game"), choices=_games, required=False)
    result = forms.ChoiceField(
        label=gettext_lazy("Result"),
        choices=[
            ("", gettext_lazy("Any result")),
            ("win", gettext_lazy("Won")),
            ("loss", gettext_lazy("Lost")),
            ("draw", gettext_lazy("Drawn")),
        ],
        required=False,
    )
    since = forms.DateField(
        label=pgettext_lazy("date", "From"),
        required=False,
        widget=forms.DateInput({"type": "date"}),
    )
    until = forms.DateField(
        label=pgettext_lazy("date", "To"), required=False, widget=forms.DateInput({"type": "date"})
    )

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", gettext("This is before the first date."))


class SearchForm(FilterForm):
    after = forms.SlugField(required=False, widget=forms.HiddenInput)
    mine = forms.BooleanField(required=False, widget=forms.HiddenInput)
    partial = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def search(self, viewer: object) -> Search:
        """A name means the account that has it, or else any name that contains it."""
        given = dict(self.cleaned_data)
        name, mine, partial = given.pop("player"), given.pop("mine"), given.pop("partial")
        if mine:
            # Nobody has the id 0, so an anonymous caller finds no matches.
            return Search(player=viewer if isinstance(viewer, Player) else Player(pk=0), **given)
        account = Player.objects.named(name).first() if name and not partial else None
        return Search(player=account, name=name, **given)


class RecordForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Choose a file"), required=False, allow_empty_file=True
    )
    text = forms.CharField(
        label=gettext_lazy("Or paste a record"),
        strip=False,
        required=False,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
    )

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and bool(given["file"]) == bool(given["text"].strip()):
            raise forms.ValidationError(gettext("Choose a file or paste a record: one of the two."))
