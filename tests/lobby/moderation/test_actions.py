import csv
import re

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.test import Client

from games.hosting.deliveries import Close
from games.models import Match, Status
from lobby.chat.models import Report
from lobby.models import Player, Token
from lobby.moderation.admin.base import page_of
from lobby.moderation.admin_log import worded
from lobby.spreadsheet import as_text
from tests.lobby.members import PASSWORD, account, begun, browser_of, finished


def act(client, action, row, **fields):
    listing = page_of(row).rsplit("/", 3)[0] + "/"
    form = {"action": action, "_selected_action": row.pk, "confirmed": 1, "days": 7, **fields}
    answer = client.post(listing, {key: value for key, value in form.items() if value}, follow=True)
    row.refresh_from_db()
    return answer


def staff(*permissions):
    clerk = account("Clerk", is_staff=True)
    clerk.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    return browser_of(clerk)


def log():
    return [(str(e.user), e.object_repr, worded(e)) for e in LogEntry.objects.order_by("id")]


def test_nothing_is_done_until_it_is_confirmed(superuser_client, ann):
    assert "Confirm" in act(superuser_client, "ban", ann, confirmed=None).text
    assert "Confirm" in act(superuser_client, "mute", ann, days=-1).text
    assert (ann.is_banned, ann.is_muted, log()) == (False, False, [])


def test_an_abort_tells_the_host_and_is_logged(superuser_client, ann, bob):
    match, over = begun(ann, bob), finished(ann, bob)
    act(superuser_client, "abort", match, why="Stuck")
    assert "does not apply" in act(superuser_client, "abort", over).text
    assert (match.verdict, over.status) == ("aborted", Status.FINISHED)
    assert log() == [("Root", str(match), "Aborted: Stuck")]


def test_annulling_undoes_the_ratings_and_logs_the_old_result(superuser_client, ann, bob):
    match = finished(ann, bob, rated=True)
    act(superuser_client, "annul", match)
    assert (match.outcome, ann.standings.get().points) == (((), "annulled"), 1500)
    assert log() == [("Root", str(match), "Annulled (Ann won · By resignation)")]


def test_each_admin_reads_the_log_in_their_own_language(superuser_client, ann, bob):
    match = finished(ann, bob)
    act(superuser_client, "annul", match, why="Één fout")
    LogEntry.objects.create(user=ann, action_flag=2, change_message="Aborted: by 0.1.0")
    superuser_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    listed, german = "/admin/admin/logentry/", "Annulliert (Sieg für Ann · Durch Aufgabe): Één fout"
    for path in (listed, f"{listed}?q=één", f"/admin/games/match/{match.id}/history/"):
        assert german in superuser_client.get(path).text
    assert "Aborted: by 0.1.0" in superuser_client.get(listed).text


def test_a_mute_and_a_ban_close_sockets_until_a_pardon(superuser_client, ann, close_codes):
    token, waiting = Token.issue(ann), begun(ann)
    act(superuser_client, "mute", ann)
    assert (ann.is_muted, close_codes[ann.pk]) == (True, Close.ROLE_CHANGED)
    act(superuser_client, "ban", ann)
    assert (Token.holder(token), close_codes[ann.pk]) == (None, Close.CREDENTIALS)
    assert Match.objects.get(id=waiting.id).status == Status.ABORTED
    act(superuser_client, "pardon", ann)
    assert (Token.holder(token), ann.is_muted) == (ann, False)
    assert [message for _, _, message in log()] == ["Muted for 7 days", "Banned", "Pardoned"]


@pytest.mark.parametrize("action", ["resolve", "mute", "ban"])
def test_a_report_leaves_the_queue_once_it_is_dealt_with(superuser_client, root, ann, bob, action):
    report = Report.objects.create(reporter=ann, player=bob, reason="abuse", note="Rude words")
    assert "Rude words" in superuser_client.get("/admin/chat/report/").text
    assert "Rude words" not in act(superuser_client, action, report).text
    assert "Rude words" in superuser_client.get("/admin/chat/report/?state=resolved").text
    bob.refresh_from_db()
    assert report.resolved_by == root
    assert (bob.is_muted, bob.is_banned) == (action == "mute", action == "ban")
    assert log()[-1][1] == str(report)


def test_a_password_link_lets_its_player_in(superuser_client, ann):
    link = re.search(r"/account/reset/[\w/-]+", act(superuser_client, "reset_link", ann).text)[0]
    assert "Set password" in Client().get(link, follow=True).text
    assert link not in str(log())


def test_an_admin_cannot_erase_the_log_by_deleting_their_account(superuser_client, ann):
    act(superuser_client, "ban", ann)
    assert "for the log" in superuser_client.post("/account/delete", {"password": PASSWORD}).text


def test_no_name_in_an_export_can_become_a_formula(superuser_client, bob):
    match = finished(Player.create_guest("=1+1;@SUM(A1)"), bob)
    (row,) = csv.DictReader(
        act(superuser_client, "export", match).content.decode("utf-8-sig").splitlines()
    )
    assert (row["id"], row["winner"]) == (match.id, "'=1+1;'@SUM(A1)")
    assert row["players"] == "'=1+1;'@SUM(A1) | Bob"
    assert "'-2" in act(superuser_client, "export", Player.create_guest("-2")).text
    assert log()[0] == ("Root", "matches", "Exported as CSV")


@pytest.mark.parametrize("name", ["+1", "-1", "@a", " =1", "\t=1", '"=1', "\uff1d1"])
def test_every_way_to_begin_a_formula_is_made_text(name):
    assert as_text(name).startswith("'")
    assert as_text("Anne-Marie") == "Anne-Marie"


def test_only_staff_with_the_permission_open_any_list(superuser_client, ann, guest):
    clerk = staff()
    for model in admin.site._registry:
        path = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        for client in (Client(), browser_of(guest), browser_of(ann)):
            assert client.get(path).url.startswith("/admin/login/")
        assert (clerk.get(path).status_code, superuser_client.get(path).status_code) == (403, 200)
    assert "people online" not in clerk.get("/admin/").text


def test_staff_who_may_only_look_can_do_nothing(ann, bob):
    clerk = staff("view_match", "view_player", "view_report")
    live, over = begun(ann, bob), finished(ann, bob)
    report = Report.objects.create(player=bob, reason="abuse")
    for action, row in [("abort", live), ("annul", over), ("ban", ann), ("resolve", report)]:
        act(clerk, action, row)
    assert (live.verdict, over.winners, ann.is_banned, report.resolved_at) == ("", [0], False, None)


def test_only_a_superuser_appoints_or_sanctions_staff(superuser_client, root, ann):
    clerk = staff("change_player")
    act(clerk, "ban", root)
    act(superuser_client, "ban", root)
    assert not root.is_banned
    assert "/account/reset/" not in act(clerk, "reset_link", ann).text
    assert clerk.post(page_of(ann), {"is_superuser": "on"}).status_code == 403
    superuser_client.post(page_of(ann), {"is_staff": "on"})
    assert Player.objects.get(pk=ann.pk).is_staff
