"""Ratings on real servers, and a database in which they can race."""

from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.support.matches import play_first_moves
from tests.support.processes import wait_until

MATCHES = 6
UNCOUNT = "TRUNCATE ratings_standing CASCADE; UPDATE games_match SET settled = false"
"""Leaves every result for the servers to race over again."""
HELD_UP = "SELECT 1 FROM pg_locks WHERE relation = 'ratings_ratingchange'::regclass AND NOT granted"


def test_two_servers_count_each_result_once_though_both_are_killed_half_way(
    make_server, redis_url, postgres_url
):
    first = make_server(REDIS_URL=redis_url, DATABASE_URL=postgres_url)
    second = make_server(REDIS_URL=redis_url, DATABASE_URL=postgres_url, data_dir=first.data_dir)
    ann, bob = first.guest("Ann"), second.guest("Bob")

    def standing():
        return ann.get("players/Ann")["games"].get("cathedral", {})

    def all_counted():
        return standing().get("rated", 0) >= MATCHES

    with psycopg.connect(postgres_url, autocommit=True) as database:
        database.execute("UPDATE lobby_player SET is_guest = false, username = name")
        ids = []
        for _ in range(MATCHES):
            ids.append(ann.create("cathedral", rated=True))
            bob.join(ids[-1])
        *earlier, last = sockets = [bob.connect(match_id) for match_id in ids]
        for match_id, socket in zip(ids, sockets, strict=True):
            play_first_moves(ann.connect(match_id), socket)
        for socket in earlier:
            socket.play({"type": "resign"})
        wait_until(lambda: standing().get("rated") == MATCHES - 1)

        with database.transaction():
            database.execute("LOCK ratings_ratingchange IN EXCLUSIVE MODE")
            last.play({"type": "resign"})
            wait_until(lambda: database.execute(HELD_UP).fetchone())
            for server in (first, second):
                server.kill()
        for server in (first, second):
            server.start()
        wait_until(all_counted)
        counted = standing()
        assert (counted["rated"], counted["wins"]) == (MATCHES, MATCHES)

        database.execute(UNCOUNT)
        wait_until(all_counted)
        assert standing() == counted

        database.execute(UNCOUNT)
        with ThreadPoolExecutor(2 * MATCHES) as pool:
            asked = [
                pool.submit(c.get, f"matches/{each}/ratings") for each in ids for c in (ann, bob)
            ]
        assert all(len(answer.result()["seats"]) == 2 for answer in asked)
        assert standing() == counted
