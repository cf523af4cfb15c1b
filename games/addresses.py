"""Keyed hashes of clients' addresses. The site stores no address itself."""

from contextlib import suppress
from ipaddress import IPv6Address, ip_network

from django.http import HttpRequest
from django.utils.crypto import salted_hmac


def household(address: str) -> str:
    """What counts as one address. An IPv6 household has a whole /64 to choose from."""
    if ":" in address:
        with suppress(ValueError):
            return str(IPv6Address(address).ipv4_mapped or ip_network((address, 64), strict=False))
    return address


def address_hash(address: str) -> str:
    """Tells whether two visits came from one address, without keeping the address."""
    return salted_hmac("visit-address", household(address), algorithm="sha256").hexdigest()[:32]


def client_address_hash(request: HttpRequest) -> str:
    return address_hash(request.META.get("REMOTE_ADDR", ""))
