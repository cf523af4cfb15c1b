"""Ratings on real servers, and a database in which they can race."""

from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.support.processes import wait_until

MATCHES = 6
UNCOUNT = "TRUNCATE ratings_standing CASCADE; UPDATE games_match SET settled = false"
"""As if a server had died, each time, between storing a result and counting it."""


def test_two_servers_count_each_result_once(make_server, redis_url, postgres_url):
    first = make_server(REDIS_URL=redis_url, DATABASE_URL=postgres_url)
    second = make_server(REDIS_URL=redis_url, DATABASE_URL=postgres_url, data_dir=first.data_dir)
    ann, bob = first.guest("Ann"), second.guest("Bob")

    def standing():
        return ann.get("players/Ann")["games"].get("stratego", {})

    def all_counted():
        return standing().get("rated", 0) >= MATCHES

    with psycopg.connect(postgres_url, autocommit=True) as database:
        database.execute("UPDATE lobby_player SET is_guest = false, username = name")
        ids = [ann.create(rated=True, seat=n % 2) for n in range(MATCHES)]
        for match_id in ids:
            bob.join(match_id)
            bob.connect(match_id).play({"type": "resign"})
        wait_until(all_counted)
        counted = standing()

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
