from django.urls import path

from lobby import profiles, views

urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("watch/", views.watch, name="watch"),
    path("players/<str:username>", profiles.profile, name="profile"),
]
