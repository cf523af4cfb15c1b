"""People who read different languages are served at once, each from the real catalogues."""

import asyncio

import httpx
import pytest

from lobby.names import is_reserved
from tests.support.site import site
from tests.translation.catalogues import worded

READERS = ("nl", "de", "en")


def asking_for(language):
    return {} if language == "en" else {"Accept-Language": language}


def connect(person, match_id, language):
    return person.connect(match_id, additional_headers=person.headers | asking_for(language))


def sides(socket):
    return [seat["side"] for seat in socket.match["seats"].values()]


@pytest.fixture(params=["one process", "over Redis"])
def servers(request):
    """Redis serialises what it carries, so a lazy string could not pass unnoticed."""
    if request.param == "one process":
        yield [request.getfixturevalue("server")] * 2
    else:
        with site("daphne+uvicorn*2") as made:
            yield made.servers


def test_two_people_in_one_match_each_read_their_own_language(servers):
    ann, bob = servers[0].guest("Ann"), servers[1].guest("Bob")
    match_id = ann.create("rampart", preset="three")
    bob.join(match_id)
    sockets = {"nl": connect(ann, match_id, "nl"), "de": connect(bob, match_id, "de")}
    sockets["en"] = connect(servers[1].client(), match_id, "en")
    ann.post(f"matches/{match_id}/seats/2/bot", level="easy")

    for language, socket in sockets.items():
        assert sides(socket)[:2] == [worded(language, "Blue"), worded(language, "Red")]
    names = [
        socket.until(lambda each: each.match["seats"]["2"].get("name"))
        for socket in sockets.values()
    ]
    assert names == ["Computer (makkelijk)", "Computer (leicht)", "Computer (easy)"]
    for language in ("nl", "de"):
        refusal = sockets[language].act({"type": "decline", "what": "draw"})
        assert (refusal["code"], refusal["message"]) == (
            "no_offer",
            worded(language, "No draw is on offer."),
        )


def test_a_notice_is_in_its_recipient_s_language_and_not_the_actor_s(server):
    ann, bob = server.guest(), server.guest()
    ann.http.headers.update(asking_for("de"))
    match_id = ann.create("rampart", preset="three")
    bob.join(match_id)
    ann.post(f"matches/{match_id}/leave")
    for language in READERS:
        answer = bob.http.get("/api/v1/lobby/yours", headers=asking_for(language))
        (notice,) = answer.json()["notices"]
        template = worded(language, "%(name)s called the match off.")
        assert notice["message"] == template % {"name": notice["by"]}


def test_requests_at_the_same_moment_each_get_only_their_own_language(server):
    async def fetch(http, language):
        page = await http.get("/leaderboard/", headers=asking_for(language))
        refusal = await http.get("/api/v1/matches/nowhere", headers=asking_for(language))
        shown = {each for each in READERS if worded(each, "Skip to content") in page.text}
        assert (shown, page.headers["content-language"]) == ({language}, language)
        assert f'<html lang="{language}"' in page.text
        assert refusal.json()["message"] == worded(language, "There is no such match.")

    async def crowd():
        async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=30) as http:
            for _ in range(3):
                await asyncio.gather(*(fetch(http, language) for language in READERS * 3))

    asyncio.run(crowd())


@pytest.mark.parametrize("language", ["nl", "de"])
def test_nobody_takes_the_name_that_stands_for_a_deleted_player(language):
    assert is_reserved(worded(language, "Former player"))
    assert is_reserved(worded(language, "Someone who left"))
