import io
import re
from dataclasses import replace

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client

from lobby.classes import hashing, views
from lobby.classes.models import Pupil, SchoolClass
from lobby.club.site import change_site
from lobby.models import Player, Token
from tests.lobby.members import account, begun, browser_of, finished, names_at

ADD = "/classes/add"


def appoint(player):
    player.user_permissions.add(Permission.objects.get(codename="teach"))
    return browser_of(player)


@pytest.fixture
def teacher(db):
    return appoint(account("MsReed"))


def confirmation(client, text, name="4B"):
    """What the preview's button sends."""
    preview = client.post(ADD, {"name": name, "text": text})
    return {"name": name, "text": text, "key": preview.context["key"].secret}


def enrol(client, text, name="4B"):
    return client.post(ADD, confirmation(client, text, name)).context["slips"]


def reset_url(username):
    pupil = Pupil.objects.get(player__username=username)
    return f"/classes/{pupil.school_class_id}/slips/{pupil.pk}"


def sign_in(name, password):
    """The browser, if it was let in."""
    client = Client()
    answer = client.post("/account/sign-in", {"username": name, "password": password})
    return client if answer.status_code == 302 else None


def test_thirty_pupils_sign_in_to_a_closed_site_from_one_address_though_many_mistype(teacher):
    change_site(access="members")
    slips = enrol(teacher, "\n".join(["Sam Lee", "Zoë Berg", "Ali"] * 10))
    assert len({slip.username.lower() for slip in slips}) == 30
    assert all(re.fullmatch("[a-z]{6,15}[2-9]{4}", slip.password) for slip in slips)
    locked_out, *others = slips
    for _ in range(9):
        sign_in(locked_out.username, "wrong")
    for slip in others:
        assert not sign_in(slip.username, slip.password[:-1])
        assert sign_in(slip.username.lower(), slip.password).get("/account/").status_code == 200
    assert not sign_in(locked_out.username, locked_out.password)
    (new,) = teacher.post(reset_url(locked_out.username), {"key": "a" * 32}).context["slips"]
    assert sign_in(new.username, new.password)


def test_a_preview_makes_nothing_and_keeps_a_files_text_for_correcting(teacher):
    file = SimpleUploadedFile("4b.csv", "\ufeffName;Vorname\nBerg;Zoë\n?;Al".encode())
    page = teacher.post(ADD, {"name": "4B", "file": file})
    assert page.status_code == 400
    assert "Line 3:" in page.text
    assert "Berg;Zoë\n?;Al</textarea>" in page.text
    assert "ZoeB" in teacher.post(ADD, {"name": "4B", "text": "Zoë Berg"}).text
    assert not SchoolClass.objects.exists()


def test_the_same_form_sent_twice_shows_the_same_slips_and_stores_no_password(teacher):
    form = confirmation(teacher, "Ann Lee\nAnn Lee")
    first, second = (teacher.post(ADD, form) for _ in range(2))
    assert first.context["slips"] == second.context["slips"]
    assert "no-store" in first["Cache-Control"]
    assert (Pupil.objects.count(), SchoolClass.objects.count()) == (2, 1)
    stored = "\n".join(connection.connection.iterdump())
    assert "AnnLe" in stored
    assert not [
        each for each in (form["key"], first.context["slips"][0].password) if each in stored
    ]


def test_a_form_that_arrives_twice_at_once_makes_one_set(teacher, monkeypatch):
    form, hash_password, inner = confirmation(teacher, "Ann Lee"), hashing.PasswordHasher.hashes, []

    def overtaken(*args):
        monkeypatch.setattr(hashing.PasswordHasher, "hashes", hash_password)
        inner.append(teacher.post(ADD, form))
        return hash_password(*args)

    monkeypatch.setattr(hashing.PasswordHasher, "hashes", overtaken)
    outer = teacher.post(ADD, form)
    assert Pupil.objects.count() == 1
    assert inner[0].context["slips"][0].password in outer.text


def test_a_name_taken_meanwhile_makes_no_account_and_keeps_the_list(teacher, monkeypatch):
    form = confirmation(teacher, "Cy Twombly\nAnn Lee")
    monkeypatch.setattr(
        hashing, "make_password", lambda _: Player.objects.get_or_create(username="AnnL") and "!"
    )
    page = teacher.post(ADD, form)
    assert "just taken" in page.text
    assert "Ann Lee</textarea>" in page.text
    assert not Player.objects.named("CyT").exists()


def test_passwords_are_hashed_outside_any_transaction(teacher, monkeypatch):
    depths, outside = [], len(connection.atomic_blocks)
    monkeypatch.setattr(
        hashing, "make_password", lambda _: depths.append(len(connection.atomic_blocks)) or "!"
    )
    enrol(teacher, "Ann\nBen")
    assert depths == [outside] * 2


def test_slow_hashing_is_spread_over_requests_and_only_the_last_changes_anything(
    teacher, monkeypatch
):
    monkeypatch.setattr(views, "HASHING_SECONDS", 0)

    def follow(url, form):
        before = list(Player.objects.values_list("password"))
        for done in (1, 2):
            page = teacher.post(url, form)
            assert f"{done} of 3" in page.text
            assert list(Player.objects.values_list("password")) == before
            form = page.context["fields"]
        other_key = teacher.post(url, form | {"key": "b" * 32})
        assert "1 of 3" in other_key.text
        return teacher.post(url, form).context["slips"]

    old = follow(ADD, confirmation(teacher, "Ann Lee\nBen Ng\nCy Oz"))
    assert [bool(sign_in(*slip[1:])) for slip in old] == [True] * 3
    new = follow(reset_url("AnnL").rpartition("/")[0], {"key": "a" * 32})
    assert [bool(sign_in(*slip[1:])) for slip in old + new] == [False] * 3 + [True] * 3


def test_only_passwords_that_were_hashed_count_towards_the_hourly_limit(teacher, monkeypatch):
    monkeypatch.setattr(views, "PASSWORDS", replace(views.PASSWORDS, most=3))
    enrol(teacher, "Ann\nBen")
    enrol(teacher, "Ann\nBen\nCy")
    assert "3 passwords an hour" in teacher.post(ADD, confirmation(teacher, "Di")).text


def test_a_class_is_renamed_but_not_to_the_name_of_another(teacher):
    enrol(teacher, "Ann Lee")
    enrol(teacher, "Ben Ng", name="5A")
    url = SchoolClass.objects.get(name="4B").get_absolute_url() + "/rename"
    assert "Another class has that name" in teacher.post(url, {"name": "5a"}).text
    assert [teacher.post(url, {"name": name}).status_code for name in ("4b", "5B")] == [302] * 2
    assert Pupil.objects.get(real_name="Ann Lee").school_class.name == "5B"


def test_a_pupil_or_a_class_is_removed_and_the_accounts_stay_unless_asked(teacher):
    ann, ben, cy = enrol(teacher, "Ann Lee\nBen Ng\nCy Oz")
    whole_class = SchoolClass.objects.get().get_absolute_url() + "/remove"
    assert "Also delete 3 accounts" in teacher.get(whole_class).text
    teacher.post(reset_url("AnnL").replace("slips", "remove"), {"delete_accounts": "on"})
    assert Pupil.objects.count() == 2
    assert teacher.post(whole_class).url == "/classes/"
    assert not SchoolClass.objects.exists() and not Pupil.objects.exists()
    assert [bool(sign_in(*slip[1:])) for slip in (ann, ben, cy)] == [False, True, True]


def test_deleting_a_classs_accounts_spares_staff_and_waits_for_a_match(teacher, bob):
    enrol(teacher, "Ann Lee\nBen Ng\nCy Oz")
    played = finished(Player.objects.get(username="AnnL"), bob)
    begun(Player.objects.get(username="BenN"), bob)
    Player.objects.named("CyO").update(is_staff=True)
    url = SchoolClass.objects.get().get_absolute_url() + "/remove"
    assert "not removed: Ben Ng." in teacher.post(url, {"delete_accounts": "on"}, follow=True).text
    assert [pupil.real_name for pupil in Pupil.objects.all()] == ["Ben Ng"]
    assert names_at(played)[0] == ("Former player", "", None)
    assert Player.objects.named("CyO").exists()


def test_a_list_pasted_again_adds_only_the_newcomers(teacher):
    (ann,) = enrol(teacher, "Ann Lee")
    assert [slip.username for slip in enrol(teacher, "ann lee\nBen Ng", name="4b")] == ["BenN"]
    assert sign_in(ann.username, ann.password)


def test_a_new_slip_ends_the_old_one_and_every_session_and_token(teacher, close_codes):
    old, classmate = enrol(teacher, "Ann Lee\nBen Ng")
    device, pupil = sign_in(old.username, old.password), Player.objects.get(username="AnnL")
    token = Token.issue(pupil, "Bot")
    close_codes.clear()
    form = {"key": teacher.get(reset_url("AnnL")).context["key"].secret}
    assert device.get("/account/").status_code == 200

    (new,) = teacher.post(reset_url("AnnL"), form).context["slips"]
    assert list(close_codes) == [pupil.pk]
    assert device.get("/account/").status_code == 302
    assert not Token.holder(token)
    assert not sign_in(old.username, old.password)
    assert sign_in(classmate.username, classmate.password)

    device = sign_in(new.username, new.password)
    assert teacher.post(reset_url("AnnL"), form).context["slips"] == [new]
    assert device.get("/account/").status_code == 200


@pytest.mark.parametrize(
    "promote",
    [
        lambda players: players.update(is_staff=True),
        lambda players: players.update(is_superuser=True),
        lambda players: players.update(is_active=False),
        lambda players: appoint(players.get()),
        lambda players: change_site(chosen_organisers=list(players)),
    ],
)
def test_a_pupil_who_has_been_given_powers_or_banned_cannot_be_reset(teacher, promote):
    enrol(teacher, "Ann Lee\nBen Ng")
    promote(Player.objects.named("AnnL"))
    before, form = Player.objects.get(username="AnnL").password, {"key": "a" * 32}
    assert teacher.post(reset_url("AnnL"), form).status_code == 404
    everyone = teacher.post(reset_url("AnnL").rpartition("/")[0], form)
    assert [slip.username for slip in everyone.context["slips"]] == ["BenN"]
    assert Player.objects.get(username="AnnL").password == before


def test_only_its_teacher_and_superusers_reach_a_class(teacher, ann, bob):
    enrol(teacher, "Cy Lee")
    url, other = reset_url("CyL"), appoint(bob)
    enrol(other, "Di Ng")
    through_own_class = f"{reset_url('DiN').rpartition('/')[0]}/{url.rpartition('/')[2]}"
    theirs = url.partition("/slips")[0]
    removals = (each.replace("slips", "remove") for each in (url, through_own_class))
    for path in (url, through_own_class, theirs, f"{theirs}/rename", f"{theirs}/remove", *removals):
        assert other.post(path, {"key": "a" * 32}).status_code == 404
    assert browser_of(ann).get(ADD).status_code == 403
    assert "/classes/" not in browser_of(ann).get("/account/").text
    assert "/classes/" in teacher.get("/account/").text
    assert browser_of(account("Root", is_superuser=True)).get(url).status_code == 200


def test_the_command_prints_passwords_and_appoints_the_teacher(ann, tmp_path):
    (file := tmp_path / "list.csv").write_text("Lee,Cy\n")

    def run(*flags):
        output = io.StringIO()
        call_command("class_accounts", "4B", file, "--last-name-first", *flags, stdout=output)
        return output.getvalue().splitlines()

    assert run("--dry-run") == ["name,username", "Cy Lee,CyL"]
    with pytest.raises(CommandError, match="No account is named Nobody"):
        run("--teacher=Nobody")
    assert sign_in(*run("--teacher=ann")[1].split(",")[1:])
    assert browser_of(ann).get(reset_url("CyL")).status_code == 200
