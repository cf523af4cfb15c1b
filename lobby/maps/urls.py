from django.urls import path

from lobby.maps import views

urlpatterns = [
    path("maps/", views.own_maps, name="maps"),
    path("maps/new/<slug:name>", views.new_map, name="new-map"),
    path("maps/<slug:map_id>", views.saved_map, name="map"),
]
