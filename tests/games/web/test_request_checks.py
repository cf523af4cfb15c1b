import socket
from ipaddress import ip_network

import pytest

from games.addresses import address_hash
from games.web.request_checks import as_forwarded


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("10.0.0.1", "203.0.113.9", "203.0.113.9"),
        ("10.0.0.1", "198.51.100.1, 203.0.113.9, 10.0.0.2", "203.0.113.9"),
        ("::ffff:10.0.0.1", "2001:db8::1", "2001:db8::1"),
        ("10.0.0.1", "unknown", "10.0.0.1"),
        ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
    ],
)
def test_only_a_trusted_proxy_can_name_the_client(settings, peer, forwarded, client):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    headers = [(b"x-forwarded-for", forwarded.encode())]
    assert (
        as_forwarded({"type": "http", "client": (peer, 1), "headers": headers})["client"][0]
        == client
    )


def test_an_ipv6_household_is_one_address():
    assert address_hash("2001:db8::1") == address_hash("2001:db8::ffff:2")
    assert address_hash("2001:db8::1") != address_hash("2001:db8:0:1::1")
    assert address_hash("::ffff:203.0.113.9") == address_hash("203.0.113.9")


@pytest.mark.parametrize("kind", ["daphne", "uvicorn"])
def test_a_request_that_is_too_large_is_refused_before_its_body_is_sent(make_server, kind):
    server = make_server(SIEGEHALL_SERVER=kind)
    for header, status in (("Content-Length: 900000000", 413), ("Transfer-Encoding: chunked", 411)):
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line:
            line.sendall(f"POST /records/ HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\r\n".encode())
            assert line.recv(100).startswith(f"HTTP/1.1 {status}".encode())
    assert server.stop() == 0
    assert "Traceback" not in server.log
