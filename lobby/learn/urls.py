from django.urls import path

from lobby.learn import views

urlpatterns = [
    path("learn/", views.overview, name="learn"),
    path("learn/<slug:game>", views.course, name="learn-game"),
    path("learn/<slug:game>/<slug:name>", views.lesson, name="lesson"),
]
