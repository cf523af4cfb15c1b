"""The documented TLS set-up, with real nginx."""

import re
import ssl

import httpx
import pytest
from websockets import InvalidStatus

from tests.support import Socket, run_siegehall
from tests.support.services import Nginx


@pytest.fixture
def proxied(tmp_path, make_server, redis_url):
    nginx = Nginx(tmp_path)
    env = {
        "SIEGEHALL_URL": nginx.url,
        "SIEGEHALL_PROXIES": "127.0.0.1",
        "SIEGEHALL_METRICS_TOKEN": "token",
        "SIEGEHALL_LIMIT_GUESTS_PER_ADDRESS": 3,
        "REDIS_URL": redis_url,
    }
    first = make_server(**env)
    nginx.proxy(first, make_server(data_dir=first.data_dir, **env))
    yield nginx, first
    nginx.kill()


def test_the_site_works_through_tls_and_counts_each_client_s_own_address(proxied):
    nginx, server = proxied
    trust = ssl.create_default_context(cafile=nginx.certificate)

    def browser(address):
        line = httpx.HTTPTransport(verify=trust, local_address=address)
        return httpx.Client(base_url=nginx.url, transport=line, trust_env=False, timeout=30)

    with browser("127.0.0.2") as classroom, browser("127.0.0.3") as home:
        lobby = home.get("/")
        assert "max-age" in lobby.headers["Strict-Transport-Security"]
        assert "unsafe" not in lobby.headers["Content-Security-Policy"]
        assert all(cookie.secure for cookie in home.cookies.jar)
        assert home.get(re.search(r'/static/[^"]+\.css', lobby.text)[0]).status_code == 200

        def create(origin):
            headers = {"X-CSRFToken": home.cookies["csrftoken"], "Origin": origin}
            return home.post("/api/v1/matches", json={"game": "stratego"}, headers=headers)

        assert create("https://elsewhere.example").status_code == 403
        url = f"wss://localhost:{nginx.port}/ws/v1/matches/{create(nginx.url).json()['id']}"
        cookie = {"Cookie": f"sessionid={home.cookies['sessionid']}"}
        socket = Socket(url, ssl=trust, origin=nginx.url, additional_headers=cookie)
        assert socket.next("snapshot")["seat"] == 0
        socket.close()
        with pytest.raises(InvalidStatus, match="403"):
            Socket(url, ssl=trust, origin=nginx.url.replace("https", "http"))

        forged = [{"X-Forwarded-For": f"10.0.0.{number}"} for number in range(4)]
        guests = [classroom.post("/api/v1/guests", json={}, headers=each) for each in forged]
        assert [guest.is_success for guest in guests] == [True, True, True, False]
        assert home.get("/metrics", headers={"Authorization": "Bearer token"}).status_code == 404
        home.cookies.clear()
        assert home.post("/api/v1/guests", json={}).is_success

    direct = server.client().http
    assert direct.get("/").headers["Location"].startswith("https://")
    assert direct.get("/healthz").json() == {"status": "ok"}
    assert direct.get("/metrics", headers={"Authorization": "Bearer wrong"}).status_code == 404
    assert (
        "siegehall_sockets"
        in direct.get("/metrics", headers={"Authorization": "Bearer token"}).text
    )


def test_django_s_deployment_check_is_clean_with_an_https_address():
    check = ("check", "--deploy", "--fail-level", "WARNING")
    done = run_siegehall(*check, SIEGEHALL_URL="https://games.example.org")
    assert "no issues (0 silenced)" in done.stdout, done.stderr
