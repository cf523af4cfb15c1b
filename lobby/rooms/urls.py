from django.urls import path

from lobby.rooms import views

urlpatterns = [
    path("rooms/<slug:room_id>", views.room, name="room"),
    path("rooms/<slug:room_id>/tv", views.television, name="television"),
]
