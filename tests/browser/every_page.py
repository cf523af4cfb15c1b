"""Visits every kind of page. It yields a name whenever one is ready to be looked at."""

from playwright.sync_api import expect

from games.models import Fault
from lobby.chat.models import Block, Message, Report
from lobby.club.models import Invitation
from lobby.models import Player
from tests.lobby.members import PASSWORD, account, finished
from tests.support.matches import barrage, move

SEED_DATA = "from tests.browser.every_page import seed_data; seed_data()"


def seed_data():
    """Runs in `siegehall shell`, to give each list something to show."""
    ann, bob = account("Ann", email="ann@example.com"), account("Bob")
    account("Root", is_staff=True, is_superuser=True)
    for winner in (0, 1, 0, 0, 1, 0):
        finished(ann, bob, rated=True, winners=(winner,))
    finished(bob, ann, game="cathedral", rated=True, winners=(), reason="agreed")
    match = finished(ann, Player.create_guest(), game="cathedral")
    said = Message.objects.create(match=match, room="players", author=ann, text="Too easy")
    Report.objects.create(reporter=bob, player=ann, match=match, message=said, reason="abuse")
    Block.objects.create(player=bob, blocked=ann)
    Invitation.objects.create(code="welcome", note="Class 7")
    Fault.objects.create(match=match, summary="KeyError: 'E4'", traceback="Traceback: ...")


class EveryPage:
    def __init__(self, server, page):
        self.server, self.page = server, page

    def __iter__(self):
        yield from self.open("/leaderboard/", "/matches/", "/watch/", "/")
        self.page.context.clear_cookies()
        self.server.manage("shell", "-c", SEED_DATA)
        duel = barrage(self.server, clock={"base": 3600})
        duel.first.play(move("E4-E5"))
        duel.second.play(move("F7-F6"))
        yield from self.as_a_stranger()
        yield from self.as_a_guest(duel)
        yield from self.with_an_archive()
        yield from self.as_an_account()
        yield from self.as_a_teacher()
        yield from self.as_an_organiser()
        yield from self.as_a_host()
        yield from self.as_an_admin(duel)

    def open(self, *paths):
        for path in paths:
            self.page.goto(self.server.url + path)
            yield path

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()
        return text

    def sign_in(self, path, name, password=PASSWORD):
        self.page.goto(self.server.url + path)
        self.page.locator("[name=username]").fill(name)
        self.page.locator("[name=password]").fill(password)
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")

    def as_a_stranger(self):
        yield from self.open("/leaderboard/", "/leaderboard/stratego", "/players/Ann", "/matches/")
        yield from self.open("/account/register", "/account/forgot", "/account/reset/x/y")
        yield from self.open("/join/welcome", "/join/unknown", "/language")
        yield from self.open("/no-such-page", "/admin/login/", "/records/")
        self.page.get_by_label("Or paste a record").fill("Not a record")
        self.press("Replay it")
        yield self.sees("This is not a Siegehall record")
        self.sign_in("/account/sign-in", "Ann", "wrong")
        yield self.sees("That name and password do not match")

    def as_a_guest(self, duel):
        page, rival = self.page, self.server.guest()
        rival.create("cathedral")
        rival.open("/ws/v1/lobby")
        page.goto(self.server.url)
        rival.post(
            "challenges", to=page.locator("#online").get_attribute("data-you"), game="rampart"
        )
        yield self.sees("challenges you")
        self.press("Challenge by name")
        yield self.sees("Send challenge")
        page.keyboard.press("Escape")
        self.press("Custom match of Stratego")
        page.get_by_label("Computer", exact=True).check()
        page.get_by_text("More options").click()
        yield self.sees("Start match")
        page.keyboard.press("Escape")
        self.press("Quick match of Stratego")
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        yield self.sees("Waiting for players")
        page.goto(f"{self.server.url}/watch/")
        expect(page.locator("canvas[data-drawn]")).to_be_visible()
        yield "small boards"
        page.goto(f"{self.server.url}/matches/{duel.id}")
        page.get_by_role("tab", name="Chat").click()
        page.get_by_label("Message", exact=True).fill("Mind the flag")
        page.keyboard.press("Enter")
        yield self.sees("Mind the flag")
        self.press("Mute, block or report")
        self.press("Report")
        yield self.sees("What happened?")
        duel.second.play({"type": "resign"})
        page.reload()
        yield self.sees("Red wins")
        page.get_by_role("link", name="Analyse").click()
        yield self.sees("Red to move")
        page.goto(f"{self.server.url}/matches/{barrage(self.server, spectators='none').id}")
        yield self.sees("cannot be watched")
        page.goto(f"{self.server.url}/editor/cathedral#W/CAnE4,BTAnA1")
        yield self.sees("Ready to play")
        self.press("Play")
        yield self.sees("Start match")
        yield from self.open("/learn/", "/learn/rampart", "/learn/rampart/castle", "/account/")

    def with_an_archive(self):
        page = self.page
        yield from self.open("/archive/import")
        self.press("Paste this example")
        self.press("Import")
        expect(page.get_by_text("Import finished")).to_be_visible(timeout=30_000)
        yield self.sees("Imported, with a note")
        page.get_by_role("link", name="See the game").click()
        yield self.sees("From one import")
        page.get_by_role("link", name="Delete pasted.txt").click()
        yield self.sees("Delete 1 game?")

    def as_an_account(self):
        self.sign_in("/account/sign-in", "Ann")
        self.page.goto(f"{self.server.url}/matches/?mine=1")
        self.page.get_by_role("button", name="Account menu").click()
        yield self.sees("Sign out")
        yield from self.open(*(f"/account/{page}" for page in ("email", "password", "delete", "")))
        self.press("Blocked players")
        yield self.sees("You have blocked nobody")
        yield from self.open("/account/reminders", "/reminders/unsubscribe/x")
        self.page.goto(f"{self.server.url}/setups/")
        self.press("New setup")
        self.press("Fill")
        yield self.sees("setups played on Gravon")
        self.page.get_by_label("Name this setup").fill("Fort")
        self.press("Save")
        yield self.sees("not played yet")
        self.page.goto(f"{self.server.url}/maps/new/xbattle")
        yield self.sees("Place a base for each side")
        self.press("Share by link")
        yield self.sees("Whoever has the link")
        yield from self.open("/maps/")
        self.page.context.clear_cookies()
        self.sign_in("/account/sign-in", "Root")
        yield from self.open("/account/bot")
        self.page.get_by_label("Your password").fill(PASSWORD)
        self.press("Make it a bot account")
        self.page.get_by_label("What is it for?").fill("Laptop")
        self.press("Make a token")
        yield self.sees("Your new token")

    def as_a_teacher(self):
        page = self.page
        yield from self.open("/classes/add")
        page.get_by_label("Class", exact=True).fill("4B")
        page.get_by_label("Pupils, one on each line").fill("Zoë de Boer")
        self.press("Check the list")
        self.press("Make 1 account")
        yield self.sees("Print these now")
        page.get_by_role("link", name="See the class").click()
        yield self.sees("Has not signed in yet")
        page.get_by_role("link", name="New password").click()
        yield self.sees("A new password for Zoë de Boer?")
        class_page = page.url.removeprefix(self.server.url).partition("/slips")[0]
        yield from self.open(*(f"{class_page}/{each}" for each in ("slips", "rename", "remove")))
        page.goto(self.server.url + class_page)
        remove_pupil = page.get_by_role("link", name="Remove").first.get_attribute("href")
        yield from self.open(remove_pupil)
        yield from self.open("/classes/")

    def as_an_organiser(self):
        page = self.page
        page.goto(f"{self.server.url}/tournaments/new")
        page.get_by_label("Name", exact=True).fill("Winter Cup")
        page.get_by_text("Scoring, bots and more").click()
        yield "new tournament"
        self.press("Create tournament")
        self.sees("Nobody has joined yet")
        path = page.url.removeprefix(self.server.url)
        for name in ("Gus", "Hana", "Ivo"):
            self.server.guest(name).post(f"{path[1:]}/join")
        self.press("Add bots")
        yield self.sees("Level of the bots")
        self.press("Cancel")
        self.press("Start now")
        page.get_by_role("tab", name="Pairings").click()
        page.get_by_role("button", name="Forfeit Gus against Hana").click()
        yield self.sees("Who forfeits?")
        page.get_by_label("Hana", exact=True).check()
        self.press("Forfeit")
        page.get_by_role("tab", name="Crosstable").click()
        yield self.sees("Next: Round 2")
        self.press("End early")
        self.press("End it")
        page.get_by_role("tab", name="Standings").click()
        yield self.sees("Finished")
        page.get_by_role("link", name="Projector view").click()
        yield self.sees("Points: 1")
        yield from self.open("/tournaments/")

    def as_a_host(self):
        page = self.page
        page.goto(self.server.url)
        self.press("Open a room")
        self.sees("Every seat needs")
        path = page.url.removeprefix(self.server.url)
        self.server.guest("Jo").post(f"{path[1:]}/join")
        yield self.sees("will be taken to the match")
        self.press("Change game")
        yield self.sees("The next game")
        page.goto(f"{self.server.url}{path}/tv")
        yield self.sees("Jo")

    def as_an_admin(self, duel):
        page = self.page
        page.goto(f"{self.server.url}/admin/games/match/{duel.id}/change/")
        expect(page.frame_locator("iframe").get_by_text("Blue resigned").first).to_be_visible()
        yield "review"
        self.press("Annul the result")
        yield self.sees("Reason, for the log")
        with page.expect_navigation():
            self.press("Confirm")
        yield from self.open("/admin/")
        lists = page.locator("#content-main th[scope=row] a")
        yield from self.open(*(link.get_attribute("href") for link in lists.all()))
        rows = ("lobby/player/2", "chat/report/1", "games/fault/1", "club/invitation/1")
        yield from self.open(*(f"/admin/{row}/change/" for row in rows), "/admin/auth/group/add/")


class PublicPages(EveryPage):
    def as_an_admin(self, duel):
        """Left out: the admin's pages list stored data, codes and logs, which stay as they are."""
        return ()
