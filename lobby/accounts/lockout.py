"""The name and the address by which django-axes counts failed sign-ins."""

from ipaddress import IPv6Address

from django.http import HttpRequest

from games.addresses import client_address_hash


def folded_name(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """Names are the same in any letter case, so each case must not get tries of its own."""
    return ((credentials or request.POST).get("username") or "").lower()


def hashed_address(request: HttpRequest) -> str:
    """The address's keyed hash, as an IPv6 address because axes stores it in an IP column."""
    return str(IPv6Address(int(client_address_hash(request), 16)))
