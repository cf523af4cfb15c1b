"""The maps that players have saved."""

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.engine import Text
from lobby.maps.models import SavedMap
from lobby.moderation.admin.base import ActionOnlyAdmin, Rows, link


@admin.register(SavedMap)
class SavedMapAdmin(ActionOnlyAdmin):
    list_display = ("name", "by", "game", "saved_at", "page")
    fields = list_display
    list_select_related = ("owner",)
    search_fields = ("id__exact", "name__any_case_contains", "owner__folded_name")
    actions = ("clear_name", "remove")
    change_form_template = "admin/moderation/row.html"

    def get_queryset(self, request: HttpRequest) -> Rows:
        return super().get_queryset(request).defer("map")

    @admin.display(description=_("owner"))
    def by(self, saved: SavedMap) -> str | None:
        return link(saved.owner)

    @admin.display(description=_("map"))
    def page(self, saved: SavedMap) -> str:
        return format_html('<a href="{}">{}</a>', saved.get_absolute_url(), _("See the map"))

    @admin.action(description=_("Clear the name"), permissions=["act"])
    def clear_name(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        def clear_name(saved: SavedMap) -> str:
            SavedMap.objects.filter(id=saved.id).update(name="Untitled map")
            return Text("Name cleared")

        return self.confirm_and_apply(request, rows, clear_name)

    @admin.action(description=_("Remove"), permissions=["act"])
    def remove(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        def remove(saved: SavedMap) -> str:
            SavedMap.objects.filter(id=saved.id).delete()
            return Text("Removed")

        return self.confirm_and_apply(request, rows, remove)
