"""Cleans short text that people type, such as the name of something that they save."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from games.engine import Refused, Text
from lobby.lookalikes import is_visible


def one_line(typed: str) -> str:
    """Text that is safe in a title or a mail's subject. Raises `ValidationError`."""
    text = " ".join(typed.split())
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise ValidationError(gettext("This cannot hold control characters."))
    if text and not is_visible(text):
        raise ValidationError(gettext("This needs something that can be seen."))
    return text


def clean_saved_name(typed: str, most: int, if_empty: Text) -> str:
    """One line of up to `most` characters. Raises `Refused`."""
    try:
        name = one_line(typed)
    except ValidationError as why:
        raise Refused("bad_name", why.messages[0]) from None
    if not name:
        raise Refused("bad_name", if_empty)
    if len(name) > most:
        raise Refused("bad_name", Text("The name may have %(most)s characters.", most=most))
    return name
