"""The permissions that staff can be given, alone or through a group."""

from importlib import import_module
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.http import HttpRequest

PERMISSIONS = (
    "view_match", "change_match", "view_player", "change_player", "view_report", "change_report",
    "view_message", "view_block", "view_fault", "view_logentry",
    "change_sitesettings", "change_invitation", "change_housepreset", "teach",
    "change_savedmap",
)  # fmt: skip
"""Those worth offering, out of the four that Django makes for each model."""


class PermissionCheckboxAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Offers groups and permissions as boxes to tick."""

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.related_model is Permission:
            useful = Permission.objects.filter(codename__in=PERMISSIONS)
            kwargs["queryset"] = useful.select_related("content_type")
        kwargs["widget"] = forms.CheckboxSelectMultiple
        return super().formfield_for_manytomany(db_field, request, **kwargs)


import_module("django.contrib.auth.admin")  # It must register Group before we replace that.
admin.site.unregister(Group)
admin.site.register(Group, PermissionCheckboxAdmin)
