"""The archive's filters."""

from urllib.parse import urlencode

from django import forms
from django.db.models import QuerySet

from lobby.history.forms import FilterForm
from lobby.models import Player
from lobby.study.archive.models import KeptGame
from lobby.study.archive.search import search


class ArchiveForm(FilterForm):
    import_id = forms.SlugField(required=False, widget=forms.HiddenInput)
    page = forms.IntegerField(required=False, widget=forms.HiddenInput)

    @property
    def filters(self) -> dict[str, object]:
        return {
            name: value for name, value in self.cleaned_data.items() if value and name != "page"
        }

    @property
    def query(self) -> str:
        return urlencode(self.filters)

    def games(self, owner: Player) -> QuerySet[KeptGame]:
        return search(owner, **{name: self.cleaned_data[name] for name in self.filters})
