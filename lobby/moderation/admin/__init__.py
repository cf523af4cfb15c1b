"""The site in Django's admin."""

from django.contrib import admin
from django.utils.functional import lazy
from django.utils.translation import gettext, gettext_lazy

from lobby.club.site import last_known_site
from lobby.moderation.admin import club, maps, matches, players, read_only, reports

__all__ = ["club", "maps", "matches", "players", "read_only", "reports"]


def _header() -> str:
    return gettext("%(site)s admin") % {"site": last_known_site().name}


admin.site.site_header = admin.site.site_title = lazy(_header, str)()
admin.site.index_title = gettext_lazy("Dashboard")
admin.site.index_template = "admin/moderation/index.html"
admin.site.enable_nav_sidebar = False
admin.site.disable_action("delete_selected")
