import re
import smtplib
from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from games.engine import Outcome
from games.models import Match, Status
from lobby.accounts.cleanup import forget_idle_guests
from lobby.auth import BACKEND
from lobby.models import Player, Token
from lobby.ratings.results import count_result
from tests.lobby.members import (
    PASSWORD,
    account,
    begun,
    browser_of,
    finished,
    names_at,
    store_result,
)

pytestmark = pytest.mark.django_db

NEW = {"new_password1": "portcullis-7", "new_password2": "portcullis-7"}


def whoami(token):
    return Client().get("/api/v1/account", headers={"authorization": f"Bearer {token}"})


@pytest.mark.parametrize("page", ["email", "delete", "password", "bot", "bot/tokens/1/revoke"])
def test_strangers_and_guests_are_sent_to_sign_in(guest, page):
    for client in (Client(), browser_of(guest)):
        assert client.post(f"/account/{page}").url.startswith("/account/sign-in")


def test_a_stranger_has_no_account_to_see(client):
    assert client.get("/account/").url == "/account/sign-in"
    assert client.get("/api/v1/account").status_code == 401


def test_a_guest_takes_another_name_and_it_stays_text(guest, bob):
    match, client = finished(guest, bob), browser_of(guest)
    assert "control characters" in client.post("/account/", {"name": "a\u202eb"}).text
    client.post("/account/", {"name": " <b>Zoë</b> "})
    assert names_at(match)[0] == ("<b>Zoë</b>", "", guest.pk)
    page = client.get("/matches/").text
    assert "&lt;b&gt;Zoë" in page
    assert "<b>" not in page


def test_a_new_password_signs_every_other_device_out(ann, close_codes):
    here, there = browser_of(ann), browser_of(ann)
    assert here.post("/account/password", {"old_password": "wrong", **NEW}).status_code == 200
    assert here.post("/account/password", {"old_password": PASSWORD, **NEW}).url == "/account/"
    assert get_user(here).check_password("portcullis-7")
    assert not get_user(there).is_authenticated
    assert ann.pk in close_codes


def test_a_mailed_link_resets_a_password_once(client, ann, settings, mailoutbox, close_codes):
    settings.MAIL_URL = "memorymail://"
    own = browser_of(ann)
    own.post("/account/email", {"email": "thief@example.com", "password": "wrong"})
    own.post("/account/email", {"email": "ann@example.com", "password": PASSWORD})
    answers = [
        client.post("/account/forgot", {"email": f"{n}@example.com"}) for n in ("ann", "thief")
    ]
    assert answers[0].url == answers[1].url
    (mail,) = mailoutbox
    link = re.search(r"http\S+", mail.body)[0]
    client.post(client.get(link).url, NEW)
    assert get_user(client).check_password("portcullis-7")
    assert ann.pk in close_codes
    assert "has been used" in Client().get(link).text


def test_a_site_without_mail_says_whom_to_ask(client, mailoutbox):
    account("Ann", email="ann@example.com")
    assert "sends no mail" in client.post("/account/forgot", {"email": "ann@example.com"}).text
    assert not mailoutbox


def test_a_deleted_accounts_matches_stay_under_no_name(ann, bob, close_codes):
    lost, waiting = finished(bob, ann, rated=True, settled=False), begun(ann)
    client = browser_of(ann)
    assert "not your password" in client.post("/account/delete", {"password": "wrong"}).text
    client.post("/account/delete", {"password": PASSWORD})
    assert list(Player.objects.all()) == [bob]
    assert names_at(lost)[1] == ("Former player", "", None)
    assert bob.standings.get().points > 1500
    assert Match.objects.get(id=waiting.id).status == Status.ABORTED
    assert ann.pk in close_codes
    assert "Ann" not in client.get(f"/api/v1/matches/{lost.id}/record").text
    assert client.get("/players/Ann").status_code == 404


def test_an_account_cannot_be_deleted_to_escape_a_match(ann, bob):
    begun(ann, bob, rated=True)
    assert "resign" in browser_of(ann).post("/account/delete", {"password": PASSWORD}).text
    assert Player.objects.count() == 2


def test_a_bots_token_is_shown_once_and_works_until_it_is_revoked(ann, bob, close_codes):
    client = browser_of(ann)
    client.post("/account/bot", {"label": "too soon"})
    assert not Token.objects.exists()
    client.post("/account/bot", {"password": PASSWORD})
    secret = client.post("/account/bot", {"label": "laptop"}, follow=True).context["secret"]
    assert whoami(secret).json() == {"name": "Ann", "guest": False, "bot": True}
    assert secret not in client.get("/account/bot").text + str(Token.objects.values().get())
    revoke = f"/account/bot/tokens/{Token.objects.get().pk}/revoke"
    assert browser_of(bob).post(revoke).status_code == 404
    client.post(revoke)
    assert whoami(secret).status_code == 401
    assert ann.pk in close_codes


def test_a_persons_rating_cannot_become_a_bots(ann, bob):
    finished(ann, bob, rated=True)
    browser_of(ann).post("/account/bot", {"password": PASSWORD})
    assert not Player.objects.filter(is_bot=True).exists()


def test_the_command_gives_tokens_to_bots_alone(ann):
    assert whoami(printed("bot_account", "Robo")).json()["bot"]
    with pytest.raises(CommandError, match="person"):
        call_command("bot_account", "ann")


def printed(*command):
    call_command(*command, stdout=(out := StringIO()))
    return out.getvalue().strip()


def test_idle_guests_are_forgotten_but_not_their_matches(bob):
    idle_days = {"passer-by": 31, "lately": 29, "player": 31, "long gone": 366, "seated": 366}
    guests = {name: Player.create_guest(name) for name in [*idle_days, "back"]}
    finished(guests["player"], bob)
    old = finished(guests["long gone"], bob)
    begun(guests["seated"], bob)
    for name, days in {**idle_days, "back": 400, "": 400}.items():
        Player.objects.filter(name=name).update(seen_at=timezone.now() - timedelta(days=days))
    browser_of(guests["back"]).get("/matches/")
    forget_idle_guests()
    assert set(map(str, Player.objects.all())) == {"Bob", "lately", "player", "seated", "back"}
    assert names_at(old)[0] == ("long gone", "", None)


@pytest.mark.parametrize("rated", [False, True])
def test_someone_who_is_out_of_a_match_of_three_is_not_told_to_resign(ann, bob, rated):
    cy = account("Cy")
    match = begun(ann, bob, cy, game="rampart", options={"players": 3}, rated=rated)
    Match.objects.filter(id=match.id).update(to_act=0b110)
    assert "resign" in browser_of(bob).post("/account/delete", {"password": PASSWORD}).text
    answer = browser_of(ann).post("/account/delete", {"password": PASSWORD})
    assert ("once that match has ended" in answer.text) == rated
    assert Player.objects.named("Ann").exists() == rated
    store_result(match.id, Outcome((1,), "last_standing"))
    count_result(match.id)
    assert (bob.standings.get().wins, cy.standings.get().losses) == (1, 1)


@pytest.mark.parametrize("path", ["/account/sign-out", "/admin/logout/"])
def test_signing_out_from_a_stale_tab_leads_somewhere(ann, guest, path):
    for player in (None, guest, ann):
        client = Client(enforce_csrf_checks=True)
        if player:
            client.force_login(player, BACKEND)
        page = client.post(path, {"csrfmiddlewaretoken": "a" * 32}, follow=True).text
        assert ("still signed in as Ann" if player == ann else "You are signed out") in page
        assert player is None or get_user(client) == player


def test_signing_in_after_a_stale_revoke_shows_the_tokens():
    client = browser_of(account("Robo", is_bot=True))
    for send in (client.get, client.post):
        assert send("/account/bot/tokens/1/revoke").url == "/account/bot"


@pytest.mark.parametrize("failing", ["open", "send_messages"])
def test_mail_that_cannot_be_sent_is_reported_without_revealing_an_account(
    client, settings, monkeypatch, failing
):
    def fail(*_):
        raise smtplib.SMTPException("No route")

    settings.MAIL_URL = "memorymail://"
    root = account("Root", email="root@example.com", is_staff=True, is_superuser=True)
    with monkeypatch.context() as patch:
        patch.setattr(f"django.core.mail.backends.locmem.EmailBackend.{failing}", fail)
        for email in (root.email, "nobody@example.com"):
            page = client.post("/account/forgot", {"email": email}, follow=True).text
            assert ("cannot send mail" if failing == "open" else "If none arrives") in page
    assert "No route" in browser_of(root).get("/admin/").text
    client.post("/account/forgot", {"email": root.email})
    assert "No route" not in browser_of(root).get("/admin/").text


def test_every_link_that_leaves_the_site_has_its_configured_address(settings, mailoutbox):
    settings.SITE_URL, settings.MAIL_URL = "https://hall.test:9100", "memorymail://"
    root = account("Root", email="root@example.com", is_staff=True, is_superuser=True)
    client, match = browser_of(root), begun(root)
    invite = client.get(f"/api/v1/matches/{match.id}/invite").json()
    assert invite["url"] == f"https://hall.test:9100/matches/{match.id}"
    client.post("/account/forgot", {"email": root.email})
    action = {"action": "reset_link", "_selected_action": root.pk, "confirmed": 1}
    for text in (mailoutbox[0].body, client.post("/admin/lobby/player/", action, follow=True).text):
        assert "https://hall.test:9100/account/reset/" in text
