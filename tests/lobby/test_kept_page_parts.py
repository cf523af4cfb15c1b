"""Parts of a page are made once and kept. None may reach a reader whom it does not suit."""

import pytest
from django.test import Client

from tests.lobby.members import account, browser_of

pytestmark = pytest.mark.django_db


def test_each_reader_of_the_lobby_gets_their_own_menu():
    ann, bob, guest = (
        browser.get("/").text
        for browser in (browser_of(account("Ann")), browser_of(account("Bob")), Client())
    )
    assert "/players/Ann" in ann and "/players/Ann" not in bob + guest
    assert ["Change name" in page for page in (ann, bob, guest)] == [False, False, True]


def test_each_page_marks_its_own_link(client):
    for path in ("/", "/watch/"):
        assert f'<a href="{path}" aria-current="page">' in client.get(path).text
