import orjson
import pytest
from django.utils import timezone

from games.analysis.hints import situation_of
from games.engine import Refused
from games.engine.registry import get_game
from games.models import Match, Status
from tests.support.matches import BLUE_ARMY, RED_ARMY, move

pytestmark = pytest.mark.django_db


def stored(blue_army):
    """Always under one id, and with a new seed. Red is to move."""
    Match.objects.all().delete()
    log = [
        (0, {"type": "setup", "pieces": RED_ARMY}),
        (1, {"type": "setup", "pieces": blue_army}),
        (0, {"type": "ready"}),
        (1, {"type": "ready"}),
        (0, move("E4-E5")),
        (1, move("E7-E6")),
    ]
    options = get_game("stratego").configure("barrage").model_dump(mode="json")
    match = Match.objects.create(
        id="twin", game="stratego", options=options, status=Status.PLAYING, entries=len(log)
    )
    for number, (seat, action) in enumerate(log, 1):
        text = orjson.dumps(action).decode()
        match.log.create(number=number, seat=seat, action=text, played_at=timezone.now())
    return match


def test_hidden_ranks_and_the_seed_change_nothing_that_the_hinting_bot_is_given():
    one = situation_of(stored(BLUE_ARMY), 0)
    other = situation_of(stored({**BLUE_ARMY, "E7": "spy", "D8": "marshal"}), 0)
    assert one == other
    assert one.events[-1]["to"] == "E6"


def test_there_is_no_hint_on_the_other_sides_turn():
    with pytest.raises(Refused, match="on your turn"):
        situation_of(stored(BLUE_ARMY), 1)
