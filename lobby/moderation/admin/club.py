"""The site's settings, its house presets and its invitations."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.engine import Text
from lobby.club.forms import SiteForm
from lobby.club.invitations import InvitationForm
from lobby.club.models import ONLY_ROW, HousePreset, Invitation, SiteSettings
from lobby.club.site import changing_site, store_settings
from lobby.club.templatetags.club import site_logo
from lobby.moderation.admin.base import ActionOnlyAdmin, Rows, link, page_of
from lobby.pairing.invites import shareable_link


@admin.register(SiteSettings)
class SiteSettingsAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = SiteForm
    fieldsets = (
        (
            pgettext_lazy("site settings", "Look"),
            {"fields": ("name", "logo_now", "new_logo", "remove_logo", "accent")},
        ),
        (_("Messages"), {"fields": ("welcome", "notice")}),
        (_("Who may come in"), {"fields": ("access",)}),
        (
            pgettext_lazy("site settings", "Play"),
            {"fields": ("games", "chat", "organisers", "organiser_names")},
        ),
    )
    readonly_fields = ("logo_now",)
    radio_fields = {"access": admin.VERTICAL, "organisers": admin.VERTICAL}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request, obj)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return self.change_view(request, str(ONLY_ROW))

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> SiteSettings:
        return SiteSettings.objects.get_or_create(id=ONLY_ROW)[0]

    def render_change_form(self, request: HttpRequest, context: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        context |= {"title": _("Site settings"), "subtitle": None, "show_save_and_continue": False}
        return super().render_change_form(request, context, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        store_settings(**form.stored_values(form.changed_data))

    @admin.display(description=_("Logo now"))
    def logo_now(self, row: SiteSettings) -> str:
        return format_html('<img class="logo-now" src="{}" alt="" width="48">', site_logo())


@admin.register(HousePreset)
class HousePresetAdmin(ActionOnlyAdmin):
    """They are saved from the lobby's create form."""

    list_display = ("name", "game", "preset")
    actions = ("remove",)
    change_form_template = "admin/moderation/row.html"

    @admin.action(description=_("Remove"), permissions=["act"])
    def remove(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        def remove(row: HousePreset) -> str:
            with changing_site():
                HousePreset.objects.filter(id=row.id).delete()
            return Text("Removed")

        return self.confirm_and_apply(request, rows, remove)


@admin.register(Invitation)
class InvitationAdmin(ActionOnlyAdmin):
    list_display = ("__str__", "standing", "uses", "most_uses", "expires_at", "made_by")
    list_select_related = ("made_by",)
    ordering = ("-id",)
    actions = ("revoke",)
    form = InvitationForm
    change_form_template = "admin/club/invitation.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.has_act_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Whoever sees a link can hand it out."""
        return self.has_act_permission(request)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django lets a URL filter by any field."""
        return False

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj is None:
            return InvitationForm.Meta.fields
        return ("note", "standing", "uses", "most_uses", "expires_at", "made_by", "who_joined")

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        obj.made_by = request.user
        obj.save()

    def response_add(self, request: HttpRequest, obj: Any, *args: Any) -> HttpResponse:
        return redirect(page_of(obj))

    def render_change_form(self, request: HttpRequest, context: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        row = kwargs["obj"]
        if row and row.state == Invitation.State.OPEN:
            context["share"] = shareable_link(request, row.get_absolute_url())
        context |= {"show_save_and_continue": False, "show_save_and_add_another": False}
        return super().render_change_form(request, context, **kwargs)

    def applies(self, action: str, row: Invitation | None) -> bool:
        return row is not None and row.state == Invitation.State.OPEN

    @admin.display(description=_("state"))
    def standing(self, row: Invitation) -> str:
        return str(row.state.label)

    @admin.display(description=_("who joined"))
    def who_joined(self, row: Invitation) -> str:
        return format_html_join(", ", "{}", ((link(each),) for each in row.joined.all())) or "-"

    @admin.action(description=_("Revoke"), permissions=["act"])
    def revoke(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        def revoke(row: Invitation) -> str | None:
            changed = Invitation.objects.filter(id=row.id, revoked=False).update(revoked=True)
            return Text("Revoked") if changed else None

        return self.confirm_and_apply(request, rows, revoke)
