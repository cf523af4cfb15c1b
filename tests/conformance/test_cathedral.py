"""Cathedral's rules against the games and positions of another engine."""

import orjson
import pytest

from games.cathedral import Engine
from games.cathedral.game import Cathedral
from games.engine.records import read_record, replay

COLOURS = ("light", "dark")


def cases(shared_data, name):
    lines = (shared_data / "cathedral" / name).read_text().splitlines()
    assert lines
    return map(orjson.loads, lines)


def described(piece):
    return piece.building.name, sorted(piece.squares)


def stated(piece):
    return piece["building"], sorted(piece["cells"])


def play_and_compare(moves, name):
    game = Engine()
    for number, move in enumerate(moves, 1):
        where = f"{name}, move {number}"
        assert COLOURS[game.turn] == move["colour"], where
        (piece,) = (
            piece
            for piece in game.position.placements()
            if piece.building.name == move["building"] and described(piece) == stated(move)
        )
        captured = game.move(piece.building.code, piece.square, piece.facing)
        assert sorted(map(described, captured)) == sorted(map(stated, move["captured"])), where
        for seat, colour in enumerate(COLOURS):
            assert set(game.territory(seat)) == set(move["territory"][colour]), where
        assert (None if game.is_over() else COLOURS[game.turn]) == move["next"], where
        assert game.position.count_placements() == move["legal_next"], where
    return game


def perft(position, depth):
    if depth == 1:
        return position.count_placements()
    return sum(perft(position.after(piece), depth - 1) for piece in position.placements())


def test_every_game_agrees_move_by_move(shared_data):
    for case in cases(shared_data, "games.jsonl"):
        game = play_and_compare(case["moves"], f"game {case['id']}")
        assert dict(zip(COLOURS, game.scores, strict=True)) == case["score"]


@pytest.mark.parametrize("bare", [False, True])
def test_every_history_is_read_to_its_squares_marks_score_and_winner(shared_data, bare):
    for case in cases(shared_data, "games.jsonl"):
        text = case["history"]
        if bare:
            text = " ".join(move[1:].rstrip("*!").lower() for move in text.split(","))
        table = replay(read_record(text.encode()))
        played = [described(move.piece) for move in table.state.game.history]
        assert played == [stated(move) for move in case["moves"]], case["id"]
        assert Cathedral().report(table.state) == {
            "scores": [case["score"][colour] for colour in COLOURS],
            "history": case["history"],
            "legal": 0,
        }
        winners = [COLOURS[seat] for seat in table.outcome.winners]
        assert winners == [colour for colour in COLOURS if colour == case["winner"]]


def test_every_position_agrees_move_by_move_and_in_its_perft_counts(shared_data):
    for case in cases(shared_data, "positions.jsonl"):
        position = play_and_compare(case["moves"], case["name"]).position
        counts = [perft(position, depth + 1) for depth in range(len(case["perft"]))]
        assert counts == case["perft"], case["name"]
