import pytest

from games.models import Match, Seat
from lobby.listing import public_lists, unfinished_matches
from lobby.models import Player

pytestmark = pytest.mark.django_db


def match(*players, options=None, **fields):
    made = Match.objects.create(game="stratego", preset="classic", options=options or {}, **fields)
    for number, player in enumerate([*players, None, None][:2]):
        Seat.objects.create(match=made, number=number, player=player, name=player or "")
    return made.id


def ids(rows):
    return [row["id"] for row in rows]


def test_the_lists_hold_only_what_a_stranger_may_join_or_watch():
    waiting, playing = match(), match(status="playing")
    match(listed=False)
    match(status="playing", listed=False)
    match(status="playing", spectators="none")
    match(status="finished")
    Seat.objects.filter(match=match(), number=1).update(reserved_for=Player.create_guest())
    lists = public_lists()
    assert (ids(lists["open"]), ids(lists["live"])) == ([waiting], [playing])


def test_a_player_sees_each_of_their_unfinished_matches_once():
    ann = Player.create_guest("Ann")
    own = [match(ann, listed=False), match(ann, ann, status="playing")]
    match(ann, status="finished")
    match(Player.create_guest("Bob"))
    assert sorted(ids(unfinished_matches(ann))) == sorted(own)


def test_a_row_says_when_the_rules_differ_from_their_preset():
    match()
    match(options={"lakes": False})
    assert {row["rules"] for row in public_lists()["open"]} == {"Classic", "Classic, changed"}


def test_more_matches_take_no_more_queries(django_assert_num_queries):
    for status in ["waiting", "playing"] * 5:
        match(status=status)
    with django_assert_num_queries(4):
        public_lists()
