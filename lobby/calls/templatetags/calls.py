"""The script that listens for calls, on every page of someone who may get one."""

from django import template
from django.db import Error

from games.engine import Json
from lobby.calls import rooms, tournaments
from lobby.models import Player

register = template.Library()


@register.inclusion_tag("calls/script.html")
def calls_script(user: object) -> Json:
    if not isinstance(user, Player):
        return {}
    try:
        return {"needed": tournaments.may_be_called(user.pk) or rooms.may_be_called(user.pk)}
    except Error:  # The error pages must render while the database is down.
        return {}
