"""Java's HTTP client offers to upgrade each plain connection to HTTP/2."""

from http.client import HTTPConnection

import orjson
import pytest

OFFER = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}


@pytest.fixture(params=["daphne", "uvicorn"])
def connection(request, server, make_server):
    own = server if request.param == "daphne" else make_server(SIEGEHALL_SERVER="uvicorn")
    made = HTTPConnection("127.0.0.1", own.port, timeout=20)
    yield made
    made.close()


def test_a_request_that_offers_http2_keeps_its_body_and_its_connection(connection):
    for padding in (0, 300_000):
        connection.request("POST", "/api/v1/guests", b" " * padding + b'{"name": 1}', OFFER)
        assert orjson.loads(connection.getresponse().read())["message"].startswith("name: ")
    connection.request("GET", "/healthz", headers=OFFER)
    assert connection.getresponse().status == 200
