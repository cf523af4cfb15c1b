"""Pairs whoever is free, for as long as the arena is open."""

from collections import Counter

from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.results import Game
from lobby.tournaments.rules.sides import seat_order

REMATCH_WAIT_SECONDS = 20
"""How long two players who have just met wait for someone else before they meet again."""
MOST_MATCHES = 10_000
"""The arena closes early when it has had this many."""

Pair = tuple[int, int]


def pair(event: Event) -> list[Game]:
    """Whoever has waited longest goes first, and meets the nearest in points of those met least."""
    free = sorted(event.waited, key=lambda player: (-event.waited[player], player))
    last = {player: each[-1].opponent for player, each in event.history.items() if each}

    def fresh(one: int, other: int) -> bool:
        return last.get(one) != other and last.get(other) != one

    def must_do(one: int, other: int) -> bool:
        waited = min(event.waited[one], event.waited[other])
        return waited >= REMATCH_WAIT_SECONDS or len(event.present) == 2

    pairs: list[Pair] = []
    left_over: list[int] = []
    while free:
        player = free.pop(0)
        if opponents := [other for other in free if fresh(player, other)]:
            pairs.append((player, _nearest(event, player, opponents)))
            free.remove(pairs[-1][1])
        else:
            left_over.append(player)
    while len(left_over) > 1:
        one, other = left_over.pop(0), left_over.pop(0)
        if swap := next((p for p in pairs if fresh(one, p[0]) and fresh(other, p[1])), None):
            pairs.remove(swap)
            pairs += [(one, swap[0]), (other, swap[1])]
        elif must_do(one, other):
            pairs.append((one, other))
    return [
        Game(event.round + 1, board, *seat_order(event, one, other, (board - 1) % 2))
        for board, (one, other) in enumerate(pairs, 1)
    ]


def _nearest(event: Event, player: int, opponents: list[int]) -> int:
    met, points = Counter(each.opponent for each in event.history[player]), event.points
    return min(opponents, key=lambda other: (met[other], abs(points[other] - points[player])))
