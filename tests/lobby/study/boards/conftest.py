import pytest

from games.engine import Outcome
from games.models import Match
from lobby.history.conversion import convert_record
from lobby.history.uploads import store
from lobby.models import Player
from tests.lobby.members import begun, finished, store_result
from tests.support.studies import as_file, barrage_record


@pytest.fixture
def match():
    """A finished match of Barrage, as an upload is stored."""
    converted = convert_record(as_file(barrage_record()))
    store(converted)
    return converted.match


@pytest.fixture(params=["playing", "aborted", "resigned unplayed", "real-time"])
def closed(request):
    """A match that has no analysis board, and one of its players."""
    players = Player.create_guest(), Player.create_guest()
    if request.param == "real-time":
        return finished(*players, game="rampart"), players[0]
    match = begun(*players)
    if request.param == "aborted":
        store_result(match.id, Outcome((), "aborted"))
    elif request.param == "resigned unplayed":
        match.seats.update(never_moved=True)
        store_result(match.id, Outcome((0,), "resigned"))
    return Match.objects.get(id=match.id), players[0]
