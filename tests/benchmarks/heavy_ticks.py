"""How long other people's moves take while one guest runs ten 50x50 XBattle matches against bots.

On `siegehall serve` with its defaults, two guests play Stratego, and each move is timed from its
sending until the opponent has it. That is done on the idle server, and again from when the guest
asks for the ten. The guest watches those that are allowed, and each second gives an order for the
whole board. The matches are in fog, at the highest speed that the board allows, against `hard`
bots. Then ten more guests at the same address ask for one each, which fills that address's budget.
The exit status is 1 if the one guest makes the median or the mean three times the idle one.
"""

import multiprocessing
import random
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from itertools import cycle

from tests.benchmarks.cli import arguments
from tests.support import ApiError, Client, Server
from tests.support.matches import barrage, move

MATCHES, TARGET = 10, 3
BOARD = {"boardx": 50, "boardy": 50, "speed": 10, "farms": 5, "militia": 5, "bound": True}
ROUND_TRIPS = ("F4-G4 G4-G3 G3-F3 F3-F4", "F7-G7 G7-G8 G8-F8 F8-F7")
"""Each general walks round a square."""
BETWEEN_MOVES_SECONDS = (0.01, 0.04)


def run_heavy_matches(url, guests, sides, seconds, results):
    """In a process of its own, so that reading their updates does not delay the timed moves."""
    people, ids = [Client(url).guest() for _ in range(guests)], {}
    for guest in people * (MATCHES // guests):
        with suppress(ApiError):
            options = {**BOARD, "sides": sides}
            ids[guest.create("xbattle", preset="fog", options=options, bot="hard")] = guest
    boards = [guest.open(f"/ws/v1/matches/{match_id}") for match_id, guest in ids.items()]
    for board in boards:
        board.until(lambda socket: socket.match and "starts_at" not in socket.match, timeout=300)
    began, first_ticks = time.monotonic(), sum(board.sync()["step"] for board in boards)
    for turn in cycle(range(6)):
        for board in boards:
            board.act({"type": "aim", "cell": 0, "corner": 2499, "sides": [turn, (turn + 2) % 6]})
        time.sleep(1)
        if began and (took := time.monotonic() - began) > seconds:
            ticks = sum(board.sync()["step"] for board in boards) - first_ticks
            due = sum(took * 1000 / board.match["tick_ms"] for board in boards)
            results.put((len(boards), ticks / due))
            began = None


def timed_moves(duel, is_enough):
    """The median, mean and p95, in ms."""
    times, dice = [], random.Random(1)
    while not is_enough():
        for moves in zip(*map(str.split, ROUND_TRIPS), strict=True):
            for mover, other, text in zip(duel.sockets, duel.sockets[::-1], moves, strict=True):
                time.sleep(dice.uniform(*BETWEEN_MOVES_SECONDS))
                count, began = other.view["moves"] + 1, time.perf_counter()
                mover.send({"type": "act", "id": str(count), "action": move(text)})
                other.until(lambda socket, count=count: socket.view["moves"] == count)
                times.append((time.perf_counter() - began) * 1000)
                mover.until(lambda socket, count=count: socket.view["moves"] == count)
    return statistics.median(times), statistics.fmean(times), statistics.quantiles(times, n=20)[-1]


def main():
    given = arguments(__doc__, sides=8, seconds=8.0)
    context, ratios = multiprocessing.get_context("spawn"), {}
    with ExitStack() as stack:
        server = Server(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.callback(server.stop)
        stack.callback(server.close_clients)
        server.start()
        duel, end = barrage(server, options={"quiet_limit": 0}), time.monotonic() + given.seconds
        idle = timed_moves(duel, lambda: time.monotonic() > end)
        print("Idle, the median, mean and p95: {:.1f} ms, {:.1f} ms, {:.1f} ms".format(*idle))
        for guests in (1, MATCHES):
            results = context.Queue()
            terms = (server.url, guests, given.sides, given.seconds, results)
            heavy = context.Process(target=run_heavy_matches, args=terms, daemon=True)
            heavy.start()
            stack.callback(heavy.terminate)
            busy = timed_moves(duel, lambda r=results, h=heavy: not (r.empty() and h.is_alive()))
            allowed, pace = results.get(timeout=1)
            ratios[guests] = [now / before for now, before in zip(busy, idle, strict=True)]
            figures = ", ".join(map("{:.1f} ms ({:.1f}x)".format, busy, ratios[guests]))
            who = "One guest" if guests == 1 else "Ten more guests"
            print(f"{who}: {figures}. {allowed} allowed, at {pace:.0%} of their speed")
    print(f"The target for one guest is under {TARGET}x")
    return max(ratios[1][:2]) >= TARGET


if __name__ == "__main__":
    sys.exit(main())
