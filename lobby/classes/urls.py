from django.urls import path

from lobby.classes import views

urlpatterns = [
    path("classes/", views.overview, name="classes"),
    path("classes/add", views.add_pupils, name="add_pupils"),
    path("classes/<int:class_id>", views.show_class, name="class"),
    path("classes/<int:class_id>/slips", views.new_slips, name="new_slips"),
    path("classes/<int:class_id>/slips/<int:pupil_id>", views.new_slips, name="new_slip"),
]
