from django.urls import path

from lobby.tournament_pages import views

urlpatterns = [
    path("tournaments/", views.overview, name="tournaments"),
    path("tournaments/new", views.new, name="new-tournament"),
    path("tournaments/<slug:tournament_id>", views.event, name="tournament"),
    path("tournaments/<slug:tournament_id>/projector", views.projector, name="projector"),
]
