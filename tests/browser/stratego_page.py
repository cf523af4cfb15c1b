"""A person at a Stratego board."""

from tests.browser.match_page import SquaresPage, post


class Player(SquaresPage):
    """`received` is all that the socket was sent."""

    board, span = ".stratego-board", 10.6

    def __init__(self, page, server, match_id, seat=None):
        self.seat, self.received = seat, []
        super().__init__(page, server, match_id)

    def on_received(self, frame):
        self.received.append(frame)

    def directions(self):
        return (-1, 1) if self.seat else (1, -1)

    def tray(self, rank):
        return self.page.locator(f"[data-rank={rank}] canvas")


def against_client(page, server, seat=0, preset="barrage"):
    """A player in a browser, and the socket of their opponent."""
    match_id = post(page, server, "matches", game="stratego", preset=preset, seat=seat)["id"]
    opponent = server.guest()
    opponent.join(match_id)
    return Player(page, server, match_id, seat), opponent.connect(match_id)
