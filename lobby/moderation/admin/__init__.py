"""The site in Django's admin."""

from django.contrib import admin

from lobby.moderation.admin import matches, players, read_only, reports

__all__ = ["matches", "players", "read_only", "reports"]

admin.site.site_header = admin.site.site_title = "Siegehall admin"
admin.site.index_title = "Dashboard"
admin.site.index_template = "admin/moderation/index.html"
admin.site.enable_nav_sidebar = False
admin.site.disable_action("delete_selected")
