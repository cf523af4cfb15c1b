"""Who is called to a room's match from elsewhere on the site."""

import pytest

from lobby.calls.reading import calls_for, may_be_called
from tests.lobby.rooms.party import Party

pytestmark = pytest.mark.django_db


def watching(person):
    return [call["watching"] for call in calls_for(person.player.pk)]


def test_players_are_called_while_their_match_lasts_and_watchers_until_they_go():
    party = Party("Ann Bob Cleo Dan")
    assert watching(party.Bob) == [] and may_be_called(party.Bob.player.pk)
    party.do("start")
    assert (watching(party.Bob), watching(party.Cleo)) == ([False], [True])

    party.do("leave", party.Dan)
    for person in (party.Bob, party.Cleo):
        party.unseen(person, minutes=16)
    assert watching(party.Bob) == [False] and may_be_called(party.Bob.player.pk)
    for person in (party.Cleo, party.Dan):
        assert watching(person) == [] and not may_be_called(person.player.pk)
