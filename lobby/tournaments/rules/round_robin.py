"""Everyone plays everyone, by FIDE's Berger tables. A second cycle swaps the sides."""

from caissify_pairings.engines.round_robin import berger_round

from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.results import Game


def rounds_in_cycle(players: int) -> int:
    return players - 1 + players % 2


def pair(event: Event) -> list[Game]:
    """With an odd field, whoever the table pairs with the missing last player has the bye."""
    size, length = len(event.players), rounds_in_cycle(len(event.players))
    cycle, index = divmod(event.round, length)
    if cycle == 0 and event.rounds > length > 1 and index >= length - 2:
        # FIDE swaps these two rounds, so that nobody has one side three times in a row.
        index = 2 * length - 3 - index
    table = [pair[::-1] if cycle % 2 else pair for pair in berger_round(length + 1, index + 1)]
    pairs: list[tuple[int, int | None]] = [pair for pair in table if max(pair) <= size]
    pairs += [(min(pair), None) for pair in table if max(pair) > size]
    return [Game(event.round + 1, board, *pair) for board, pair in enumerate(pairs, 1)]
