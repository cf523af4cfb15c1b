from django.urls import include, path

from lobby.accounts import bots, joining, language_page, passwords, views
from lobby.accounts.access import accounts_only

pages = [
    path("", views.overview, name="account"),
    path("register", views.Register.as_view(), name="register"),
    path("sign-in", views.SignIn.as_view(), name="sign_in"),
    path("sign-out", views.sign_out, name="sign_out"),
    path("email", views.change_email, name="email"),
    path("delete", views.delete, name="delete_account"),
    path("password", accounts_only(passwords.Change.as_view()), name="password_change"),
    path("forgot", passwords.AskForReset.as_view(), name="password_reset"),
    path("reset/<uidb64>/<token>", passwords.Reset.as_view(), name="password_reset_confirm"),
    path("bot", bots.bot_page, name="bot"),
    path("bot/tokens/<int:token_id>/revoke", bots.revoke, name="revoke_token"),
]

urlpatterns = [
    path("account/", include(pages)),
    path("language", language_page.choose_language, name="language"),
    path("join/<slug:code>", joining.Join.as_view(), name="invitation"),
]
