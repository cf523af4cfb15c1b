"""What is stored about matches."""

from games.models.log import Checkpoint, Move
from games.models.match import Match, Seat, Spectators, Status
from games.models.operations import Fault, MatchLoad, Server, Visit

__all__ = [
    "Checkpoint",
    "Fault",
    "Match",
    "MatchLoad",
    "Move",
    "Seat",
    "Server",
    "Spectators",
    "Status",
    "Visit",
]
