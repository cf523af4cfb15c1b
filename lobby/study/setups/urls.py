from django.urls import path

from lobby.study.setups import views

urlpatterns = [path("setups/", views.setups, name="setups")]
