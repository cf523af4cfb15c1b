from django.urls import path

from lobby.study.boards import views

urlpatterns = [path("matches/<slug:match_id>/analysis", views.board, name="analysis")]
