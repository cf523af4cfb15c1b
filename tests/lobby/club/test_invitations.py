from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError
from django.test import Client
from django.utils import timezone

from lobby.accounts import identity, views
from lobby.club import invitations
from lobby.club.models import Invitation
from lobby.club.site import change_site
from lobby.models import Player
from lobby.moderation import sanctions
from tests.lobby.members import PASSWORD, account, browser_of, finished


@pytest.fixture
def invitation(ann):
    change_site(access="members")
    return Invitation.objects.create(made_by=ann, most_uses=1)


def register(invitation, name, client=None, password=PASSWORD):
    data = {"username": name, "password": password}
    return (client or Client()).post(invitation.get_absolute_url(), data)


def uses(invitation):
    return Invitation.objects.get(id=invitation.id).uses


def test_a_preview_or_a_scanner_does_not_use_the_link_up(invitation):
    for method in ("HEAD", "GET", "GET", "OPTIONS"):
        answer = Client().generic(method, invitation.get_absolute_url())
        assert answer.status_code == 200 and "no-store" in answer["Cache-Control"]
    assert (uses(invitation), Player.objects.count()) == (0, 1)
    assert register(invitation, "Eve").status_code == 302
    assert uses(invitation) == 1


@pytest.mark.parametrize("access", ["open", "invite", "members"])
def test_an_invited_person_registers_and_a_failed_try_spends_nothing(invitation, access):
    change_site(access=access)
    client = Client()
    assert "too short" in register(invitation, "Eve", client, "short").text
    assert "taken" in register(invitation, "ann", client).text
    assert uses(invitation) == 0
    register(invitation, "Eve", client)
    assert client.get("/api/v1/account").json() == {"name": "Eve", "guest": False, "bot": False}
    assert [each.username for each in invitation.joined.all()] == ["Eve"]


def test_a_name_that_is_taken_at_the_last_moment_spends_nothing(invitation, monkeypatch):
    monkeypatch.setattr(views, "_count_new_account", lambda request: account("Eve"))
    assert "taken" in register(invitation, "Eve").text
    assert uses(invitation) == 0


@pytest.mark.parametrize("remove", [sanctions.ban, identity.delete])
def test_a_used_link_makes_no_second_account_even_once_the_first_is_gone(invitation, remove):
    register(invitation, "Eve")
    remove(Player.objects.get(username="Eve"))
    answer = register(invitation, "Mallory")
    assert answer.status_code == 403 and "has been used" in answer.text
    assert not Player.objects.named("Mallory").exists()


def ban_and_pardon(invitation):
    sanctions.ban(invitation.made_by)
    sanctions.pardon(invitation.made_by)


ENDINGS = {
    "revoked": (lambda it: Invitation.objects.update(revoked=True), "withdrawn"),
    "maker banned": (ban_and_pardon, "withdrawn"),
    "maker deactivated": (lambda it: Player.objects.update(is_active=False), "withdrawn"),
    "maker deleted": (lambda it: Player.objects.filter(username="Ann").delete(), "withdrawn"),
    "expired": (lambda it: Invitation.objects.update(expires_at=timezone.now()), "expired"),
    "last use taken": (lambda it: invitations.spend(it.code, account("Cy")), "has been used"),
}


@pytest.mark.parametrize("while_submitting", [False, True])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_link_that_ends_after_its_form_was_opened_is_refused(
    invitation, ending, while_submitting, monkeypatch
):
    (end, why), client = ENDINGS[ending], Client()
    assert client.get(invitation.get_absolute_url()).status_code == 200
    if while_submitting:
        monkeypatch.setattr(views, "_count_new_account", lambda request: end(invitation))
    else:
        end(invitation)
    answer = register(invitation, "Eve", client)
    assert answer.status_code == 403 and why in answer.text
    assert not Player.objects.named("Eve").exists()


def test_a_wrong_link_does_not_tell_which_names_are_taken(invitation):
    answer = Client().post("/join/wrong", {"username": "Ann", "password": PASSWORD})
    assert answer.status_code == 404 and "taken" not in answer.text


def test_a_guest_from_before_keeps_their_matches_by_joining(ann, guest):
    match, client = finished(ann, guest), browser_of(guest)
    change_site(access="members")
    register(Invitation.objects.create(), "Eve", client)
    assert client.get(f"/api/v1/matches/{match.id}").json()["your_seats"] == [1]


def test_a_member_who_follows_a_link_spends_nothing(invitation, bob):
    assert register(invitation, "Bob2", browser_of(bob)).url == "/"
    assert (uses(invitation), Player.objects.named("Bob2").count()) == (0, 0)


def test_an_admin_makes_a_link_with_a_qr_code_and_revokes_it(root):
    admin = browser_of(root)
    terms = {"note": "<b>7A</b>", "days": 2, "most_uses": 30}
    page = admin.post("/admin/club/invitation/add/", terms, follow=True).text
    made = Invitation.objects.get()
    assert (made.made_by, made.most_uses) == (root, 30)
    assert timedelta(days=1) < made.expires_at - timezone.now() <= timedelta(days=2)
    assert f"/join/{made.code}" in page and "data:image/svg+xml" in page and "<b>7A" not in page
    revoke = {"action": "revoke", "_selected_action": made.id, "confirmed": 1, "from_row": 1}
    assert made.code not in admin.post("/admin/club/invitation/", revoke, follow=True).text
    assert register(made, "Eve").status_code == 403
    assert LogEntry.objects.filter(change_message__contains="Revoked").count() == 1


def test_the_command_makes_lists_and_revokes_links(command, tmp_path, settings):
    settings.SITE_URL = "https://club.example"
    link = command("invite", "--uses=0", "--days=0", f"--qr={tmp_path / 'code.png'}").strip()
    made = Invitation.objects.get()
    assert link == f"https://club.example/join/{made.code}"
    assert (tmp_path / "code.png").read_bytes().startswith(b"\x89PNG")
    assert [register(made, name).status_code for name in ("Eve", "Fay")] == [302, 302]
    assert command("invite", "--list") == f"{link}  open  used 2 of any number  no expiry\n"
    command("invite", "--revoke", link)
    assert register(made, "Gus").status_code == 403
    for wrong in ("--days=-1", "--uses=100001", "--revoke=", f"--qr={tmp_path / 'code.doc'}"):
        with pytest.raises(CommandError):
            command("invite", wrong)
    assert Invitation.objects.count() == 1
