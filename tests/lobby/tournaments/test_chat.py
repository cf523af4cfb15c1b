import pytest

from lobby.chat.models import Report
from lobby.club.site import change_site
from tests.lobby.members import account, browser_of
from tests.lobby.tournaments.cups import Cup


@pytest.fixture
def cup(site):
    return Cup(players=2, start=False)


def heard(cup, name=None):
    chat = cup.people.get(name, cup.organiser).get(f"{cup.path}/chat")
    return [message["text"] for message in chat["messages"]]


def test_each_tournament_has_one_room_of_its_own(cup):
    other = Cup(players=0, start=False)
    cup.do("chat", "Ann", text="Hello")
    assert cup.refused("chat", "Ann", text="Hello") == (429, "rate_limited")
    assert heard(cup) == heard(cup, "Bob") == ["Hello"] and heard(other) == []
    cup.Ann.post(f"{other.path}/chat", text="Hello")
    assert heard(other) == ["Hello"]


def test_a_site_with_chat_off_has_none_at_a_tournament(cup):
    cup.do("chat", "Ann", text="Hello")
    page = f"/tournaments/{cup.id}"
    assert 'id="chat"' in browser_of(cup.Ann.player).get(page).text
    change_site(chat=False)
    assert cup.Bob.get(f"{cup.path}/chat") == {"rooms": [], "messages": [], "off": True}
    assert cup.refused("chat", "Bob", text="Hello?") == (403, "forbidden")
    assert 'id="chat"' not in browser_of(cup.Ann.player).get(page).text


def test_an_author_can_be_blocked_and_reported_and_an_admin_sees_where(cup):
    target = {"tournament": cup.id, "message": cup.do("chat", "Ann", text="Too easy")["id"]}
    assert cup.Bob.refused("blocks", **target | {"tournament": "other"})[0] == 404
    assert cup.Bob.refused("blocks", tournament=cup.id, seat=0)[0] == 400
    cup.Bob.post("reports", **target, reason="abuse")
    cup.Bob.post("blocks", **target)
    assert heard(cup, "Bob") == [] and heard(cup) == ["Too easy"]
    assert Report.objects.get().player == cup.Ann.player
    admin = browser_of(account("Root", is_staff=True, is_superuser=True))
    assert "Too easy" in admin.get("/admin/chat/report/").text
    assert f'href="/tournaments/{cup.id}"' in admin.get("/admin/chat/message/").text
