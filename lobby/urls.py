from django.urls import path

from lobby import views

urlpatterns = [path("", views.lobby, name="lobby"), path("watch/", views.watch, name="watch")]
