"""The site's HTTP routes."""

from django.contrib import admin
from django.urls import include, path

from games.js_catalog import js_catalog
from games.web.api import create_api
from games.web.health import healthz, metrics
from lobby import api as lobby_api
from lobby.accounts import api as accounts_api
from lobby.accounts.views import sign_out
from lobby.auth import Caller
from lobby.chat import api as chat_api
from lobby.club import api as club_api
from lobby.history import api as history_api
from lobby.maps import api as maps_api
from lobby.pairing import api as pairing_api
from lobby.ratings import api as ratings_api
from lobby.rooms import api as rooms_api
from lobby.study.archive import api as archive_api
from lobby.study.boards import api as boards_api
from lobby.study.forks import api as forks_api
from lobby.study.insight import api as insight_api
from lobby.study.setups import api as setups_api
from lobby.tournament_pages import api as tournament_chat_api
from lobby.tournaments import api as tournaments_api

api = create_api(auth=Caller())
for module in (
    lobby_api,
    accounts_api,
    ratings_api,
    pairing_api,
    chat_api,
    club_api,
    forks_api,
    history_api,
    archive_api,
    boards_api,
    tournaments_api,
    tournament_chat_api,
    rooms_api,
    setups_api,
    insight_api,
    maps_api,
):
    api.add_router("", module.router)

handler400 = "games.web.error_pages.bad_request"
handler404 = "games.web.error_pages.not_found"
handler500 = "games.web.error_pages.server_error"

urlpatterns = [
    path("healthz", healthz),
    path("metrics", metrics),
    path("languages/<version>/<language>.js", js_catalog, name="js_catalog"),
    path("admin/logout/", sign_out, name="logout"),  # Django's answers a GET with a 405.
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("", include("games.web.urls")),
    path("", include("lobby.urls")),
    path("", include("lobby.accounts.urls")),
    path("", include("lobby.classes.urls")),
    path("", include("lobby.reminders.urls")),
    path("", include("lobby.club.urls")),
    path("", include("lobby.ratings.urls")),
    path("", include("lobby.history.urls")),
    path("", include("lobby.study.archive.urls")),
    path("", include("lobby.learn.urls")),
    path("", include("lobby.maps.urls")),
    path("", include("lobby.tournament_pages.urls")),
    path("", include("lobby.rooms.urls")),
    path("", include("lobby.study.setups.urls")),
    path("", include("lobby.study.forks.urls")),
    path("", include("lobby.study.boards.urls")),
]
