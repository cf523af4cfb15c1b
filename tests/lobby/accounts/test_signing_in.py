from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from games.hosting.deliveries import Close
from games.rate_limit import HOUR, Quota
from lobby.chat.models import Block, Message
from lobby.models import Player, Token
from tests.lobby.members import PASSWORD, account, begun, browser_of, finished, names_at

pytestmark = pytest.mark.django_db


def register(client, name="Cleo", password=PASSWORD, **fields):
    return client.post("/account/register", {"username": name, "password": password, **fields})


def sign_in(client, name="Ann", password=PASSWORD, path="/account/sign-in", **extra):
    return client.post(path, {"username": name, "password": password}, **extra)


def test_a_guest_who_registers_keeps_their_matches_under_the_new_name(guest, bob, close_codes):
    match, token = finished(guest, bob), Token.issue(guest)
    client, elsewhere = browser_of(guest), browser_of(guest)
    assert register(client).url == "/"
    cleo = get_user(client)
    assert (cleo.pk, cleo.username, cleo.is_guest) == (guest.pk, "Cleo", False)
    assert names_at(match)[0] == ("Cleo", "Cleo", guest.pk)
    assert cleo.standings.get().wins == 1
    assert close_codes == {guest.pk: Close.ROLE_CHANGED}
    assert not get_user(elsewhere).is_authenticated
    assert Token.holder(token) is None


def test_registering_while_signed_in_leaves_the_first_account_alone(ann):
    client = browser_of(ann)
    register(client)
    assert get_user(client).username == "Cleo"
    assert Player.objects.get(pk=ann.pk).username == "Ann"


@pytest.mark.parametrize(
    ("name", "password", "why"),
    [
        ("aNN", PASSWORD, "That name is taken."),
        ("\u0410nn", PASSWORD, "2 to 20 letters"),
        ("=1+1", PASSWORD, "2 to 20 letters"),
        ("x" * 21, PASSWORD, "2 to 20 letters"),
        ("Computer", PASSWORD, "reserved"),
        ("Cleo", "short", "too short"),
        ("Cleo", "password123", "too common"),
    ],
)
def test_a_bad_name_or_password_is_refused_with_the_cause(client, ann, name, password, why):
    errors = register(client, name, password).context["form"].errors
    assert why in errors.as_text()
    assert Player.objects.count() == 1


@pytest.mark.parametrize(("target", "reached"), [("/matches/", "/matches/"), ("//a.test", "/")])
def test_registering_leads_back_only_to_this_site(client, target, reached):
    assert register(client, next=target).url == reached


@pytest.mark.parametrize("path", ["/account/sign-in", "/admin/login/"])
def test_a_guest_who_signs_in_brings_all_that_was_theirs(guest, bob, close_codes, path):
    ann = account("Ann", is_staff=True)
    finished(ann, bob)
    won, going_on = finished(guest, bob), begun(bob, guest)
    Message.objects.create(match=won, room="players", author=guest, text="Well played")
    Block.objects.bulk_create(Block(player=each, blocked=bob) for each in (guest, ann))
    Player.objects.filter(pk=guest.pk).update(muted_until=timezone.now() + timedelta(days=1))
    client = browser_of(guest)
    sign_in(client, "aNN", path=path)
    ann = get_user(client)
    assert names_at(won)[0] == names_at(going_on)[1] == ("Ann", "Ann", ann.pk)
    assert ann.standings.get().wins == 2
    assert (ann.messages.count(), ann.blocks.count(), ann.is_muted) == (1, 1, True)
    assert close_codes[guest.pk] == Close.ROLE_CHANGED


def test_signing_in_never_gives_one_account_both_sides_of_a_match(guest, ann):
    match = begun(guest, ann)
    sign_in(browser_of(guest))
    assert [player for _, _, player in names_at(match)] == [guest.pk, ann.pk]


def test_a_wrong_password_changes_nothing(guest, ann, bob, close_codes):
    match, client = finished(guest, bob), browser_of(guest)
    assert "do not match" in sign_in(client, password="wrong").text
    assert (get_user(client), names_at(match)[0][2], close_codes) == (guest, guest.pk, {})


def test_eight_wrong_passwords_lock_that_name_at_that_address_for_a_while(ann, bob):
    tries = [sign_in(Client(), name, "wrong").status_code for name in ["Ann", "ANN"] * 4]
    assert tries == [200] * 7 + [429]
    assert "Wait 15 minutes" in sign_in(Client()).text
    assert sign_in(Client(), "Bob").status_code == 302
    assert sign_in(Client(), REMOTE_ADDR="192.0.2.7").status_code == 302
    assert "127.0.0.1" not in str(list(AccessAttempt.objects.values()))
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=16))
    assert sign_in(Client()).status_code == 302


def test_one_address_cannot_try_name_after_name(monkeypatch):
    monkeypatch.setattr("lobby.middleware.PASSWORD_TRIES", Quota("tries", 2, HOUR))
    assert [sign_in(Client(), name).status_code for name in "ABC"] == [200, 200, 429]


def test_a_banned_account_is_told_so_only_with_its_password(client):
    account("Ann", is_active=False)
    assert "banned" not in sign_in(client, password="wrong").text
    assert "banned" in sign_in(client).text
    assert not get_user(client).is_authenticated


def test_signing_out_takes_a_post_and_closes_sockets(ann, close_codes):
    client = browser_of(ann)
    assert "still signed in" in client.get("/account/sign-out").text
    client.post("/account/sign-out")
    assert not get_user(client).is_authenticated
    assert close_codes == {ann.pk: Close.ROLE_CHANGED}


@pytest.mark.parametrize("page", ["register", "sign-in", "forgot"])
def test_a_form_from_another_site_is_refused(page):
    assert Client(enforce_csrf_checks=True).post(f"/account/{page}").status_code == 403
