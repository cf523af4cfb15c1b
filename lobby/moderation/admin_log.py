"""What an admin did, stored in Django's log so that each reader gets it in their own language."""

import orjson
from django.contrib.admin.models import LogEntry

from games.engine import Text
from games.engine.text import text_from_json, text_to_json
from games.translation import localize


def stored(done: str, why: str = "") -> str:
    """For an entry's `change_message`. Its English words, names and reason can be searched."""
    said = Text("%(done)s: %(why)s", done=done, why=why) if why else done
    return orjson.dumps(text_to_json(said)).decode() if isinstance(said, Text) else said


def worded(entry: LogEntry) -> str:
    """Django's own entries, and those that 0.1.0 wrote, are left to Django."""
    if entry.change_message.startswith("{"):
        return localize(text_from_json(orjson.loads(entry.change_message)))
    return entry.get_change_message()
