import gzip
from itertools import accumulate

from games.engine.arena import play_match
from games.engine.patch import merge
from games.engine.registry import GAMES, get_game
from lobby.clips import FOLDER, Clip, record

MOST_BYTES = 12_000


def views_of(clip):
    return list(accumulate(clip["patches"], merge, initial=clip["view"]))


def test_a_clip_shows_a_match_move_by_move_as_its_first_seat_saw_it():
    game = get_game("stratego")
    views = views_of(
        record(game, Clip(7, range(2, 6), 100, (1, 1), parts=("board",), level="random"))
    )
    for moves, view in zip(range(2, 6), views, strict=True):
        table, _ = play_match(game, game.configure(), ["random"] * 2, 7, max_moves=moves)
        assert view == {"board": table.view(0)["board"]}


def test_a_real_time_clip_takes_a_frame_at_each_of_its_ticks():
    clip = record(get_game("xbattle"), Clip(7, range(4, 13, 4), 100, (1, 1), level="easy"))
    assert [view["tick"] for view in views_of(clip)] == [4, 8, 12]


def test_every_game_has_a_clip_that_is_small_to_download():
    for game in GAMES:
        assert len(gzip.compress((FOLDER / f"{game}.json").read_bytes())) < MOST_BYTES
