from django.urls import path

from lobby.history import views

urlpatterns = [
    path("matches/", views.history, name="history"),
    path("records/", views.upload, name="upload"),
]
