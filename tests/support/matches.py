"""Quick ways to a match in progress."""

from tests.support.toy_games import EXTRA_GAMES

QUICK = {
    "SIEGEHALL_EXTRA_GAMES": EXTRA_GAMES,
    "SIEGEHALL_LIMIT_COUNTDOWN_SECONDS": 0.2,
    "SIEGEHALL_LIMIT_BOT_DELAY_SECONDS": 0,
}
"""A server's environment for the toy games, with no waiting about."""

ADD = {"type": "add"}
_ARMY = ("marshal", "general", "miner", "scout", "scout", "spy", "bomb", "flag")
RED_ARMY = dict(zip(("E4", "F4", "C3", "A4", "J4", "D3", "B1", "A1"), _ARMY, strict=True))
BLUE_ARMY = dict(zip(("E7", "F7", "C8", "I8", "J7", "D8", "B10", "A7"), _ARMY, strict=True))
"""Barrage armies. Red's scout on A4 can take the flag on A7 at once."""


def move(text):
    source, target = text.split("-")
    return {"type": "move", "from": source, "to": target}


def offer(what):
    return {"type": "offer", "what": what}


class Duel:
    """Two guests, each on a socket to a match that has begun. `other` serves the second."""

    def __init__(self, server, game="nim", other=None, **fields):
        self.clients = [server.guest(), (other or server).guest()]
        self.id = self.clients[0].create(game, **fields)
        self.clients[1].join(self.id)
        self.connect()

    def connect(self):
        self.sockets = [client.connect(self.id) for client in self.clients]
        self.first, self.second = self.sockets
        return self

    def running(self):
        """Wait for a real-time match's next tick."""
        for socket in self.sockets:
            socket.next("update")
            socket.until(lambda s: "starts_at" not in s.match and s.frames[-1].get("step"))
        return self


def barrage(server, other=None, red=RED_ARMY, blue=BLUE_ARMY, **fields):
    """A Stratego duel with both armies on the board, and Red to move."""
    duel = Duel(server, "stratego", other, preset="barrage", **fields)
    for socket, army in zip(duel.sockets, (red, blue), strict=True):
        socket.play({"type": "setup", "pieces": army})
        socket.play({"type": "ready"})
    duel.first.until(lambda s: s.view["phase"] == "battle")
    return duel


def play_first_moves(*sockets):
    """One move for each side of a Cathedral match, after which it can be rated."""
    light, dark = sorted(sockets, key=lambda socket: socket.seat)
    light.play({"type": "place", "building": "CA", "square": "E5", "facing": "n"})
    dark.play({"type": "place", "building": "TA", "square": "A1", "facing": "n"})
