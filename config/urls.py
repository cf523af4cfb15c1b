"""The site's HTTP routes."""

from django.contrib import admin
from django.urls import include, path

from config.api import api
from config.health import healthz

urlpatterns = [
    path("healthz", healthz),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("", include("games.urls")),
    path("", include("lobby.urls")),
]
