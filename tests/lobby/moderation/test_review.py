from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Match, Visit
from games.signals import match_ended
from lobby.models import Player
from lobby.moderation.admin.base import page_of
from lobby.moderation.flags import forget_addresses
from lobby.moderation.models import Flag
from lobby.moderation.templatetags.dashboard import dashboard
from tests.lobby.members import account, begun, browser_of, finished

SECOND = timedelta(seconds=1)


def visit(match, player, audience, address, opened=60, closed=90):
    """Times are in seconds from the start of play."""
    return match.visits.create(
        player=player,
        audience=audience,
        address_hash=address,
        opened_at=match.started_at + opened * SECOND,
        closed_at=closed and match.started_at + closed * SECOND,
    )


def with_secrets(match):
    """The word SECRET in each place that could tell one."""
    setup = '{"type": "setup", "pieces": {"A1": "SECRET"}}'
    match.log.create(number=1, seat=1, action=setup, played_at=match.started_at + 7 * SECOND)
    said = match.messages.create(room="spectators", text="SECRET said")
    report = match.reports.create(message=said, reason="other", note="SECRET noted")
    return match, said, report, match.faults.create(summary="SECRET raised", traceback="SECRET")


def test_the_review_has_moves_with_times_chat_connections_and_spectators(
    superuser_client, ann, bob, guest
):
    match, *_ = with_secrets(finished(ann, bob))
    visit(match, ann, "0", "aaaa")
    visit(match, guest, "fair", "bbbb", closed=None)
    page = superuser_client.get(page_of(match)).text
    wanted = ["?embed=1#1", "setup pieces", "7.0 s", "SECRET said", "SECRET raised", "Wily Mason"]
    assert [text for text in [*wanted, "aaaa", "Still here"] if text not in page] == []


def test_staff_who_are_playing_see_no_secret_of_their_match_until_it_ends(
    superuser_client, root, bob
):
    rows = with_secrets(begun(root, bob))
    lists = ["", "games/match/", "games/fault/", "chat/message/", "chat/report/"]
    paths = [*map(page_of, rows), *(f"/admin/{path}" for path in lists)]

    def telling():
        pages = [superuser_client.get(path, follow=True).text for path in paths]
        assert not any(rows[0].seed in page for page in pages)
        return sum("SECRET" in page for page in pages)

    assert telling() == 0
    Match.objects.update(status="finished")
    assert telling() == 7


def test_no_admin_reads_the_log_of_a_match_in_play(superuser_client, ann, bob):
    match, *_ = with_secrets(begun(ann, bob, rated=True))
    page = superuser_client.get(page_of(match)).text
    assert "7.0 s" in page
    assert "setup pieces" not in page


@pytest.mark.parametrize(
    "path",
    [
        "games/match/?seed__startswith=a",
        "games/match/?log__action__contains=flag",
        "games/fault/?match__seed__startswith=a",
        "chat/report/?match__seed__startswith=a",
        "lobby/player/?password__startswith=a",
    ],
)
def test_a_list_cannot_be_filtered_by_a_secret(superuser_client, path):
    assert superuser_client.get(f"/admin/{path}").status_code == 400


def test_a_full_spectator_who_shared_an_account_or_address_is_flagged(
    superuser_client, ann, bob, guest
):
    match = finished(ann, bob)
    finished(ann, bob)
    visit(match, ann, "0", "home")
    visit(match, bob, "1", "work")
    by_address = visit(match, guest, "full", "work", opened=-60)
    by_account = visit(match, ann, "full", "cafe")
    visit(match, guest, "fair", "home")
    visit(match, guest, "full", "elsewhere")
    visit(match, bob, "full", "work", opened=-20, closed=1)  # Following the invitation.
    match_ended.send(Match, match_id=match.id)
    flags = {(flag.visit, flag.seat, flag.shared) for flag in Flag.objects.all()}
    assert flags == {(by_address, 1, "address"), (by_account, 0, "account")}
    assert "shared an address with Blue" in superuser_client.get(page_of(match)).text
    assert list(
        superuser_client.get("/admin/games/match/?kind=flagged").context["cl"].result_list
    ) == [match]


def test_address_hashes_are_erased_after_thirty_days_and_flags_are_kept(ann, bob, guest):
    match = finished(ann, bob)
    visit(match, ann, "0", "home")
    visit(match, guest, "full", "home")
    for days, kept in ((29, {"home"}), (31, {""})):
        Visit.objects.update(opened_at=timezone.now() - timedelta(days=days))
        forget_addresses()
        assert set(Visit.objects.values_list("address_hash", flat=True)) == kept
    assert Flag.objects.count() == 1


def test_matches_are_found_by_id_name_and_filter(superuser_client, ann, bob, guest, race):
    first, second = finished(ann, bob), begun(guest, bob, game="race")

    def found(query):
        return list(superuser_client.get(f"/admin/games/match/?{query}").context["cl"].result_list)

    assert found("q=bob") == found("created_at__gte=2020-01-01+00:00%2B00:00") == [second, first]
    assert found(f"q={first.id}") == found("status__exact=finished") == [first]
    assert found("q=Wily+Mason") == found("game=race") == [second]
    assert found("q=bob&rated__exact=1") == []


def test_a_search_lists_the_newest_few_pages_and_exports_them_all(
    superuser_client, ann, bob, monkeypatch
):
    monkeypatch.setattr("lobby.moderation.admin.base.PAGES_AHEAD", 1)
    monkeypatch.setattr("lobby.moderation.admin.matches.MatchAdmin.list_per_page", 2)
    newest_first = [finished(ann, bob) for _ in range(7)][::-1]
    search = "/admin/games/match/?q=ann"
    pages = [superuser_client.get(f"{search}&p={number}") for number in (1, 2, 3, 4)]
    assert "4+ matches" in pages[0].text
    assert [match for page in pages for match in page.context["cl"].result_list] == newest_first
    everything = {"action": "export", "select_across": 1, "_selected_action": newest_first[0].id}
    assert len(superuser_client.post(search, everything).text.splitlines()) == 1 + 7


def test_a_long_list_is_counted_only_a_little_way_ahead(superuser_client):
    Player.objects.bulk_create(Player(username=f"player{n}") for n in range(699))
    assert "550+ players" in superuser_client.get("/admin/lobby/player/").text
    assert "700 players" in superuser_client.get("/admin/lobby/player/?p=14").text


def test_the_dashboard_counts_live_matches_people_and_matches_a_day(ann, bob):
    live, yesterday = begun(ann, bob), finished(ann, bob)
    begun(ann)
    Match.objects.filter(id=yesterday.id).update(started_at=live.started_at - timedelta(days=1))
    for player, closed in ((ann, None), (ann, None), (bob, 90)):
        visit(live, player, "0", "", closed=closed)
    figures = dashboard()
    assert (figures["live_count"], figures["online"]) == (1, 1)
    assert [count for _, count in figures["days"] if count] == [1, 1]


@pytest.mark.parametrize(
    ("winners", "reason", "words"),
    [
        ((0,), "no_moves", ("Ann won", "No move left")),
        ((), "agreed", ("Draw", "By agreement")),
        ((), "abandoned", ("No result", "Abandoned")),
    ],
)
def test_results_are_given_in_words(ann, bob, winners, reason, words):
    match = finished(ann, bob, winners=winners, reason=reason)
    client = browser_of(account("Warden", is_staff=True, is_superuser=True))
    for path in ("", f"{match.id}/change/"):
        page = client.get(f"/admin/games/match/{path}").text
        assert [word for word in words if word not in page] == []


def test_chat_is_searched_in_any_case_and_script(ann, bob):
    said = finished(ann, bob).messages.create(room="players", author=ann, text="Ça va (Émile)?")
    client = browser_of(account("Warden", is_staff=True, is_superuser=True))
    found = client.get("/admin/chat/message/", {"q": "ça (éMILE"}).context["cl"].result_list
    assert list(found) == [said]
