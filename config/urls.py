"""The site's HTTP routes."""

from django.contrib import admin
from django.urls import include, path

from games.js_catalog import js_catalog
from games.web.api import api
from games.web.health import healthz, metrics

urlpatterns = [
    path("healthz", healthz),
    path("metrics", metrics),
    path("languages/<version>/<language>.js", js_catalog, name="js_catalog"),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("", include("games.web.urls")),
    path("", include("lobby.urls")),
    path("", include("lobby.accounts.urls")),
    path("", include("lobby.ratings.urls")),
    path("", include("lobby.history.urls")),
]
