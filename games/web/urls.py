from django.urls import path

from games.web import views

urlpatterns = [path("matches/<slug:match_id>", views.match_page, name="match")]
