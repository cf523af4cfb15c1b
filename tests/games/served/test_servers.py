"""The site under each way of serving it."""

import re
import shutil
import sys
import tempfile

import httpx
import pytest

from tests.support import ROOT, Server, wait_until
from tests.support.matches import ADD, QUICK, RED_ARMY, Duel, move
from tests.support.site import METRICS_TOKEN, Site

SETTINGS = {**QUICK, "SIEGEHALL_METRICS_TOKEN": METRICS_TOKEN}
STANDARD = {
    "runserver": ("manage.py runserver {port}", "Quit the server with"),
    "daphne": ("-m daphne --port {port} config.asgi:application", ""),
    "uvicorn": ("-m uvicorn --port {port} config.asgi:application", "Uvicorn running on"),
}


class StandardServer(Server):
    def __init__(self, kind, folder, **options):
        super().__init__(folder, **options)
        self.command, self.ready_text = STANDARD[kind]

    def popen_arguments(self):
        arguments = self.command.format(port=self.port).split()
        return {"args": [sys.executable, "-u", *arguments], "env": self.env, "cwd": self.project}

    def page(self, path="/"):
        """Its text, or None while nothing is listening."""
        try:
            return httpx.get(self.url + path, trust_env=False, timeout=30).text
        except httpx.TransportError:
            return None


@pytest.fixture
def standard(make_server, data_template, tmp_path_factory):
    def make(kind, template=data_template, **env):
        folder = tmp_path_factory.mktemp(kind)
        make_server.servers.append(
            StandardServer(kind, folder, template=template, **SETTINGS, **env)
        )
        return make_server.servers[-1]

    return make


def asgi_messages(server):
    figures = Site([server]).metrics()
    return [figures.get(f"siegehall_asgi_messages_total {way}", 0) for way in ("received", "sent")]


@pytest.mark.parametrize("kind", STANDARD)
def test_a_standard_server_plays_whole_matches_with_a_spectator_clocks_and_bots(standard, kind):
    server = standard(kind).start()
    assert "Siegehall" in wait_until(server.page)

    person = server.guest()
    match_id = person.create("nim", bot="easy", clock={"base": 600}, options={"goal": 5})
    player, spectator = person.connect(match_id), server.client().connect(match_id)
    for played in range(5):
        player.until(lambda s, played=played: s.view["totals"] == [played, played])
        player.play(ADD)
    assert spectator.until(lambda s: s.match.get("result")) == {"winners": [0], "reason": "goal"}
    assert spectator.view["totals"] == [5, 4]

    slow = person.connect(person.create("nim", bot="easy", clock={"base": 4}))
    slow.play(ADD)
    assert slow.until(lambda s: s.match.get("result")) == {"winners": [1], "reason": "timeout"}

    red = person.connect(person.create("stratego", preset="barrage", bot="easy"))
    red.play({"type": "setup", "pieces": RED_ARMY})
    red.play({"type": "ready"})
    red.until(lambda s: s.view["phase"] == "battle")
    red.play(move("E4-E5"))
    red.until(lambda s: s.view["moves"] == 2)

    race = person.connect(person.create("race", bot="easy", options={"goal": 10}))
    assert race.until(lambda s: s.match.get("result")) == {"winners": [1], "reason": "goal"}
    assert all(asgi_messages(server))
    assert "Traceback" not in server.log


def test_a_standard_server_names_the_remedy_for_a_database_that_is_not_migrated(standard):
    with pytest.raises(RuntimeError, match="Run `siegehall migrate` first"):
        standard("uvicorn", template=None).start()


def test_a_standard_server_does_not_share_a_site_without_redis(standard, make_server):
    with pytest.raises(RuntimeError, match="Another server is using"):
        standard("uvicorn", data_dir=make_server().data_dir).start()


def test_runserver_starts_again_when_code_or_a_static_file_changes(standard, tmp_path):
    for part in ("config", "games", "lobby", "locale", "static", "templates"):
        shutil.copytree(ROOT / part, tmp_path / part)
    shutil.copy(ROOT / "manage.py", tmp_path)
    server = standard("runserver", SIEGEHALL_DEBUG="true")
    server.project = tmp_path
    wait_until(server.start().page)

    def served_after_writing(path, old, new, read):
        text = (tmp_path / path).read_text().replace(old, new)

        def is_served():
            served = read()
            if served and new not in served:  # Again each time: the watcher may be starting up.
                (tmp_path / path).write_text(text)
            return served and new in served

        return wait_until(is_served)

    def style_sheet():
        link = re.search(r'"(/static/[^"]+/site\.css)"', server.page() or "")
        return link and server.page(link[1])

    assert served_after_writing(
        "games/web/health.py", '"ok"', '"changed"', lambda: server.page("/healthz")
    )
    assert served_after_writing("static/css/site.css", ":root", ".changed, :root", style_sheet)


@pytest.mark.parametrize("kind", ["daphne", "uvicorn"])
def test_under_serve_every_message_takes_the_direct_pipe(make_server, kind):
    server = make_server(**SETTINGS, SIEGEHALL_SERVER=kind)
    duel = Duel(server)
    for socket in duel.sockets * 3:
        socket.play(ADD)
    assert asgi_messages(server) == [0, 0]


@pytest.mark.parametrize("kind", ["daphne", "uvicorn"])
def test_messages_keep_their_order_whichever_way_they_come_in(make_server, kind):
    server = make_server(**SETTINGS, SIEGEHALL_SERVER=kind)
    socket = server.client().open(f"/ws/v1/matches/{Duel(server).id}")
    ids = [f"{number}{'é' * (number % 7 == 0)}" for number in range(300)]
    for id in ids:
        socket.ws.send(f'{{"type": "act", "id": "{id}", "action": {{}}}}')
    assert [socket.next("refused")["id"] for _ in ids] == ids


@pytest.mark.parametrize("kind", ["daphne", "uvicorn"])
def test_an_exception_in_a_socket_s_handler_is_logged_with_its_traceback(make_server, kind):
    broken = {"SIEGEHALL_EXTRA_GAMES": "nim=tests.support.broken_ping:Nim"}
    server = make_server(**SETTINGS | broken, SIEGEHALL_SERVER=kind)
    duel = Duel(server)
    duel.first.send({"type": "ping"})
    assert duel.first.next("closing")["code"] == "unavailable"
    assert re.search(r"Traceback.*ZeroDivisionError: a broken handler", server.log, re.S)
    duel.second.until(lambda s: not s.match["seats"]["0"]["online"])


def test_an_exception_in_a_game_s_schema_is_a_fault_of_that_action_alone(site):
    duel = Duel(site, "claiming")
    assert duel.first.act({"type": "claim", "count": -1})["code"] == "fault"
    duel.first.play(ADD)


def test_daphne_answers_503_and_logs_the_remedy_until_the_database_is_migrated(standard):
    server = standard("daphne", template=None).start()
    assert "cannot start" in wait_until(server.page)
    assert "Run `siegehall migrate` first" in server.log
    server.manage("migrate")
    assert "Siegehall" in server.page()


def test_a_standard_server_answers_on_a_unix_socket(standard):
    with tempfile.TemporaryDirectory() as folder:  # Short, as a socket's path must be.
        server = standard("uvicorn")
        server.command = f"-m uvicorn --uds {folder}/socket config.asgi:application"
        server.start()
        with httpx.Client(transport=httpx.HTTPTransport(uds=f"{folder}/socket")) as client:
            assert client.get("http://localhost/healthz").json() == {"status": "ok"}
