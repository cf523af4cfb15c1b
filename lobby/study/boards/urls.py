from django.urls import path

from lobby.study.boards import views

urlpatterns = [path("matches/<str:match_id>/analysis", views.board, name="analysis")]
