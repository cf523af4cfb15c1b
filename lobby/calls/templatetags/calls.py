"""The script that listens for calls, on every page of someone who may get one."""

from django import template
from django.db import Error

from games.engine import Json
from lobby.calls.reading import may_be_called
from lobby.models import Player

register = template.Library()


@register.inclusion_tag("calls/script.html")
def calls_script(user: object) -> Json:
    try:
        return {"needed": isinstance(user, Player) and may_be_called(user.pk)}
    except Error:  # The error pages must render while the database is down.
        return {}
