"""Bots of one's own in the arena."""

import json
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from games.engine import bot_process
from games.engine.arena import Series
from games.engine.bot_faults import BotFailed
from games.engine.records import read_record, replay
from siegehall import Bot, get_game, legal_actions, play_match

BOTS = """
import os
import random

from siegehall import Bot, legal_actions

class Fair(Bot):
    decisions = 0

    def decide(self, situation):
        print("thinking")
        self.decisions += 1
        situation.memory["decisions"] = situation.memory.get("decisions", 0) + 1
        assert self.decisions == situation.memory["decisions"]
        placed = [event for event in situation.events if event["type"] == "place"]
        assert len(placed) == situation.view["moves"]
        return [random.Random(situation.seed).choice(legal_actions(situation))]

class Raises(Bot):
    def decide(self, situation):
        return 1 / 0

class Stalls(Bot):
    def decide(self, situation):
        while "for ever": pass

class Dies(Bot):
    def decide(self, situation):
        os._exit(3)

class NoPace(Fair):
    pace = float("inf")
"""


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    path = tmp_path_factory.mktemp("bots") / "mine.py"
    path.write_text(BOTS)
    yield path
    for process in bot_process._processes.values():
        process.close()


def arena(*arguments):
    call_command("arena", "cathedral", "--jobs=1", "--games=2", *map(str, arguments))


def test_a_league_ranks_the_bots_shows_tracebacks_and_keeps_records(mine, tmp_path, capfd):
    bots = f"--bots={mine}:Raises,{mine}:Fair,easy"
    arena(bots, "--records", tmp_path, "--json")
    output, errors = capfd.readouterr()
    table = json.loads(output)["table"]
    assert [(row["bot"].split(":")[-1], row["wins"], row["faults"]) for row in table] == [
        ("easy", [4, 0], 0),
        ("Fair", [2, 2], 0),
        ("Raises", [0, 4], 4),
    ]
    assert table[1]["interval"] == [0.15, 0.85]
    assert f'Traceback (most recent call last):\n  File "{mine}"' in errors
    assert errors.count("ZeroDivisionError") == 1

    arena(bots, "--records", tmp_path)
    assert capfd.readouterr().out.splitlines()[1].split()[:3] == ["1", "easy", "100.0%"]
    records = [read_record(path.read_bytes()) for path in sorted(tmp_path.iterdir())]
    assert len(records) == 12
    assert [record.entries for record in records[:6]] == [record.entries for record in records[6:]]
    assert all(replay(record).outcome == record.recorded is not None for record in records)


def test_a_site_shows_the_record_of_a_match_lost_by_a_fault(mine, tmp_path, server):
    arena(f"--bots={mine}:Raises,easy", "--records", tmp_path)
    guest = server.guest()
    answer = guest.http.post(
        "/api/v1/records", files={"file": max(tmp_path.iterdir()).read_bytes()}
    )
    assert guest.get(f"matches/{answer.json()['id']}")["result"]["winners"] == [0]


@pytest.mark.parametrize(
    ("name", "reason", "told"),
    [("Stalls", "timeout", 'mine.py", line 25, in decide'), ("Dies", "resigned", "status 3")],
)
def test_a_bot_that_stalls_or_dies_loses_and_starts_afresh(mine, name, reason, told):
    rules = get_game("cathedral").configure()
    series = Series("cathedral", rules, (f"{mine}:{name}", "random"), 1, decision_seconds=0.5)
    for number in range(2):
        played = series.play_and_record(number)
        assert (played.result, played.record.recorded.reason) == ("second", reason)
        assert told in played.fault.why


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("{}", "by its file and class"),
        ("{}:Nobody", "has no class Nobody"),
        ("{}:NoPace", "pace must be a number of seconds"),
        ("Mine", "one of your own as file.py:Class"),
        ("missing.py:Mine", "no file missing.py"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_before_any_match(mine, name, told):
    with pytest.raises(CommandError, match=told):
        arena(f"--bots={name.format(mine)},easy")


class Always(Bot):
    def __init__(self, answer):
        self.answer = answer

    def decide(self, situation):
        return self.answer


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ([{"type": "ready"}], "(incomplete): You still have 40 pieces"),
        ({"type": "ready"}, "must return a list"),
        ([{"type": {"ready"}}], "plain JSON"),
        ([], "no action"),
        ([{"type": "abort"}], "not abort"),
        ([{"type": "setup", "pieces": {}}], "without ending its turn"),
    ],
)
def test_an_answer_that_is_no_legal_turn_loses(answer, told):
    game, faults = get_game("stratego"), []
    bots = [Always(answer), "random"]
    table, _ = play_match(game, game.configure(), bots, 1, on_fault=faults.append)
    assert table.outcome.winners == (1,)
    assert [(fault.seat, told in fault.why) for fault in faults] == [(0, True)]


def test_in_real_time_a_malformed_order_loses_all_of_the_bots_seats():
    game, faults = get_game("xbattle"), []
    late, malformed = Always([{"type": "cancel", "cell": 0}]), Always([{"type": "fly"}])
    bots = [late, malformed] * 2
    rules = game.configure("free_for_all")
    table, _ = play_match(game, rules, bots, 1, max_seconds=2, on_fault=faults.append)
    assert table.to_act() == (0, 2)
    assert len(faults) == 1


class FirstAction(Bot):
    def decide(self, situation):
        return legal_actions(situation)[:1]


def test_a_bot_in_your_own_process_may_change_what_it_is_given():
    class Scribbles(FirstAction):
        def decide(self, situation):
            actions = super().decide(situation)
            for part in (situation.view["army"], *situation.view["board"].values()):
                part["rank"] = "spy"
            for event in situation.events:
                event.clear()
            situation.options.clear()
            return actions

    class Watches(FirstAction):
        def decide(self, situation):
            assert situation.options and all(situation.events)
            return super().decide(situation)

    game = get_game("stratego")

    def final_view(first):
        table, _ = play_match(game, game.configure("barrage"), [first, Watches], 1, max_moves=6)
        return json.dumps(table.view(0))

    assert final_view(FirstAction) == final_view(Scribbles)


def test_mistakes_in_your_own_process_are_named():
    game = get_game("cathedral")
    with pytest.raises(ValueError, match="has 2 seats"):
        play_match(game, game.configure(), [FirstAction], 1)
    for answer in (None, {"type": "place"}):
        with pytest.raises(BotFailed, match="must return a list"):
            play_match(game, game.configure(), [Always(answer), "random"], 1)


@pytest.mark.parametrize("file", ["games.py", "games/__init__.py"])
def test_a_file_that_hides_the_kits_package_is_named(tmp_path, file):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).touch()
    command = [sys.executable, "-c", "import siegehall"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert f"{file} hides Siegehall's package" in done.stderr
