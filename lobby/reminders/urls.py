from django.urls import path

from lobby.reminders import views

urlpatterns = [
    path("account/reminders", views.choose, name="reminders"),
    path("reminders/unsubscribe/<token>", views.unsubscribe, name="unsubscribe"),
]
