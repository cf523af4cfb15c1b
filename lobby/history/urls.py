from django.urls import path

from lobby.history import views

urlpatterns = [
    path("matches/", views.history, name="history"),
    path("account/matches.zip", views.export_own, name="export_matches"),
    path("records/", views.upload, name="upload"),
]
