"""A match that another process plays and times, while a benchmark keeps the server busy."""

import multiprocessing
import statistics
import time
from contextlib import contextmanager
from itertools import cycle

from tests.support.client import Client
from tests.support.matches import ADD

BETWEEN_TIMED_MOVES_SECONDS = 0.025


def time_moves(url, begun, stop, answer):
    """Sends back when each move was made, and the ms until the opponent had it."""
    clients = [Client(url).guest() for _ in range(2)]
    match_id = clients[0].create("nim", options={"goal": 10**6})
    clients[1].join(match_id)
    sockets, times = [client.connect(match_id) for client in clients], []
    begun.set()
    for mover, opponent in cycle((sockets, sockets[::-1])):
        if stop.wait(BETWEEN_TIMED_MOVES_SECONDS):
            break
        began, total = time.time(), len(times) + 1
        mover.send({"type": "act", "id": str(total), "action": ADD})
        opponent.until(lambda socket, total=total: sum(socket.view["totals"]) == total)
        times.append((began, (time.time() - began) * 1000))
        mover.next("ok")
    answer.put(times)


@contextmanager
def unrelated_match(url):
    """Gives a list that holds the timed moves once the block has ended."""
    context = multiprocessing.get_context("spawn")
    begun, stop, answer, times = context.Event(), context.Event(), context.Queue(), []
    context.Process(target=time_moves, args=(url, begun, stop, answer), daemon=True).start()
    assert begun.wait(60)
    yield times
    stop.set()
    times += answer.get(timeout=60)


def report_moves(title, times, spans):
    within = sorted(ms for at, ms in times if any(start <= at <= end for start, end in spans))
    median, p99 = statistics.median(within), within[len(within) * 99 // 100]
    print(
        f"A move elsewhere, {title}: {median:.1f} ms at the median, {p99:.1f} ms at p99, "
        f"{within[-1]:.1f} ms at worst ({len(within):,} moves)"
    )
