from django.urls import path

from lobby.classes import views

urlpatterns = [
    path("classes/", views.overview, name="classes"),
    path("classes/add", views.add_pupils, name="add_pupils"),
    path("classes/<int:class_id>", views.show_class, name="class"),
    path("classes/<int:class_id>/slips", views.new_slips, name="new_slips"),
    path("classes/<int:class_id>/slips/<int:pupil_id>", views.new_slips, name="new_slip"),
    path("classes/<int:class_id>/rename", views.rename, name="rename_class"),
    path("classes/<int:class_id>/remove", views.remove, name="remove_class"),
    path("classes/<int:class_id>/remove/<int:pupil_id>", views.remove, name="remove_pupil"),
]
