"""The caller and the match that an API request is about."""

from typing import cast

from django.http import HttpRequest

from games.addresses import client_address_hash
from games.engine import Refused, Text
from games.matches import Person
from games.models import Match
from games.storage.restore import read_match


def optional_caller(request: HttpRequest) -> Person | None:
    return cast(Person, request.user) if request.user.is_authenticated else None


def require_caller(request: HttpRequest) -> Person:
    if person := optional_caller(request):
        person.address_hash = client_address_hash(request)
        return person
    raise Refused("unauthorized", Text("Sign in, or get a token from POST guests."))


def find_match(match_id: str) -> Match:
    try:
        return read_match(match_id)
    except (Match.DoesNotExist, ValueError):
        raise Refused("not_found", Text("There is no such match.")) from None
