"""`run_bot` on a real site."""

import asyncio
import math
from contextlib import contextmanager
from threading import Event, Thread

import pytest

from games.client import bot_player
from siegehall import Bot, Refused, get_game, legal_actions, run_bot
from tests.support import wait_until
from tests.support.server import RAISED_LIMITS


class FirstChoice(Bot):
    """Fails unless it has been told of each of Cathedral's moves exactly once."""

    pace = 0.1

    def decide(self, situation):
        if situation.game == "cathedral":
            told = [event["move"] for event in situation.events if event["type"] == "place"]
            assert told == list(range(1, situation.view["moves"] + 1))
        return legal_actions(situation)[:1]


@contextmanager
def running(bot, server, token, **terms):
    """Yields the lines that the bot has reported."""
    stop, lines = Event(), []
    terms |= {"stop": stop, "report": lines.append}
    thread = Thread(target=run_bot, args=(bot, server.url, token), kwargs=terms)
    thread.start()
    try:
        wait_until(lambda: lines)
        yield lines
    finally:
        stop.set()
        thread.join()
        print(*lines, sep="\n")


def new_account(server, name):
    return server.manage("bot_account", name).split()[-1]


def play_cathedral(socket, until):
    game = get_game("cathedral")
    while socket.until(lambda _: socket.seat in socket.match["to_act"] or until()) and not until():
        socket.play(game.legal_actions(game.configure(), socket.view, socket.seat)[0])


def test_it_takes_a_challenge_to_its_game_and_plays_on_across_a_restart_of_the_site(
    make_server, monkeypatch
):
    monkeypatch.setattr(bot_player, "MAX_DECISIONS_A_TURN", 2)  # Its moves must pass that check.
    server = make_server(**RAISED_LIMITS)
    person = server.guest()
    with running(FirstChoice, server, new_account(server, "Kit"), games=["cathedral"]) as lines:
        unwanted = person.post("challenges", to="Kit", game="stratego")["id"]
        wait_until(lambda: person.get(f"matches/{unwanted}")["status"] == "aborted")
        wait_until(lambda: any("Declined a challenge to stratego: `games`" in x for x in lines))
        match_id = person.post("challenges", to="Kit", game="cathedral")["id"]
        socket = person.connect(match_id)
        socket.until(lambda _: socket.match["status"] == "playing")
        play_cathedral(socket, until=lambda: socket.view["moves"] >= 4)
        server.restart()
        socket = server.client(person.token).connect(match_id)
        play_cathedral(socket, until=lambda: "result" in socket.match)
        assert socket.match["result"]["reason"] in ("fewer_squares", "equal_squares")
        wait_until(lambda: any("_squares)." in line for line in lines))


def test_it_joins_a_tournament_and_a_bot_that_raises_resigns_with_its_traceback(server):
    class Raises(Bot):
        def decide(self, situation):
            return 1 / 0

    tokens = [new_account(server, name) for name in ("KitSound", "KitBroken")]
    organiser = server.client(tokens[0])
    terms = {"name": "Kit cup", "game": "cathedral", "format": "round_robin"}
    event = organiser.post("tournaments", **terms)["id"]
    listed = {"tournaments": True, "accept": lambda terms: terms.get("name") == "Kit cup"}
    with (
        running(FirstChoice, server, tokens[0], **listed),
        running(Raises(), server, tokens[1], tournaments=[event]) as lines,
    ):
        wait_until(lambda: len(organiser.get(f"tournaments/{event}")["standings"]) == 2)
        organiser.post(f"tournaments/{event}/start")
        wait_until(lambda: organiser.get(f"tournaments/{event}")["status"] == "finished")
    standings = organiser.get(f"tournaments/{event}")["standings"]
    assert [(row["name"], row["points"]) for row in standings] == [
        ("KitSound", 1),
        ("KitBroken", 0),
    ]
    assert any("return 1 / 0" in line for line in lines)


@pytest.fixture
def stuck():
    released = Event()

    class Stuck(Bot):
        def decide(self, situation):
            released.wait()

    yield Stuck
    released.set()


def start_match(server, game):
    """The first seat's token, and the second seat's socket."""
    player, other = server.guest(), server.guest()
    match_id = player.create(game)
    other.join(match_id)
    return player.token, other.connect(match_id)


def test_a_bot_that_overruns_its_limit_resigns_and_is_told_where_it_was(server, stuck):
    token, _ = start_match(server, "cathedral")
    with running(stuck, server, token, decision_seconds=0.2) as lines:
        wait_until(lambda: any("Lost (resigned)" in line for line in lines))
    [fault] = [line for line in lines if "released.wait()" in line]
    assert "did not answer within 0.2 s" in fault
    assert "bot_thread" not in fault


@pytest.mark.parametrize("match_ends", [True, False])
def test_a_bot_that_is_stuck_at_the_end_is_told_where_it_was(server, stuck, match_ends):
    token, socket = start_match(server, "cathedral")
    asked = Event()

    class Noted(stuck):
        def decide(self, situation):
            asked.set()
            super().decide(situation)

    with running(Noted, server, token) as lines:
        wait_until(asked.is_set)
        if match_ends:
            socket.play({"type": "resign"})
            wait_until(lambda: any("Won (resigned)" in line for line in lines))
    assert any("still deciding" in x and "released.wait()" in x for x in lines)


def cancelled():
    raise asyncio.CancelledError


@pytest.mark.parametrize(
    ("extra", "cause"),
    [(lambda: -math.inf, "plain JSON"), (lambda: "x" * 20_000, "too_large"), (cancelled, "Cancel")],
)
def test_a_bot_whose_answer_never_reaches_the_rules_resigns(server, extra, cause):
    class Odd(Bot):
        def decide(self, situation):
            return [{**legal_actions(situation)[0], "note": extra()}]

    token, _ = start_match(server, "cathedral")
    with running(Odd, server, token) as lines:
        wait_until(lambda: any("Lost (resigned)" in line for line in lines))
    assert any("The bot resigns" in line and cause in line for line in lines)


def test_it_declines_an_offer(server):
    token, socket = start_match(server, "cathedral")
    with running(FirstChoice, server, token):
        play_cathedral(socket, until=lambda: socket.view["moves"] >= 3)
        socket.play({"type": "offer", "what": "draw"})
        socket.until(lambda _: any(event["type"] == "declined" for event in socket.events))
    assert "result" not in socket.match


def test_a_bot_that_never_ends_its_turn_resigns(server):

    class NeverReady(Bot):
        def decide(self, situation):
            return [{"type": "setup", "pieces": {"A1": "flag"}}]

    token, _ = start_match(server, "stratego")
    with running(NeverReady, server, token) as lines:
        wait_until(lambda: any("(resigned)" in line for line in lines))
    assert any("200 times without ending its turn" in line for line in lines)


def test_it_says_ready_and_gives_orders_in_real_time(server):
    player = server.guest()
    match_id = player.create("xbattle", ready=True)
    other = server.guest()
    other.join(match_id)
    socket = other.connect(match_id)
    socket.play({"type": "ready"})
    with running(get_game("xbattle").bots()["hard"], server, player.token):
        socket.until(lambda _: any(c[0] == 0 and c[2] for c in socket.view["cells"].values()))
        socket.play({"type": "resign"})


def test_a_wrong_address_or_token_is_an_error_and_is_not_tried_again(server):
    with pytest.raises(ValueError, match="https://HOST"):
        run_bot(FirstChoice, "localhost", "token")
    with pytest.raises(ValueError, match="SIEGEHALL_TOKEN"):
        run_bot(FirstChoice, server.url)
    with pytest.raises(ValueError, match="decision_seconds"):
        run_bot(FirstChoice, server.url, "token", decision_seconds=0)
    with pytest.raises(TypeError, match="inherits from"):
        run_bot(FirstChoice.decide, server.url, "token")
    with pytest.raises(Refused):
        run_bot(FirstChoice, server.url, "wrong")
