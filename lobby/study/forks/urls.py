from django.urls import path

from lobby.study.forks import views

urlpatterns = [path("editor/<slug:name>", views.editor, name="editor")]
