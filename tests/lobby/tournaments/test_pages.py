"""What the tournaments' pages hold when they are served, and what other pages show of them."""

import pytest
from django.test import Client

from lobby.calls.reading import calls_for
from lobby.club.site import change_site
from tests.lobby.members import account, browser_of
from tests.lobby.tournaments.cups import Cup

pytestmark = pytest.mark.usefixtures("site")


def text_of(path, person=None):
    answer = (browser_of(person.player) if person else Client()).get(path)
    assert answer.status_code == 200
    return answer.text


def test_the_list_has_those_in_play_then_coming_then_finished():
    Cup(name="Past", players=2, rounds=1).play_out()
    Cup(name="Future", players=0, start=False)
    Cup(name="Present", players=4, rounds=2)
    page = text_of("/tournaments/")
    assert page.index("Present") < page.index("Future") < page.index("Past")
    assert "Round 1 of 2" in page and "Won by <bdi>Ann</bdi>" in page
    lobby = text_of("/")
    assert "Present" in lobby and "Future" in lobby and "Past" not in lobby


def test_a_link_only_tournament_is_listed_only_for_those_who_are_in_it():
    cup = Cup(name="Hidden Cup", players=2, rounds=1, listed=False, accounts=True)
    for path in ("/", "/tournaments/"):
        assert "Hidden Cup" in text_of(path, cup.Ann) and "Hidden Cup" not in text_of(path)
    assert "Hidden Cup" in text_of(f"/tournaments/{cup.id}")
    cup.play_out()
    assert "Hidden Cup" in text_of("/players/Ann", cup.Ann)
    assert "Hidden Cup" not in text_of("/players/Ann", cup.Bob)


def test_a_profile_shows_a_place_once_it_is_final():
    cup = Cup("round_robin", players=3, accounts=True, scoring="6-3-1")
    assert "Place " not in text_of("/players/Bob")
    cup.play_out()
    assert "Place 2 of 3" in text_of("/players/Bob")


def test_a_name_stays_text_on_every_page():
    cup = Cup(name="<i>Cup</i>", description="<i>Hi</i>", game="cathedral", players=2)
    event, match = f"/tournaments/{cup.id}", f"/matches/{cup.pairing_of('Ann')['match']}"
    for path in ("/", "/tournaments/", event, f"{event}/projector", match):
        page = text_of(path)
        assert "&lt;i&gt;Cup" in page and "<i>" not in page, path
    assert f'id="match-event" href="{event}"' in text_of(match)


def test_a_tournament_that_is_unknown_or_of_a_removed_game_is_not_found(settings):
    cup = Cup(players=0, start=False)
    settings.GAMES = {name: path for name, path in settings.GAMES.items() if name != "nim"}
    for path in ("nowhere", cup.id, f"{cup.id}/projector"):
        assert Client().get(f"/tournaments/{path}").status_code == 404
    assert cup.id not in text_of("/tournaments/")


def test_the_form_is_offered_only_to_those_who_may_organise():
    ann = browser_of(account("Ann"))
    assert "form-data" in ann.get("/tournaments/new").text
    assert "You need an account" in text_of("/tournaments/new")
    change_site(organisers="chosen")
    page = ann.get("/tournaments/new").text
    assert "only some members" in page and "form-data" not in page


def test_only_a_player_of_an_unfinished_tournament_is_called():
    cup = Cup(players=3, rounds=1)
    assert "site/calls.js" in text_of("/watch/", cup.Ann)
    assert "site/calls.js" not in text_of("/watch/", cup.organiser)
    (call,) = calls_for(cup.Ann.player.pk)
    assert (call["match"], call["tournament"]) == (cup.pairing_of("Ann")["match"], cup.id)
    assert calls_for(cup.Cleo.player.pk) == [], "She has the bye"
    cup.play_out()
    assert calls_for(cup.Ann.player.pk) == []
    assert "site/calls.js" not in text_of("/watch/", cup.Ann)
