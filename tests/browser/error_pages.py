"""Visits the pages that only trouble leads to. It spoils the server that it is given."""

import sqlite3
from contextlib import closing

from django.conf import settings

from tests.browser.every_page import EveryPage

ERROR_SERVER = {"SIEGEHALL_LIMIT_GUESTS_PER_ADDRESS": 1, "SIEGEHALL_EMAIL_URL": "dummymail://"}
RESET_LINK = """
from lobby.accounts.passwords import reset_path
from lobby.models import Player
print(reset_path(Player.objects.create_user("Ann")))
"""


class ErrorPages(EveryPage):
    def __iter__(self):
        yield from self.refusals()
        yield from self.forgetting_a_password()
        yield from self.with_a_damaged_database()

    def gets(self, status, path):
        assert self.page.goto(self.server.url + path).status == status
        return f"{status} at {path}"

    def change_database(self, statement):
        with closing(sqlite3.connect(self.server.data_dir / "siegehall.sqlite3")) as file, file:
            file.execute(statement)

    def sends_form(self, status):
        with self.page.expect_navigation() as sent:
            self.page.keyboard.press("Enter")
        assert sent.value.status == status
        return f"{status} for a form"

    def refusals(self):
        self.server.guest()
        yield self.gets(429, "/")
        field = self.page.locator("[name=email]")
        self.gets(200, "/account/forgot")
        field.fill("ann@example.com")
        self.page.locator("[name=csrfmiddlewaretoken]").last.evaluate("it => it.value += '\\0'")
        yield self.sends_form(400)
        self.gets(200, "/account/forgot")
        field.fill("ann@example.com")
        self.page.context.clear_cookies(name="csrftoken")
        yield self.sends_form(403)

    def forgetting_a_password(self):
        link = self.server.manage("shell", "-v", "0", "-c", RESET_LINK).strip()
        for _ in range(settings.AXES_FAILURE_LIMIT):
            self.sign_in("/account/sign-in", "Ann", "wrong")
        yield self.sees("Too many wrong passwords")
        yield self.gets(200, link)
        for field in self.page.locator("[type=password]").all():
            field.fill("12345")
        self.page.keyboard.press("Enter")
        yield self.sees("This password is too short")

    def with_a_damaged_database(self):
        self.change_database("UPDATE lobby_player SET seen_at = '2000-13-01 00:00:00'")
        yield self.gets(500, "/players/Ann")
        self.change_database("DROP TABLE ratings_standing")
        yield self.gets(503, "/leaderboard/")
