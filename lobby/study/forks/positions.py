"""Keeps an edited position as a match, which the analysis board can open."""

import orjson

from games.engine import Entry, Json, Record
from games.engine.common import PlayOn
from games.engine.records import write_record
from games.matches import Person, spend_fork
from games.models import Match
from games.site_games import offered_game
from lobby.history import uploads
from lobby.history.conversion import convert_record


def keep_position(person: Person, game_name: str, position: Json) -> Match:
    """Raises `Refused` for a position that cannot arise."""
    game = offered_game(game_name)
    game.arrange(game.configure(), position)  # Stricter than reading a record is.
    start = Entry(None, PlayOn(position=position).model_dump())
    options = game.configure().model_dump(mode="json")
    record = Record(game.name, options, [start], rules_version=game.rules_version)
    converted = convert_record(orjson.dumps(write_record(record)))
    spend_fork(person, len(record.entries))
    uploads.store(converted)
    return converted.match
