"""Steps that work on the server of any release."""

from games.engine import Situation
from games.engine.registry import get_game

PASSWORD = "drawbridge-42"
ACCOUNTS = f"""
from lobby.models import Player, Token
for name in ("north", "south"):
    print(Token.issue(Player.objects.create_user(name, password="{PASSWORD}")))
"""


def open_accounts(server):
    """Clients for the new accounts north and south."""
    return [*map(server.client, server.manage("shell", "-v", "0", "-c", ACCOUNTS).split())]


def play_one(socket, name, seed):
    """Sends what `easy` would play, and returns the answers."""
    socket.sync()
    situation = Situation(socket.seat, socket.match["options"], socket.view, [], seed)
    return [socket.act(action) for action in get_game(name).bots()["easy"].decide(situation)]
