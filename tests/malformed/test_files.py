import gzip
import json
import random

import pytest

from games.engine import Refused
from games.engine.records import read_record, replay
from games.engine.registry import GAMES, get_game
from tests.games.stratego.test_gravon import CLEAN as GRAVON
from tests.games.stratego.test_gsn import GSN
from tests.games.stratego.ucc.test_referee_log import LOG
from tests.malformed.damage import damage_bytes, damage_json
from tests.promises.freeze import RELEASES

CATHEDRAL = "WCAnE5, BINnA3, WBRwE1\nBTAnJ10"
TRIES = 150


def outcomes(read, files):
    """How many were refused. Any other exception fails the test."""
    refused = 0
    for data in files:
        try:
            read(data)
        except Refused as why:
            assert why.message
            refused += 1
    return refused


def read_and_replay(data):
    replay(read_record(data))


@pytest.mark.parametrize("game", list(GAMES))
def test_a_damaged_record_is_replayed_or_refused_with_its_cause(game):
    dice = random.Random(game)
    record = json.loads(gzip.decompress((max(RELEASES.iterdir()) / f"{game}.json.gz").read_bytes()))
    record |= {"log": record["log"][:6], "ticks": 0, "result": None}
    files = [damage_bytes(dice, json.dumps(record).encode()) for _ in range(TRIES)]
    files += [json.dumps(damage_json(dice, record)).encode() for _ in range(TRIES)]
    assert outcomes(read_and_replay, files)


@pytest.mark.parametrize("text", [GRAVON, GSN, LOG, CATHEDRAL], ids=["xml", "gsn", "ucc", "town"])
def test_a_damaged_foreign_record_is_replayed_or_refused_with_its_cause(text):
    dice = random.Random(text)
    read_and_replay(text.encode())
    assert outcomes(read_and_replay, [damage_bytes(dice, text.encode()) for _ in range(TRIES * 4)])


@pytest.mark.parametrize("ending", [".xbo", ".xbt"])
def test_a_damaged_option_file_is_read_or_refused_with_its_cause(shared_data, ending):
    dice, game = random.Random(ending), get_game("xbattle")
    samples = sorted((shared_data / "xbattle").rglob(f"*{ending}"))
    files = [damage_bytes(dice, dice.choice(samples).read_bytes()) for _ in range(TRIES)]

    def read(data):
        game.start(game.import_options(game.configure(), f"file{ending}", data)[0], 1)

    assert outcomes(read, files)
