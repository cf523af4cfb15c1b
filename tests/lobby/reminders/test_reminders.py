"""Real hosts play on the injected clock, and mail goes to a real SMTP server."""

import re
import smtplib
import threading
from contextlib import suppress
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import translation

from games.models import Visit
from lobby.accounts import mail
from lobby.club.site import change_site
from lobby.models import Player
from lobby.reminders import message, sending
from lobby.reminders.models import Reminder, Subscription
from tests.lobby.members import account, browser_of
from tests.support.matches import ADD, BLUE_ARMY, RED_ARMY, move, offer

EVERY_SCHEME = pytest.mark.parametrize("smtp", ["smtp", "smtp+tls", "smtp+ssl"], indirect=True)


class Correspondence:
    """A match between Ann, who has asked for reminders, and Bob, who has not."""

    def __init__(self, sim, smtp, game="nim", wants=("turn", "deadline"), **terms):
        self.sim, self.smtp = sim, smtp
        players = iter([account(name, email=f"{name}@example.org") for name in ("Ann", "Bob")])
        sim.person = lambda rated: next(players)
        self.ann, self.bob = sim.begin(game, **{"clock": {"days": 2}, **terms})
        self.browser = browser_of(Player.objects.get(username="Ann"))
        self.browser.post("/account/reminders", dict.fromkeys(wants, "on"))

    def mail(self, **later):
        """The subjects that a round sends, this long after the simulation's present."""
        before = len(self.smtp.messages)
        sending.send_due(lambda: self.sim.date() + timedelta(**later))
        return [each["Subject"].split(" in ")[0] for each in self.smtp.messages[before:]]


@pytest.fixture
def match(sim, smtp):
    return Correspondence(sim, smtp)


@EVERY_SCHEME
def test_a_reminder_arrives_with_a_link_to_the_match(match, smtp):
    change_site(name="Échecs & Co")
    assert match.mail() == ["Your turn"]
    (sent,) = smtp.messages
    assert (sent["To"], sent["Subject"]) == ("Ann@example.org", "Your turn in Nim against Bob")
    assert f"http://testserver/matches/{match.ann.match_id}\r\n" in sent.get_content()
    assert "You have 2\xa0days left" in sent.get_content()
    assert "You asked Échecs & Co" in sent.get_content()


@EVERY_SCHEME
def test_a_password_is_reset_by_real_mail(db, smtp):
    account("Ann", email="ann@example.org")
    client = Client()
    client.post("/account/forgot", {"email": "ann@example.org"})
    form = client.get(re.search(r"http://\S+", smtp.messages[0].get_content())[0]).url
    client.post(form, dict.fromkeys(("new_password1", "new_password2"), "portcullis-77"))
    assert Player.objects.get().check_password("portcullis-77")


@pytest.mark.parametrize("smtp", ["smtp+ssl"], indirect=True)
def test_a_server_whose_certificate_is_not_trusted_is_sent_nothing(match, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    assert match.mail() == []
    assert "CERTIFICATE_VERIFY_FAILED" in mail.last_failure()[1]
    monkeypatch.setenv("SSL_CERT_FILE", str(match.smtp.certificate))
    assert match.mail(minutes=1) == ["Your turn"]


def test_each_turn_brings_one_reminder_whatever_is_offered_in_it(match, sim):
    assert match.mail() + match.mail() == ["Your turn"]
    match.ann.play(ADD)
    assert match.mail() == []
    match.bob.play(ADD)
    assert match.mail() == ["Your turn"]
    sim.wait(1)
    match.bob.play(offer("draw"))
    assert match.mail() == []
    match.bob.play(offer("takeback"))
    match.ann.play(offer("takeback"))
    match.bob.play(ADD)
    assert match.mail() == ["Your turn"]
    match.ann.play({"type": "resign"})
    assert match.mail(hours=40) == []
    sending.forget_old_reminders()
    assert not Reminder.objects.exists()


def test_a_setup_and_the_first_move_are_a_turn_each(sim, smtp):
    match = Correspondence(sim, smtp, "stratego", preset="barrage")
    assert match.mail() == ["Your turn"]
    sim.wait(1)
    match.ann.play({"type": "setup", "pieces": RED_ARMY})
    match.bob.play({"type": "setup", "pieces": BLUE_ARMY})
    match.bob.play({"type": "ready"})
    assert match.mail() == []
    match.ann.play({"type": "ready"})
    assert match.mail() == ["Your turn"]
    match.ann.play(move("E4-E5"))
    assert match.mail() == []


@pytest.mark.parametrize(("days", "hours"), [(1, 18), (14, 13 * 24)])
def test_a_deadline_is_near_in_its_last_quarter_or_last_day(sim, smtp, days, hours):
    match = Correspondence(sim, smtp, wants=["deadline"], clock={"days": days})
    assert match.mail(hours=hours - 1) == []
    assert match.mail(hours=hours) + match.mail(hours=hours + 1) == ["Time is running out"]


@pytest.mark.parametrize("terms", [{"clock": None}, {"clock": {"base": 600}}, {"wants": []}])
def test_nothing_is_sent_unasked_or_outside_correspondence(sim, smtp, terms):
    assert Correspondence(sim, smtp, **terms).mail() == []


def test_nothing_is_sent_until_a_minute_after_leaving_the_board(match, sim):
    Visit.objects.create(match_id=match.ann.match_id, player_id=match.ann.viewer.player_id)
    assert match.mail(minutes=5) == []
    Visit.objects.update(closed_at=sim.date())
    assert match.mail(seconds=59) == []
    assert match.mail(seconds=61) == ["Your turn"]
    assert match.mail(hours=37) == ["Time is running out"]


def test_two_processes_that_find_the_same_reminder_send_it_once(match, sim, monkeypatch):
    found_by_the_other = list(sending.due_reminders(sim.date()))
    assert match.mail() == ["Your turn"]
    monkeypatch.setattr(sending, "due_reminders", lambda now: found_by_the_other)
    assert len(found_by_the_other) == 1
    assert match.mail() == []


def test_a_reminder_whose_process_died_connecting_is_sent_by_another(match, monkeypatch):
    with monkeypatch.context() as dying, pytest.raises(SystemExit):
        dying.setattr(mail, "get_connection", lambda: exit())
        match.mail()
    assert match.mail(minutes=9) == []
    assert match.mail(minutes=10) == ["Your turn"]


@pytest.mark.parametrize("mishap", [SystemExit, smtplib.SMTPServerDisconnected])
def test_a_reminder_that_was_handed_over_is_never_sent_again(match, smtp, monkeypatch, mishap):
    hand_over = smtplib.SMTP.data

    def unanswered(*args):
        hand_over(*args)
        raise mishap

    with monkeypatch.context() as failing, suppress(SystemExit):
        failing.setattr(smtplib.SMTP, "data", unanswered)
        match.mail()
    assert len(smtp.messages) == 1
    assert match.mail(hours=3) == []


def test_a_failure_is_shown_to_admins_and_retried_ever_more_slowly(match, smtp):
    smtp.refusal = "451 Try later"
    assert match.mail() + match.mail(minutes=1) == []
    assert "Try later" in mail.last_failure()[1]
    smtp.refusal = None
    assert match.mail(minutes=2) == []
    assert match.mail(minutes=3) + match.mail(hours=3) == ["Your turn"]
    assert mail.last_failure() is None


def test_an_address_that_does_not_exist_is_not_tried_again(match, smtp):
    smtp.refusal = "550 No such user"
    match.mail()
    smtp.refusal = None
    assert match.mail(hours=3) == []


def test_the_job_returns_while_the_server_is_slow_and_starts_no_second_round(smtp, monkeypatch):
    answer = threading.Event()
    smtp.on_message = lambda: answer.wait(20)
    letter = message.EmailMessage("Hello", to=["ann@example.org"])
    monkeypatch.setattr(sending, "send_due", lambda: mail.send(letter))
    thread = sending.start_sending()
    assert sending.start_sending() is None
    assert not smtp.messages
    answer.set()
    thread.join()
    sending.start_sending().join()
    assert len(smtp.messages) == 2


def test_a_reminder_is_in_its_readers_language_and_zone_and_links_to_the_public_address(
    match, smtp, settings
):
    match.browser.cookies["time_zone"] = "Asia/Tokyo"
    match.browser.post("/account/reminders", {"turn": "on"}, headers={"Accept-Language": "nl"})
    settings.SITE_URL = "https://hall.example.org"
    with translation.override("de"):
        match.mail()
    assert "2\xa0dagen" in smtp.messages[0].get_content()
    assert " JST" in smtp.messages[0].get_content()
    assert "https://hall.example.org/matches/" in smtp.messages[0].get_content()


def test_one_post_unsubscribes_with_no_sign_in_and_a_get_does_not(match, smtp):
    change_site(access="members")
    match.mail()
    (sent,) = smtp.messages
    link = re.fullmatch(r"\s*<(http://\S+)>", dict(sent.raw_items())["List-Unsubscribe"])[1]
    assert link in sent.get_content()
    assert sent["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    stranger, click = Client(enforce_csrf_checks=True), {"List-Unsubscribe": "One-Click"}
    assert "Stop reminders" in stranger.get(link).text
    assert stranger.post(link[:-1], click).status_code == 404
    assert Subscription.objects.get().deadline
    assert "Reminders are off" in stranger.post(link, click).text
    assert match.mail(hours=40) == []


def test_reminders_are_offered_only_with_mail_and_an_address(ann, settings):
    client = browser_of(ann)
    assert "Reminders" not in client.get("/account/").text
    assert client.get("/account/reminders").status_code == 404
    assert sending.start_sending() is None
    settings.MAIL_URL = "smtp://127.0.0.1"
    assert "Choose reminders" in client.get("/account/").text
    assert "no email address" in client.post("/account/reminders", {"turn": "on"}).text
    assert not Subscription.objects.exists()
