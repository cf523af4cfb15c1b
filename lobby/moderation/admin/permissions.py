"""The permissions that staff can be given, alone or through a group."""

from importlib import import_module
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

PERMISSIONS = {
    "view_match": _("Can view match"),
    "change_match": _("Can change match"),
    "view_player": _("Can view player"),
    "change_player": _("Can change player"),
    "view_report": _("Can view report"),
    "change_report": _("Can change report"),
    "view_message": _("Can view message"),
    "view_block": _("Can view block"),
    "view_fault": _("Can view fault"),
    "view_logentry": _("Can view log entry"),
    "change_sitesettings": _("Can change site settings"),
    "change_invitation": _("Can change invitation"),
    "change_housepreset": _("Can change house preset"),
    "teach": _("Can make class accounts and reset their passwords"),
    "change_savedmap": _("Can change saved map"),
}
"""Those worth offering, out of the four that Django makes for each model."""


class PermissionsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Permission) -> str:
        """The name in the database is English."""
        return str(PERMISSIONS[obj.codename])


class PermissionCheckboxAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Offers groups and permissions as boxes to tick."""

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.related_model is Permission:
            kwargs["queryset"] = Permission.objects.filter(codename__in=PERMISSIONS)
            kwargs["form_class"] = PermissionsField
        kwargs["widget"] = forms.CheckboxSelectMultiple
        return super().formfield_for_manytomany(db_field, request, **kwargs)


import_module("django.contrib.auth.admin")  # It must register Group before we replace that.
admin.site.unregister(Group)
admin.site.register(Group, PermissionCheckboxAdmin)
