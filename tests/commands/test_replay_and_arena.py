import json

import pytest

from games.engine.arena import play_match
from games.engine.records import write_record
from games.engine.registry import get_game
from tests.support import run_siegehall


@pytest.fixture
def record_file(tmp_path):
    game = get_game("stratego")
    _, record = play_match(game, game.configure(), ["random", "random"], 1, max_moves=4)
    document = write_record(record)
    document["log"].append({"seat": 0, "action": {"type": "resign"}})
    document["players"] = ["\x1b[2Jone", "two"]
    (tmp_path / "match.json").write_text(json.dumps(document))
    return tmp_path / "match.json"


def test_replay_gives_a_line_a_file_and_makes_no_data_folder(record_file, tmp_path):
    missing, data_dir = tmp_path / "missing.json", tmp_path / "data"
    done = run_siegehall("replay", missing, record_file, "--json", SIEGEHALL_DATA_DIR=data_dir)
    bad, good = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert (bad["file"], bad["error"], bad["move"]) == (str(missing), "unreadable", None)
    assert good == {
        "file": str(record_file),
        "game": "stratego",
        "moves": 4,
        "finished": True,
        "winners": [1],
        "reason": "resigned",
        "recorded": None,
        "notes": [],
    }
    assert not data_dir.exists()


def test_replay_tells_people_the_result_and_keeps_names_from_driving_the_terminal(record_file):
    done = run_siegehall("replay", record_file)
    assert done.returncode == 0
    assert "By the rules: Blue won (resigned)" in done.stdout
    assert "?[2Jone (Red)" in done.stdout


def test_replay_names_an_unknown_option(record_file):
    assert "colour" in run_siegehall("replay", record_file, "--option", "colour=3").stdout


def test_the_arena_gives_the_same_result_with_any_number_of_workers():
    series = ["stratego", "--preset", "barrage", "--bots", "random,random", "--max-moves", 300]
    alone, together = (
        run_siegehall("arena", *series, "--games", 12, "--seed", 5, "--json", "--jobs", jobs)
        for jobs in (1, 2)
    )
    result = json.loads(alone.stdout)
    assert result == json.loads(together.stdout)
    assert sum(result["wins"]) + result["draws"] + result["unfinished"] == result["games"] == 12
    assert min(result["wins"]) > 0


def test_the_arena_lists_the_bots_when_given_an_unknown_one():
    done = run_siegehall("arena", "stratego", "--bots", "easy,genius")
    assert done.returncode == 1
    assert "has these bots: random, beginner, easy" in done.stderr


def test_replay_prints_what_it_can_where_the_terminal_is_ascii(record_file):
    record_file.write_text(record_file.read_text().replace('"two"', '"O\\u2019Hara"'))
    done = run_siegehall("replay", record_file, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "O?Hara (Blue)" in done.stdout
