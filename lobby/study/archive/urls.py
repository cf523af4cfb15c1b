from django.urls import path

from lobby.study.archive import views

urlpatterns = [
    path("archive/", views.archive, name="archive"),
    path("archive/delete", views.delete_games, name="delete_kept_games"),
    path("archive/games/<slug:game_id>", views.open_game, name="kept_game"),
    path("archive/import", views.start_import, name="start_import"),
    path("archive/imports/<slug:import_id>", views.show_import, name="import"),
]
