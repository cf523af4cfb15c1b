from django.urls import path, re_path

from lobby.club import views

urlpatterns = [
    path("site/logo-<slug:digest>.png", views.logo),
    re_path(r"^site/accent-(?P<colour>[0-9a-f]{6})\.css$", views.accent_styles),
]
