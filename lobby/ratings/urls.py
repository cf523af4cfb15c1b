from django.urls import path

from lobby.ratings import views

urlpatterns = [
    path("leaderboard/", views.leaderboard, name="leaderboard"),
    path("leaderboard/<slug:game>", views.leaderboard, name="leaderboard"),
]
