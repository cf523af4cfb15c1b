"""Where the site listens, and the names by which it is reached."""

import errno
import socket
from ipaddress import ip_address

import ifaddr
from django.core.management import CommandError

EVERY_INTERFACE = ("0.0.0.0", "::")
BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Connections wait in it until the server accepts them."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use. Choose another with --port.") from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None
    listener.setblocking(False)
    return listener


def reachable_at(host: str) -> list[str]:
    """The hosts to put in a URL: first the one for this machine, then any to share."""
    if host not in EVERY_INTERFACE:
        return [f"[{host}]" if ":" in host else host]
    cards = ifaddr.get_adapters()
    own = [ip_address(str(ip.ip)) for card in cards for ip in card.ips if ip.is_IPv4]
    return ["127.0.0.1", *(str(ip) for ip in own if not ip.is_loopback and not ip.is_link_local)]


def allowed_hosts(host: str) -> list[str]:
    """The Host headers to answer, which on a home network include this machine's name."""
    name = socket.gethostname()
    names = [name, f"{name}.local"] if host in EVERY_INTERFACE else []
    return [*reachable_at(host), *names]
