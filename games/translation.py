"""Words a `Text` for the person who is about to read it."""

from django.utils import translation

from games.engine import Text


def localize(text: str) -> str:
    """In the active language. A plain string, such as an outside game's, is left as it is."""
    return text.translated(translation) if isinstance(text, Text) else text
